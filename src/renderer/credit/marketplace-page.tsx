import { useState, type ReactNode } from 'react';
import type { CreditLine, CreditTerms } from '../../domain/credit.ts';
import { Refusal } from '../../domain/refusal.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { CompanyFields } from '../console/find/company-fields.tsx';
import { Button, Page } from '../ui/index.ts';
import { CreditTable } from './credit-table.tsx';
import { TermsDialog, type TypedGrant } from './terms-dialog.tsx';

export function MarketplaceCreditPage(): ReactNode {
  const [opened, setOpened] = useState<{ line: CreditLine | null }>();

  function save(terms: CreditTerms, { company }: TypedGrant): Promise<void> {
    const companyId = opened?.line?.id ?? company;
    if (!companyId) throw new Refusal('invalid', 'Choose a company.', 'company');
    return callDesk('credit.grantAsMarketplace', { ...terms, companyId });
  }

  return (
    <Page
      width="wide"
      title="Credit"
      description="Companies that may order from any seller now, and pay the marketplace against the invoice."
      actions={
        <Button variant="primary" onClick={() => setOpened({ line: null })}>
          Grant credit
        </Button>
      }
    >
      <Loaded query={useDesk('credit.ofMarketplace')}>
        {(granted) => (
          <CreditTable
            {...granted}
            by="company"
            empty="Grant a company a limit and days to pay. A seller’s own credit is used first."
            onChange={(line) => setOpened({ line })}
          />
        )}
      </Loaded>
      {opened && (
        <TermsDialog
          line={opened.line}
          onSave={save}
          onEnd={({ id }) => callDesk('credit.endAsMarketplace', { companyId: id })}
          onClose={() => setOpened(undefined)}
        >
          <CompanyFields />
        </TermsDialog>
      )}
    </Page>
  );
}
