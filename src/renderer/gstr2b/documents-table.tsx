import { FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Gstr2bSummary, LoadedMonth } from '../../domain/api/gstr2b.ts';
import type { NewDecision } from '../../domain/commands/gstr2b.ts';
import type { MatchStatus, Outcome } from '../../domain/gstr2b/outcome.ts';
import { monthName } from '../../domain/gstr2b/papers.ts';
import { countOf } from '../../domain/money.ts';
import { useDeskAction } from '../app/desk.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { actionsColumn, ChoiceFilter, DeskTable, type TableView } from '../tables/index.ts';
import { Button, EmptyState } from '../ui/index.ts';
import { useChase } from './chase.tsx';
import { DOCUMENT_COLUMNS } from './columns.tsx';

interface DocumentsTableProps {
  view: TableView;
  month: LoadedMonth;
  suppliers: Gstr2bSummary['suppliers'];
  status?: MatchStatus;
}

export function DocumentsTable({ view, month, suppliers, status }: DocumentsTableProps): ReactNode {
  const filters = { ...month, status, supplier: view.filter('supplier') };
  const { chaseButton, dialog } = useChase(month, suppliers);
  const action = useDeskAction('gstr2b.decide', {
    onDone(_, { decisions }) {
      const verdict = decisions[0]?.verdict ?? 'open again';
      toastWhenSent('gstr2b.decide', `${countOf(decisions.length, 'suggestion')} ${verdict}`);
    },
  });

  function decide(outcomes: Outcome[], verdict: NewDecision['verdict']): void {
    const decisions = outcomes.map(({ decision }) => ({ ...decision!, verdict }));
    action.mutate({ decisions });
  }
  const verdicts = (outcomes: Outcome[], what = ''): ReactNode => (
    <>
      <Button size="sm" onClick={() => decide(outcomes, 'confirmed')}>
        Confirm{what}
      </Button>
      <Button size="sm" variant="ghost" onClick={() => decide(outcomes, 'rejected')}>
        Reject{what}
      </Button>
    </>
  );
  const actions = actionsColumn<Outcome>((outcome) => (
    <>
      {outcome.status === 'suggested' && verdicts([outcome])}
      {outcome.chase && chaseButton(outcome.gstin)}
      {outcome.decision?.verdict && (
        <Button size="sm" variant="ghost" onClick={() => decide([outcome], null)}>
          Undo
        </Button>
      )}
    </>
  ));
  const names = suppliers
    .map(({ gstin, supplier }) => [gstin, supplier || gstin] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));

  return (
    <>
      <DeskTable
        call="gstr2b.documents"
        input={filters}
        label={`GSTR-2B ${monthName(month.month)} ${month.gstin}`}
        view={view}
        columns={[...DOCUMENT_COLUMNS, actions]}
        rowId={({ id }) => id}
        searchHint="Supplier, GSTIN or number"
        filters={
          <ChoiceFilter
            view={view}
            name="supplier"
            label="Supplier"
            options={Object.fromEntries(names)}
          />
        }
        actions={(selected) => {
          const open = selected.filter((each) => each.status === 'suggested');
          return open.length > 0 && verdicts(open, ` ${countOf(open.length, 'suggestion')}`);
        }}
        empty={<EmptyState icon={FileCheck} title="No documents here" />}
      />
      {dialog}
    </>
  );
}
