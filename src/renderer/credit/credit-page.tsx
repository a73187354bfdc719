import type { ReactNode } from 'react';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Page } from '../ui/index.ts';
import { CreditTable } from './credit-table.tsx';

export function CreditPage(): ReactNode {
  return (
    <Page
      width="wide"
      title="Credit"
      description="Open orders and unpaid invoices use it. A payment frees it once its payee confirms it."
    >
      <Loaded query={useDesk('credit.ofCompany')}>
        {(granted) => (
          <CreditTable
            {...granted}
            by="grantor"
            empty="Ask a seller or the marketplace for credit. Once it is granted, you can choose it at checkout."
          />
        )}
      </Loaded>
    </Page>
  );
}
