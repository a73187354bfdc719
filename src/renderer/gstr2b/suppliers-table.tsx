import { FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Gstr2bSummary, LoadedMonth } from '../../domain/api/gstr2b.ts';
import { MATCH_STATUSES, type MatchStatus } from '../../domain/gstr2b/outcome.ts';
import { monthName } from '../../domain/gstr2b/papers.ts';
import { actionsColumn, WorkTable, type Column, type TableView } from '../tables/index.ts';
import { Button, EmptyState } from '../ui/index.ts';
import { useChase } from './chase.tsx';

type Supplier = Gstr2bSummary['suppliers'][number];

const COLUMNS: Column<Supplier>[] = [
  { id: 'supplier', title: 'Supplier', share: 100, value: ({ supplier }) => supplier },
  { id: 'gstin', title: 'GSTIN', value: ({ gstin }) => gstin },
  ...(Object.keys(MATCH_STATUSES) as MatchStatus[]).map((id): Column<Supplier> => {
    return {
      id,
      title: MATCH_STATUSES[id],
      type: 'number',
      value: (row) => row.counts[id] || null,
    };
  }),
  { id: 'atRisk', title: 'At risk', type: 'amount', value: ({ atRisk }) => atRisk },
  { id: 'chasedAt', title: 'Last mailed', type: 'date', hidden: true, value: (s) => s.chasedAt },
];

interface SuppliersTableProps {
  view: TableView;
  month: LoadedMonth;
  suppliers: Supplier[];
}

export function SuppliersTable({ view, month, suppliers }: SuppliersTableProps): ReactNode {
  const { chaseButton, dialog } = useChase(month, suppliers);
  const actions = actionsColumn<Supplier>(({ gstin, toChase }) => (
    <>
      {toChase > 0 && chaseButton(gstin)}
      <Button size="sm" variant="ghost" onClick={() => view.set({ show: 'all', supplier: gstin })}>
        Documents
      </Button>
    </>
  ));
  return (
    <>
      <WorkTable
        label={`GSTR-2B suppliers ${monthName(month.month)} ${month.gstin}`}
        view={view}
        columns={[...COLUMNS, actions]}
        rowId={({ gstin }) => gstin}
        rows={suppliers}
        searchHint="Supplier or GSTIN"
        empty={<EmptyState icon={FileCheck} title="No suppliers in this month" />}
      />
      {dialog}
    </>
  );
}
