import { FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { INVOICE_VIEWS, type InvoiceRow, type InvoiceView } from '../../domain/api/payables.ts';
import { parseIsoDate } from '../../domain/dates.ts';
import { DOCUMENT_KINDS, signOf } from '../../domain/invoices/document.ts';
import { MATCH_STATES } from '../../domain/invoices/match.ts';
import type { Side } from '../../domain/invoices/sides.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ChoiceFilter, DayFilters, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { Badge, EmptyState, Tabs } from '../ui/index.ts';
import { DueMark, MatchBadge, ORDER_ROUTES, OTHER_PARTY } from './marks.tsx';

interface InvoiceTableProps {
  side: Side;
  /** Where an invoice opens, by its order and its key. A note opens its invoice. */
  pathOf: (orderId: string, key: string) => string;
}

type Figure = 'taxable' | 'cgst' | 'sgst' | 'igst' | 'roundOff' | 'total';

function figure(id: Figure, title: string, hidden = false): Column<InvoiceRow> {
  return { id, title, type: 'amount', hidden, value: (row) => row[id] && signOf(row) * row[id] };
}

function columnsOf({ side, pathOf }: InvoiceTableProps, today: string): Column<InvoiceRow>[] {
  return [
    {
      id: 'number',
      title: 'Number',
      value: ({ number }) => number,
      cell: (row) => <Link to={pathOf(row.orderId, row.invoice)}>{row.number ?? 'No number'}</Link>,
    },
    { id: 'kind', title: 'Kind', hidden: true, value: ({ kind }) => DOCUMENT_KINDS[kind] },
    { id: 'at', title: 'Date', type: 'date', value: ({ at }) => at },
    { id: 'party', title: OTHER_PARTY[side], share: 100, value: ({ party }) => party },
    { id: 'sellerGstin', title: 'Seller’s GSTIN', hidden: true, value: (row) => row.sellerGstin },
    { id: 'buyerGstin', title: 'Buyer’s GSTIN', hidden: true, value: (row) => row.buyerGstin },
    {
      id: 'poNumber',
      title: 'Order',
      value: ({ poNumber }) => poNumber,
      cell: ({ orderId, poNumber }) => <Link to={ORDER_ROUTES[side](orderId)}>{poNumber}</Link>,
    },
    {
      id: 'state',
      title: 'Match',
      value: ({ state }) => state && MATCH_STATES[state],
      cell: ({ state, kind }) =>
        state ? <MatchBadge state={state} /> : <Badge>{DOCUMENT_KINDS[kind]}</Badge>,
    },
    figure('taxable', 'Before GST'),
    figure('cgst', 'CGST', true),
    figure('sgst', 'SGST', true),
    figure('igst', 'IGST', true),
    figure('roundOff', 'Round off', true),
    figure('total', 'Total'),
    {
      id: 'disputed',
      title: 'Disputed',
      type: 'amount',
      value: ({ disputed }) => disputed || null,
    },
    { id: 'outstanding', title: 'Unpaid', type: 'amount', value: (row) => row.outstanding || null },
    {
      id: 'due',
      title: 'Due',
      type: 'date',
      value: ({ due }) => parseIsoDate(due ?? ''),
      cell: ({ due, udyam, outstanding, disputed }) =>
        due && outstanding > disputed && <DueMark due={due} today={today} udyam={udyam} />,
    },
    { id: 'irn', title: 'IRN', hidden: true, value: ({ irn }) => irn },
  ];
}

/** One side's invoices and notes, by state. */
export function InvoiceTable(props: InvoiceTableProps): ReactNode {
  const view = useTableView('-at');
  const filters = {
    as: props.side,
    partyId: view.filter('party'),
    from: view.day('from'),
    to: view.day('to'),
    show: view.choice('show', INVOICE_VIEWS) ?? 'all',
  };
  const list = useDesk('invoices.list', { ...view.query, ...filters }, { keepPrevious: true });
  return (
    <Loaded query={list}>
      {(paged) => (
        <Tabs
          label="Invoices to show"
          tabs={(Object.keys(INVOICE_VIEWS) as InvoiceView[]).map((value) => ({
            value,
            label: INVOICE_VIEWS[value],
            count: paged.counts[value],
          }))}
          value={filters.show}
          onChange={(show) => view.set({ show })}
        >
          <WorkTable
            label="Invoices and notes"
            view={view}
            columns={columnsOf(props, paged.today)}
            rowId={({ id }) => id}
            paged={paged}
            load={(query) => callDesk('invoices.list', { ...query, ...filters })}
            searchHint="Number, order, name or GSTIN"
            filters={
              <>
                {filters.partyId && (
                  <ChoiceFilter
                    view={view}
                    name="party"
                    label={OTHER_PARTY[props.side]}
                    options={Object.fromEntries(paged.rows.map((row) => [row.partyId, row.party]))}
                  />
                )}
                <DayFilters view={view} />
              </>
            }
            empty={
              <EmptyState icon={FileCheck} title="No invoices here">
                An invoice is listed once its goods are shipped.
              </EmptyState>
            }
          />
        </Tabs>
      )}
    </Loaded>
  );
}
