import { useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Customer } from '../../domain/api/contracts.ts';
import type { Input } from '../../domain/api/index.ts';
import type { CreditLine } from '../../domain/credit.ts';
import { gstinField } from '../../domain/fields.ts';
import { Refusal } from '../../domain/refusal.ts';
import { sellerDutyProblem } from '../../domain/seller-account.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Button, Notice, Page, Select, TextField } from '../ui/index.ts';
import { CreditTable } from './credit-table.tsx';
import { TermsDialog, type TypedGrant } from './terms-dialog.tsx';

const BY_GSTIN = 'gstin';

function granteeOf(
  { company, named }: TypedGrant,
  customers: readonly Customer[],
): Input<'credit.grant'>['to'] {
  const customer = customers.find(({ to }) => to.id === company);
  if (customer) return customer.to;
  if (company !== BY_GSTIN) throw new Refusal('invalid', 'Choose a company.', 'company');
  const { data, error } = gstinField.safeParse(named);
  if (error) throw new Refusal('invalid', error.issues[0]!.message, 'named');
  return { kind: 'gstin', id: data };
}

function CustomerFields({ customers }: { customers: readonly Customer[] }): ReactNode {
  const { register, control, formState } = useFormContext<TypedGrant>();
  const company = useWatch({ control, name: 'company' });
  return (
    <>
      <Select label="Company" error={formState.errors.company} {...register('company')}>
        <option value="">Choose…</option>
        {customers.map(({ to, name }) => (
          <option key={to.id} value={to.id}>
            {name}
          </option>
        ))}
        <option value={BY_GSTIN}>Another, by its GSTIN</option>
      </Select>
      {company === BY_GSTIN && (
        <TextField
          label="GSTIN"
          hint="It reaches the company that has entered this GSTIN, if exactly one has. You are not told whether it did, so let the buyer know."
          error={formState.errors.named}
          {...register('named')}
        />
      )}
    </>
  );
}

export function SellerCreditPage(): ReactNode {
  const seller = useDesk('capacities.get').data?.seller;
  const customers = useDesk('contracts.customers').data ?? [];
  const [opened, setOpened] = useState<{ line: CreditLine | null }>();
  const problem = seller && sellerDutyProblem('grantCredit', seller.state, seller.role);
  const mayChange = seller && !sellerDutyProblem('manage', seller.state, seller.role);
  return (
    <Page
      width="wide"
      title="Credit"
      description="Companies that may order from you now, and pay your bank account against the invoice."
      actions={
        problem === null && (
          <Button variant="primary" onClick={() => setOpened({ line: null })}>
            Grant credit
          </Button>
        )
      }
    >
      {problem && <Notice>You cannot grant credit. {problem}</Notice>}
      <Loaded query={useDesk('credit.ofSeller')}>
        {(granted) => (
          <CreditTable
            {...granted}
            by="company"
            empty="Grant a company a limit and days to pay. No other buyer or seller sees them."
            onChange={mayChange ? (line) => setOpened({ line }) : undefined}
          />
        )}
      </Loaded>
      {opened && (
        <TermsDialog
          line={opened.line}
          onSave={(terms, typed) =>
            callDesk('credit.grant', {
              ...terms,
              to: opened.line ? { kind: 'line', id: opened.line.id } : granteeOf(typed, customers),
            })
          }
          onEnd={({ id }) => callDesk('credit.end', { id })}
          onClose={() => setOpened(undefined)}
        >
          <CustomerFields customers={customers} />
        </TermsDialog>
      )}
    </Page>
  );
}
