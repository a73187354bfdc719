import { PackageOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { INBOX_VIEWS, type SellerOrderRow } from '../../../domain/api/seller-orders.ts';
import { parseIsoDate } from '../../../domain/dates.ts';
import { PAYMENT_STANDINGS, STAGES } from '../../../domain/dispatch.ts';
import { sellerOrderRoute } from '../../../domain/routes.ts';
import {
  ChoiceFilter,
  DayFilters,
  DeskTable,
  useTableView,
  type Column,
} from '../../tables/index.ts';
import { Badge, EmptyState, Muted, Page } from '../../ui/index.ts';
import { BulkActions, BulkDialog, type BulkTask } from './bulk-actions.tsx';
import { Deadline, StageBadge } from './parts.tsx';

const ASKS = {
  cancellation: 'Asks to cancel',
  amendment: 'Asks for a change',
  reminder: 'Has reminded you',
};

const COLUMNS: Column<SellerOrderRow>[] = [
  {
    id: 'poNumber',
    title: 'Order',
    value: ({ poNumber }) => poNumber,
    cell: ({ id, poNumber }) => <Link to={sellerOrderRoute(id)}>{poNumber}</Link>,
  },
  { id: 'placedAt', title: 'Placed', type: 'date', value: ({ placedAt }) => placedAt },
  {
    id: 'buyer',
    title: 'Buyer',
    wraps: true,
    value: ({ buyer }) => buyer,
    cell: ({ buyer, city, asks }) => (
      <>
        <div>{buyer}</div>
        <Muted>{city}</Muted> {asks && <Badge tone="warning">{ASKS[asks]}</Badge>}
      </>
    ),
  },
  {
    id: 'stage',
    title: 'Status',
    value: ({ stage }) => STAGES[stage],
    cell: ({ stage, waiting }) =>
      waiting ? <Badge>Waiting to be sent</Badge> : <StageBadge stage={stage} />,
  },
  {
    id: 'dispatchBy',
    title: 'Dispatch by',
    type: 'date',
    value: ({ dispatchBy }) => (dispatchBy ? parseIsoDate(dispatchBy) : null),
    cell: ({ dispatchBy }) => dispatchBy && <Deadline day={dispatchBy} />,
  },
  {
    id: 'payment',
    title: 'Payment',
    value: ({ payment }) => PAYMENT_STANDINGS[payment],
    cell: ({ payment }) =>
      payment === 'unpaid' ? (
        <Badge tone="warning">{PAYMENT_STANDINGS.unpaid}</Badge>
      ) : (
        PAYMENT_STANDINGS[payment]
      ),
  },
  { id: 'taxable', title: 'Before GST', type: 'amount', value: ({ taxable }) => taxable },
  { id: 'total', title: 'Total', type: 'amount', value: ({ total }) => total },
  { id: 'city', title: 'Deliver to', hidden: true, value: ({ city }) => city },
  { id: 'asks', title: 'Open request', hidden: true, value: ({ asks }) => asks && ASKS[asks] },
  { id: 'id', title: 'Order id', hidden: true, value: ({ id }) => id },
];

export function InboxPage(): ReactNode {
  const view = useTableView('dispatchBy');
  const [task, setTask] = useState<BulkTask | null>(null);
  const filters = {
    show: view.choice('status', INBOX_VIEWS),
    payment: view.choice('payment', PAYMENT_STANDINGS),
    from: view.day('from'),
    to: view.day('to'),
  };
  return (
    <Page
      width="wide"
      title="Orders"
      description="What must leave first is at the top. Select orders to accept, pack or ship many at once."
    >
      <DeskTable
        call="sellerOrders.list"
        input={filters}
        label="Orders"
        view={view}
        columns={COLUMNS}
        rowId={({ id }) => id}
        searchHint="Order, buyer, product or invoice"
        filters={
          <>
            <ChoiceFilter view={view} name="status" label="Status" options={INBOX_VIEWS} />
            <ChoiceFilter view={view} name="payment" label="Payment" options={PAYMENT_STANDINGS} />
            <DayFilters view={view} />
          </>
        }
        actions={(selected) => <BulkActions selected={selected} start={setTask} />}
        empty={
          <EmptyState icon={PackageOpen} title="No orders yet">
            An order for your products appears here as soon as it is placed.
          </EmptyState>
        }
      />
      {task && <BulkDialog task={task} onClose={() => setTask(null)} />}
    </Page>
  );
}
