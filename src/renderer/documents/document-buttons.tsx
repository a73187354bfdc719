import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../domain/money.ts';
import { useDeskAction } from '../app/desk.ts';
import { useDraft } from '../checkout/draft.ts';
import { Button, saveFile, toast, waitForQuantities, withdrawToast } from '../ui/index.ts';

export function PurchaseOrderButton({ orderId }: { orderId: string }): ReactNode {
  const make = useDeskAction('documents.purchaseOrder');
  return (
    <Button
      icon={FileDown}
      busy={make.isPending}
      onClick={() => make.mutate({ id: orderId }, { onSuccess: saveFile })}
    >
      Download PO
    </Button>
  );
}

export function GoodsReceiptButton(receipt: { orderId: string; id: string }): ReactNode {
  const make = useDeskAction('documents.goodsReceipt');
  return (
    <Button
      size="sm"
      icon={FileDown}
      busy={make.isPending}
      onClick={() => make.mutate(receipt, { onSuccess: saveFile })}
    >
      Download receipt
    </Button>
  );
}

const ZIP = 'purchase-orders';

export function PurchaseOrdersButton({ ids }: { ids: string[] }): ReactNode {
  const make = useDeskAction('documents.purchaseOrders');
  // Not `mutate`'s callback: the selection, and this button with it, may be gone by then.
  async function download(): Promise<void> {
    const count = countOf(ids.length, 'PO');
    toast.info(`Making ${count}…`, { subject: ZIP, body: 'You can go on working meanwhile.' });
    const file = await make.mutateAsync({ ids }).catch(() => null);
    if (!file) return withdrawToast(ZIP);
    saveFile(file);
    toast.success(`${count} made`, { subject: ZIP, body: file.name });
  }
  return (
    <Button size="sm" icon={FileDown} busy={make.isPending} onClick={() => void download()}>
      {make.isPending ? `Making ${countOf(make.variables.ids.length, 'PO')}…` : 'Download POs'}
    </Button>
  );
}

/** The quotation follows whatever the buyer has chosen in the checkout so far. */
export function QuotationButton({ disabled }: { disabled: boolean }): ReactNode {
  const [{ siteId, gstin, reference, costCentre }] = useDraft();
  const make = useDeskAction('documents.quotation');
  return (
    <Button
      icon={FileDown}
      disabled={disabled}
      busy={make.isPending}
      onClickCapture={waitForQuantities}
      onClick={() => make.mutate({ siteId, gstin, reference, costCentre }, { onSuccess: saveFile })}
    >
      Download quotation
    </Button>
  );
}
