import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { MatchView, OrderMatch } from '../../domain/api/receipts.ts';
import { formatRupees } from '../../domain/money.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { orderPath } from '../orders/labels.ts';
import { useTableView, WorkTable, type Column } from '../tables/index.ts';
import { ForTeams } from '../team/for-teams.tsx';
import { Badge, EmptyState, Page, Tabs } from '../ui/index.ts';

const VIEWS: Record<MatchView, string> = {
  all: 'All',
  different: 'With a difference',
  uncounted: 'To receive',
};

function Mark({ ordered, invoiced, uncounted, toCount, difference }: OrderMatch): ReactNode {
  if (difference > 0)
    return <Badge tone="danger">{formatRupees(difference)} short or damaged</Badge>;
  if (toCount > 0) return <Badge tone="warning">Not counted</Badge>;
  if (uncounted > 0) return <Badge>Not delivered</Badge>;
  return invoiced < ordered ? (
    <Badge tone="warning">Partly invoiced</Badge>
  ) : (
    <Badge tone="success">None</Badge>
  );
}

const COLUMNS: Column<OrderMatch>[] = [
  {
    id: 'poNumber',
    title: 'Order',
    value: ({ poNumber }) => poNumber,
    cell: ({ id, poNumber }) => <Link to={orderPath(id)}>{poNumber}</Link>,
  },
  { id: 'placedAt', title: 'Date', type: 'date', value: ({ placedAt }) => placedAt },
  { id: 'seller', title: 'Seller', share: 40, value: ({ seller }) => seller },
  { id: 'site', title: 'Site', share: 30, value: ({ site }) => site },
  { id: 'invoices', title: 'Invoices', share: 30, value: ({ invoices }) => invoices },
  { id: 'ordered', title: 'Ordered', type: 'amount', value: ({ ordered }) => ordered },
  { id: 'received', title: 'Received', type: 'amount', value: ({ received }) => received },
  { id: 'invoiced', title: 'Invoiced', type: 'amount', value: ({ invoiced }) => invoiced },
  {
    id: 'difference',
    title: 'Difference',
    type: 'amount',
    value: ({ difference }) => difference,
    cell: (match) => <Mark {...match} />,
  },
  {
    id: 'uncounted',
    title: 'Not counted',
    type: 'amount',
    hidden: true,
    value: (m) => m.uncounted,
  },
];

function Matches(): ReactNode {
  const view = useTableView('-placedAt');
  const shown = view.choice('show', VIEWS) ?? 'all';
  const matches = useDesk('receipts.match', { ...view.query, view: shown }, { keepPrevious: true });
  return (
    <Loaded query={matches}>
      {(paged) => (
        <Tabs
          label="Orders to show"
          tabs={(Object.keys(VIEWS) as MatchView[]).map((value) => ({
            value,
            label: VIEWS[value],
            count: paged.counts[value],
          }))}
          value={shown}
          onChange={(show) => view.set({ show })}
        >
          <WorkTable
            label="Ordered, received and invoiced"
            view={view}
            columns={COLUMNS}
            rowId={({ id }) => id}
            paged={paged}
            load={(query) => callDesk('receipts.match', { ...query, view: shown })}
            searchHint="PO, seller, site or invoice"
            empty={
              <EmptyState icon={ClipboardCheck} title="No orders here">
                An order is listed once its seller has shipped and invoiced some of it.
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
      description="What was ordered, received and invoiced, at the order's prices with GST. Open an order to count a shipment."
    >
      <ForTeams>{() => <Matches />}</ForTeams>
    </Page>
  );
}
