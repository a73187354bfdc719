import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { sellerInvoiceRoute } from '../../../domain/routes.ts';
import { useDesk } from '../../app/desk.ts';
import { LoadInvoiceButton } from '../../invoices/load-invoice-button.tsx';
import { InvoiceTable } from '../../payables/invoice-table.tsx';
import { Muted, Notice, Page } from '../../ui/index.ts';

/** They count for nothing yet, so the table lacks them. */
function CopiesToConfirm(): ReactNode {
  const copies = useDesk('invoices.toConfirm').data ?? [];
  if (copies.length === 0) return null;
  return (
    <Notice tone="warning" title="Buyers have loaded these, and they count once you confirm them">
      {copies.map(({ id, title, detail, path }) => (
        <div key={id}>
          <Link to={path}>{title}</Link> <Muted>{detail}</Muted>
        </div>
      ))}
    </Notice>
  );
}

export function SellerInvoicesPage(): ReactNode {
  return (
    <Page
      width="wide"
      title="Invoices"
      description="Each shipment’s invoice, with its notes. Open one to issue it, correct it or answer a dispute."
      actions={<LoadInvoiceButton as="seller" />}
    >
      <CopiesToConfirm />
      <InvoiceTable side="seller" pathOf={sellerInvoiceRoute} />
    </Page>
  );
}
