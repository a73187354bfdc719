import type { ReactNode } from 'react';
import { chooseBillTo } from '../../domain/billing.ts';
import type { Company, Site } from '../../domain/company.ts';
import { LIMITS } from '../../domain/limits.ts';
import { BillToLines, ShipToLines } from '../addresses/parties.tsx';
import { CostCentreField } from '../budgets/cost-centre-field.tsx';
import { ButtonLink, FieldRow, Muted, Panel, Stack, TextField } from '../ui/index.ts';
import { useDraft } from './draft.ts';
import { RequiredByField } from './required-by.tsx';
import { stepRoute } from './steps.ts';

const tooLong = (text: string): string | null =>
  text.trim().length > LIMITS.shortText ? `Use at most ${LIMITS.shortText} characters.` : null;

interface OrderDetailsPanelProps {
  company: Company;
  site: Site;
  /** Shown under the cost centre. */
  children: ReactNode;
}

/** Where the order goes, who is billed, and what the buyer files it under. */
export function OrderDetailsPanel({ company, site, children }: OrderDetailsPanelProps): ReactNode {
  const [draft, change] = useDraft();
  const billTo = chooseBillTo(company, draft);
  return (
    <Panel
      title="Order details"
      actions={
        <ButtonLink size="sm" to={stepRoute('shipping')}>
          Change address
        </ButtonLink>
      }
    >
      <Stack>
        <FieldRow>
          <div>
            <Muted>Deliver to</Muted>
            <ShipToLines site={site} />
          </div>
          <div>
            <Muted>Bill to</Muted>
            {billTo && <BillToLines billTo={billTo} />}
          </div>
        </FieldRow>
        <FieldRow>
          <TextField
            label="Your reference"
            optional
            placeholder="Indent or requisition number"
            value={draft.reference}
            error={tooLong(draft.reference)}
            onChange={(event) => change({ reference: event.target.value })}
          />
          <CostCentreField
            value={draft.costCentre}
            error={tooLong(draft.costCentre)}
            onChange={(costCentre) => change({ costCentre })}
          />
          <RequiredByField />
        </FieldRow>
        {children}
      </Stack>
    </Panel>
  );
}
