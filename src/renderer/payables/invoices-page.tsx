import type { ReactNode } from 'react';
import { invoicePath } from '../../domain/invoices/paths.ts';
import { Page } from '../ui/index.ts';
import { InvoiceTable } from './invoice-table.tsx';
import { ToleranceButton } from './tolerance.tsx';

export function InvoicesPage(): ReactNode {
  return (
    <Page
      width="wide"
      title="Invoices"
      description="Sellers’ invoices and notes, each held against its order and its goods receipt."
      actions={<ToleranceButton />}
    >
      <InvoiceTable side="buyer" pathOf={invoicePath} />
    </Page>
  );
}
