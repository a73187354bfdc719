import type { ReactNode } from 'react';
import { invoicePath } from '../../domain/invoices/paths.ts';
import { useMay } from '../app/pages.ts';
import { LoadInvoiceButton } from '../invoices/load-invoice-button.tsx';
import { Page } from '../ui/index.ts';
import { InvoiceTable } from './invoice-table.tsx';
import { ToleranceButton } from './tolerance.tsx';

export function InvoicesPage(): ReactNode {
  const books = useMay('bookInvoices');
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
      <InvoiceTable side="buyer" pathOf={invoicePath} />
    </Page>
  );
}
