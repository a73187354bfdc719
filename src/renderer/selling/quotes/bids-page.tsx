import { MessageSquareQuote } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { BID_FILTERS, type BidRow } from '../../../domain/api/bids.ts';
import { parseIsoDate } from '../../../domain/dates.ts';
import { bidRoute } from '../../../domain/routes.ts';
import { ChoiceFilter, DeskTable, useTableView, type Column } from '../../tables/index.ts';
import { EmptyState, Page } from '../../ui/index.ts';
import { BidBadge, bidStatus } from './bid-badge.tsx';

const COLUMNS: Column<BidRow>[] = [
  {
    id: 'number',
    title: 'Request',
    value: ({ number }) => number,
    cell: ({ id, number }) => <Link to={bidRoute(id)}>{number}</Link>,
  },
  { id: 'buyer', title: 'Buyer', share: 100, value: ({ buyer }) => buyer },
  { id: 'city', title: 'Deliver to', share: 50, sortable: false, value: ({ city }) => city },
  { id: 'lines', title: 'Lines', type: 'number', value: ({ lines }) => lines },
  { id: 'askedAt', title: 'Asked', type: 'date', hidden: true, value: ({ askedAt }) => askedAt },
  {
    id: 'answerBy',
    title: 'Answer by',
    type: 'date',
    value: ({ answerBy }) => parseIsoDate(answerBy),
  },
  {
    id: 'state',
    title: 'Status',
    value: (row) => bidStatus(row).label,
    cell: (row) => <BidBadge {...row} />,
  },
  {
    id: 'holdsUntil',
    title: 'Holds until',
    type: 'date',
    hidden: true,
    value: ({ holdsUntil }) => parseIsoDate(holdsUntil ?? ''),
  },
  { id: 'taxable', title: 'Before GST', type: 'amount', value: ({ taxable }) => taxable },
  { id: 'total', title: 'Your quote', type: 'amount', value: ({ total }) => total },
];

export function BidsPage(): ReactNode {
  const view = useTableView('answerBy');
  const show = view.choice('status', BID_FILTERS);
  return (
    <Page
      width="wide"
      title="Quotes"
      description="Buyers who ask for your price. No other seller sees your answers."
    >
      <DeskTable
        call="bids.list"
        input={{ show }}
        label="Quotes"
        view={view}
        columns={COLUMNS}
        rowId={({ id }) => id}
        filters={<ChoiceFilter view={view} name="status" label="Status" options={BID_FILTERS} />}
        empty={
          <EmptyState icon={MessageSquareQuote} title="No buyer has asked you to quote">
            A request is listed here, and on Today, as soon as one does.
          </EmptyState>
        }
      />
    </Page>
  );
}
