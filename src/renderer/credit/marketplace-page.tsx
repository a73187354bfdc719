import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Listed } from '../../domain/api/console.ts';
import type { CreditLine, CreditTerms } from '../../domain/credit.ts';
import { messageOf, Refusal } from '../../domain/refusal.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Button, Page, Row, Select, TextField } from '../ui/index.ts';
import { CreditTable } from './credit-table.tsx';
import { TermsDialog, type TypedGrant } from './terms-dialog.tsx';

function CompanyFields(): ReactNode {
  const { register, formState, getValues, setValue, setError, clearErrors } =
    useFormContext<TypedGrant>();
  const [found, setFound] = useState<Listed[]>([]);

  async function find(): Promise<void> {
    clearErrors(['named', 'company']);
    try {
      const { companies } = await callDesk('console.find', { text: getValues('named') });
      setFound(companies);
      setValue('company', '');
      if (companies.length === 0) setError('named', { message: 'No company matches that.' });
    } catch (error) {
      setError('named', { message: messageOf(error) });
    }
  }

  return (
    <>
      <TextField
        label="Company’s name or GSTIN"
        error={formState.errors.named}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          void find();
        }}
        {...register('named')}
      />
      <Row>
        <Button onClick={() => void find()}>Find</Button>
      </Row>
      <Select label="Company" error={formState.errors.company} {...register('company')}>
        <option value="">{found.length > 0 ? 'Choose…' : 'Find it first'}</option>
        {found.map(({ id, name, gstins }) => (
          <option key={id} value={id}>
            {[name, gstins[0]].filter(Boolean).join(' · ')}
          </option>
        ))}
      </Select>
    </>
  );
}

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
