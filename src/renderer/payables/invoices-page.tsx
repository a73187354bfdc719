import type { ReactNode } from 'react';
import { invoiceRoute } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { useMay } from '../app/pages.ts';
import { LoadInvoiceButton } from '../invoices/load-invoice-button.tsx';
import { Page } from '../ui/index.ts';
import { InvoiceTable } from './invoice-table.tsx';
import { ToleranceButton } from './tolerance.tsx';
import { UncountedCopies } from './uncounted-copies.tsx';

export function InvoicesPage(): ReactNode {
  const books = useMay('bookInvoices');
  const copies = useDesk('invoices.copies').data ?? [];
  return (
    <Page
      width="wide"
      title="Invoices"
      description="Sellers’ invoices and notes, each held against its order and its goods receipt."
      actions={
        <>
          <ToleranceButton />
          {books && <LoadInvoiceButton />}
        </>
      }
    >
      <UncountedCopies copies={copies} />
      <InvoiceTable side="buyer" pathOf={invoiceRoute} />
    </Page>
  );
}
