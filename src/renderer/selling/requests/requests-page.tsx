import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListedRequest } from '../../../domain/api/answers.ts';
import { formatDateTime } from '../../../domain/dates.ts';
import { requestRoute } from '../../../domain/routes.ts';
import { REQUEST_KINDS, REQUEST_TURNS } from '../../../domain/seller-requests.ts';
import { useDesk } from '../../app/desk.ts';
import { SellerFigures } from '../../sellers/seller-figures.tsx';
import { ChoiceFilter, DeskTable, useTableView, type Column } from '../../tables/index.ts';
import { Badge, EmptyState, Page } from '../../ui/index.ts';
import { RequestBadge } from './request-badge.tsx';

const COLUMNS: Column<ListedRequest>[] = [
  {
    id: 'kind',
    title: 'Request',
    value: ({ kind }) => REQUEST_KINDS[kind],
    cell: (request) => (
      <Link to={requestRoute(request)}>
        {REQUEST_KINDS[request.kind]} {request.kind !== 'cancellation' && request.id}
      </Link>
    ),
  },
  { id: 'id', title: 'Tracking ID', hidden: true, value: ({ id }) => id },
  { id: 'order', title: 'Order', value: ({ poNumber }) => poNumber },
  { id: 'about', title: 'About', sortable: false, share: 100, value: ({ about }) => about },
  { id: 'at', title: 'Asked', type: 'date', value: ({ at }) => at },
  {
    id: 'status',
    title: 'Status',
    sortable: false,
    value: ({ status }) => status,
    cell: (request) => <RequestBadge request={request} />,
  },
  { id: 'turn', title: 'Who acts next', hidden: true, value: ({ turn }) => REQUEST_TURNS[turn] },
  {
    id: 'due',
    title: 'Answer by',
    type: 'time',
    value: ({ due }) => due,
    cell: ({ due, late }) =>
      due &&
      (late ? <Badge tone="danger">Late: {formatDateTime(due)}</Badge> : formatDateTime(due)),
  },
];

export function RequestsPage(): ReactNode {
  const view = useTableView('due');
  const filters = {
    kind: view.choice('kind', REQUEST_KINDS),
    turn: view.choice('turn', REQUEST_TURNS),
  };
  const seller = useDesk('capacities.get').data?.seller;
  return (
    <Page
      width="wide"
      title="Requests"
      description="What buyers ask about your orders, and the figures that they see on your page."
    >
      {seller && <SellerFigures id={seller.gstin} />}
      <DeskTable
        call="answers.list"
        input={filters}
        label="Requests"
        view={view}
        columns={COLUMNS}
        rowId={({ id }) => id}
        filters={
          <>
            <ChoiceFilter view={view} name="kind" label="Kind" options={REQUEST_KINDS} />
            <ChoiceFilter view={view} name="turn" label="Turn" options={REQUEST_TURNS} />
          </>
        }
        empty={
          <EmptyState icon={MessagesSquare} title="No buyer has asked for anything">
            Cancellations, amendments, returns, claims and tickets are listed here.
          </EmptyState>
        }
      />
    </Page>
  );
}
