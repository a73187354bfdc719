import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../domain/money.ts';
import { useDeskAction } from '../app/desk.ts';
import { useDraft } from '../checkout/draft.ts';
import { Button, saveFile, toast, waitForQuantities, withdrawToast } from '../ui/index.ts';

export function PurchaseOrderButton({ orderId }: { orderId: string }): ReactNode {
  const make = useDeskAction('documents.purchaseOrder', { onDone: saveFile });
  return (
    <Button icon={FileDown} busy={make.isPending} onClick={() => make.mutate({ id: orderId })}>
      Download PO
    </Button>
  );
}

export function GoodsReceiptButton(receipt: { orderId: string; id: string }): ReactNode {
  const make = useDeskAction('documents.goodsReceipt', { onDone: saveFile });
  return (
    <Button size="sm" icon={FileDown} busy={make.isPending} onClick={() => make.mutate(receipt)}>
      Download receipt
    </Button>
  );
}

const ZIP = 'purchase-orders';

export function PurchaseOrdersButton({ ids }: { ids: string[] }): ReactNode {
  const make = useDeskAction('documents.purchaseOrders', {
    onDone(file, asked) {
      saveFile(file);
      toast.success(`${countOf(asked.ids.length, 'PO')} made`, { subject: ZIP, body: file.name });
    },
  });
  function download(): void {
    const body = 'You can go on working meanwhile.';
    toast.info(`Making ${countOf(ids.length, 'PO')}…`, { subject: ZIP, body });
    make.mutateAsync({ ids }).catch(() => withdrawToast(ZIP));
  }
  return (
    <Button size="sm" icon={FileDown} busy={make.isPending} onClick={download}>
      {make.isPending ? `Making ${countOf(make.variables.ids.length, 'PO')}…` : 'Download POs'}
    </Button>
  );
}

/** The quotation follows whatever the buyer has chosen in the checkout so far. */
export function QuotationButton({ disabled }: { disabled: boolean }): ReactNode {
  const [{ siteId, gstin, reference, costCentre }] = useDraft();
  const make = useDeskAction('documents.quotation', { onDone: saveFile });
  return (
    <Button
      icon={FileDown}
      disabled={disabled}
      busy={make.isPending}
      onClickCapture={waitForQuantities}
      onClick={() => make.mutate({ siteId, gstin, reference, costCentre })}
    >
      Download quotation
    </Button>
  );
}
