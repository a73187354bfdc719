import { Link } from 'react-router-dom';
import type { ApprovalCard } from '../../domain/api/approvals.ts';
import { APPROVAL_STATES } from '../../domain/approval.ts';
import { costCentreId, type BudgetUse } from '../../domain/budget.ts';
import { approvalRoute } from '../../domain/routes.ts';
import type { Column } from '../tables/index.ts';
import { Muted } from '../ui/index.ts';
import { ApprovalBadge } from './approval-badge.tsx';

const COLUMNS: Column<ApprovalCard>[] = [
  { id: 'id', title: 'Number', hidden: true, value: ({ id }) => id },
  { id: 'at', title: 'Asked', type: 'date', value: ({ requestedAt }) => requestedAt },
  {
    id: 'product',
    title: 'Request',
    wraps: true,
    value: ({ revision, firstProduct }) => revision ?? firstProduct,
    cell: ({ id, revision, firstProduct, lineCount }) => (
      <>
        <Link to={approvalRoute(id)}>{revision ?? firstProduct}</Link>
        {!revision && lineCount > 1 && <Muted> +{lineCount - 1}</Muted>}
      </>
    ),
  },
  { id: 'buyer', title: 'From', share: 10, value: ({ requestedBy }) => requestedBy },
  { id: 'site', title: 'Site', share: 10, value: ({ site }) => site },
  { id: 'costCentre', title: 'Cost centre', share: 10, value: ({ costCentre }) => costCentre },
  {
    id: 'state',
    title: 'Status',
    wraps: true,
    value: ({ state }) => APPROVAL_STATES[state],
    cell: (card) => (
      <>
        <ApprovalBadge {...card} /> <Muted>{card.next}</Muted>
      </>
    ),
  },
  { id: 'next', title: 'Next', hidden: true, value: ({ next }) => next },
  { id: 'taxable', title: 'Before GST', type: 'amount', value: ({ taxable }) => taxable },
  { id: 'total', title: 'Total', type: 'amount', value: ({ total }) => total },
];

export const ALL_COLUMNS = COLUMNS.map((column) => ({
  ...column,
  sortable: ['at', 'buyer', 'costCentre'].includes(column.id),
}));

export function waitingColumns(budgets: readonly BudgetUse[]): Column<ApprovalCard>[] {
  if (budgets.length === 0) return COLUMNS;
  const left = new Map(budgets.map((budget) => [costCentreId(budget.costCentre), budget.left]));
  const value = ({ costCentre }: ApprovalCard) => left.get(costCentreId(costCentre ?? '')) ?? null;
  return [...COLUMNS, { id: 'budget', title: 'Budget left', type: 'amount', value }];
}
