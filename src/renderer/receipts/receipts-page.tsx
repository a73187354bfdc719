import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ReceivedView, ReceivedOrder } from '../../domain/api/receipts.ts';
import { formatRupees } from '../../domain/money.ts';
import { orderRoute } from '../../domain/routes.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { UnsentBadge } from '../orders/status-badge.tsx';
import { useWaitingChanges } from '../outbox/use-changes-to.ts';
import { useTableView, WorkTable, type Column } from '../tables/index.ts';
import { ForTeams } from '../team/for-teams.tsx';
import { Badge, EmptyState, Page, Tabs } from '../ui/index.ts';

const VIEWS: Record<ReceivedView, string> = {
  all: 'All',
  different: 'With a difference',
  uncounted: 'To receive',
};

function Mark({ id, ordered, shipped, uncounted, toCount, difference }: ReceivedOrder): ReactNode {
  const isWaiting = useWaitingChanges(id).some(({ kind }) => kind === 'receipts.record');
  if (isWaiting) return <UnsentBadge state="waiting" />;
  if (difference > 0)
    return <Badge tone="danger">{formatRupees(difference)} short or damaged</Badge>;
  if (toCount > 0) return <Badge tone="warning">Not counted</Badge>;
  if (uncounted > 0) return <Badge>Not delivered</Badge>;
  return shipped < ordered ? (
    <Badge tone="warning">Partly shipped</Badge>
  ) : (
    <Badge tone="success">None</Badge>
  );
}

const COLUMNS: Column<ReceivedOrder>[] = [
  {
    id: 'poNumber',
    title: 'Order',
    value: ({ poNumber }) => poNumber,
    cell: ({ id, poNumber }) => <Link to={orderRoute(id)}>{poNumber}</Link>,
  },
  { id: 'placedAt', title: 'Date', type: 'date', value: ({ placedAt }) => placedAt },
  { id: 'seller', title: 'Seller', share: 40, value: ({ seller }) => seller },
  { id: 'site', title: 'Site', share: 30, value: ({ site }) => site },
  { id: 'invoices', title: 'Invoices', share: 30, value: ({ invoices }) => invoices },
  { id: 'ordered', title: 'Ordered', type: 'amount', value: ({ ordered }) => ordered },
  { id: 'shipped', title: 'Shipped', type: 'amount', value: ({ shipped }) => shipped },
  { id: 'received', title: 'Received', type: 'amount', value: ({ received }) => received },
  {
    id: 'difference',
    title: 'Difference',
    type: 'amount',
    value: ({ difference }) => difference,
    cell: (counts) => <Mark {...counts} />,
  },
  {
    id: 'uncounted',
    title: 'Not counted',
    type: 'amount',
    hidden: true,
    value: (m) => m.uncounted,
  },
];

function ReceivedOrders(): ReactNode {
  const view = useTableView('-placedAt');
  const shown = view.choice('show', VIEWS) ?? 'all';
  const list = useDesk('receipts.list', { ...view.query, view: shown }, { keepPrevious: true });
  return (
    <Loaded query={list}>
      {(paged) => (
        <Tabs
          label="Orders to show"
          tabs={(Object.keys(VIEWS) as ReceivedView[]).map((value) => ({
            value,
            label: VIEWS[value],
            count: paged.counts[value],
          }))}
          value={shown}
          onChange={(show) => view.set({ show })}
        >
          <WorkTable
            label="Ordered, shipped and received"
            view={view}
            columns={COLUMNS}
            rowId={({ id }) => id}
            paged={paged}
            load={(query) => callDesk('receipts.list', { ...query, view: shown })}
            searchHint="PO, seller, site or invoice"
            empty={
              <EmptyState icon={ClipboardCheck} title="No orders here">
                An order is listed once its seller has shipped some of it.
              </EmptyState>
            }
          />
        </Tabs>
      )}
    </Loaded>
  );
}

export function ReceiptsPage(): ReactNode {
  return (
    <Page
      width="wide"
      title="Goods receipts"
      description="What was ordered, shipped and received, at the order's prices with GST. Open an order to count a shipment."
    >
      <ForTeams>{() => <ReceivedOrders />}</ForTeams>
    </Page>
  );
}
