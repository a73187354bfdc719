import { Link } from 'react-router-dom';
import { parseIsoDate } from '../../domain/dates.ts';
import {
  detailsOf,
  MATCH_STATUSES,
  type MatchStatus,
  type Outcome,
} from '../../domain/gstr2b/outcome.ts';
import { monthName } from '../../domain/gstr2b/papers.ts';
import { DOCUMENT_KINDS } from '../../domain/invoices/document.ts';
import { orderRoute } from '../../domain/routes.ts';
import type { Column } from '../tables/index.ts';
import { Badge, Muted, type Tone } from '../ui/index.ts';

const TONES: Record<MatchStatus, Tone> = {
  matched: 'success',
  suggested: 'brand',
  mismatch: 'warning',
  'missing-in-2b': 'danger',
  'missing-in-books': 'neutral',
};
const FIGURES = {
  taxable: 'Taxable',
  igst: 'IGST',
  cgst: 'CGST',
  sgst: 'SGST',
  total: 'Value',
} as const;

function exported(side: 'books' | 'reported', where: string): Column<Outcome>[] {
  return (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((figure) => ({
    id: `${side}-${figure}`,
    title: `${FIGURES[figure]} in ${where}`,
    hidden: true,
    type: 'amount',
    value: (outcome) => outcome[side]?.[figure] ?? null,
  }));
}

export const DOCUMENT_COLUMNS: Column<Outcome>[] = [
  { id: 'supplier', title: 'Supplier', share: 15, value: (each) => each.supplier || each.gstin },
  { id: 'gstin', title: 'GSTIN', hidden: true, value: ({ gstin }) => gstin },
  { id: 'kind', title: 'Kind', hidden: true, value: ({ kind }) => DOCUMENT_KINDS[kind] },
  {
    id: 'number',
    title: 'Number',
    value: ({ number }) => number,
    cell: ({ number, kind, books }) => (
      <>
        {books?.orderId ? <Link to={orderRoute(books.orderId)}>{number || 'None'}</Link> : number}
        {kind !== 'invoice' && (
          <div>
            <Muted>{DOCUMENT_KINDS[kind]}</Muted>
          </div>
        )}
      </>
    ),
  },
  { id: 'date', title: 'Date', type: 'date', value: ({ date }) => parseIsoDate(date) },
  { id: 'booksTax', title: 'Tax in books', type: 'amount', value: (o) => o.books?.tax ?? null },
  { id: 'reportedTax', title: 'Tax in 2B', type: 'amount', value: (o) => o.reported?.tax ?? null },
  { id: 'atRisk', title: 'At risk', type: 'amount', value: ({ atRisk }) => atRisk || null },
  {
    id: 'status',
    title: 'Status',
    value: ({ status }) => MATCH_STATUSES[status],
    cell: ({ status }) => <Badge tone={TONES[status]}>{MATCH_STATUSES[status]}</Badge>,
  },
  { id: 'details', title: 'Details', sortable: false, wraps: true, value: detailsOf },
  { id: 'as', title: 'Number in 2B', hidden: true, value: (o) => o.reported?.number ?? null },
  {
    id: 'month',
    title: 'Reported in',
    hidden: true,
    value: ({ reported }) => reported && monthName(reported.month),
  },
  ...exported('books', 'books'),
  ...exported('reported', '2B'),
];
