import { sql, type RawBuilder } from 'kysely';
import {
  INVOICE_VIEWS,
  type InvoiceList,
  type InvoiceQuery,
  type InvoiceRow,
  type InvoiceView,
} from '../../../domain/api/payables.ts';
import { PILE_TOP, type Pile, type PileItem } from '../../../domain/api/today.ts';
import { formatLongDate, parseIsoDate } from '../../../domain/dates.ts';
import { DOCUMENT_KINDS, documentName } from '../../../domain/invoices/document.ts';
import { MATCH_STATES } from '../../../domain/invoices/match.ts';
import { may } from '../../../domain/roles.ts';
import { invoiceRoute, INVOICES_ROUTE } from '../../../domain/routes.ts';
import type { Paged } from '../../../domain/tables.ts';
import { companyOf } from '../company/read-company.ts';
import { hasWords, pageOf, withinDays } from '../paging.ts';
import { byLabel, byText } from '../sort-terms.ts';
import { booksOf, type Books, type BooksDesk } from './books.ts';

/** What is only disputed is never overdue. */
function viewsOn(today: string): Record<InvoiceView, RawBuilder<boolean>> {
  return {
    all: sql`1`,
    disputed: sql`state = 'disputed'`,
    uncounted: sql`state = 'uncounted'`,
    unpaid: sql`outstanding > 0`,
    overdue: sql`outstanding > 0 AND outstanding > disputed AND due < ${today}`,
    notes: sql`state IS NULL`,
  };
}

/** A credit note's figures are stored positive, and shown negative. */
const signed = (column: string): string => `iif(kind = 'credit', -${column}, ${column})`;

const SORTS = {
  at: 'at',
  number: byText('number'),
  kind: byLabel('kind', DOCUMENT_KINDS),
  party: byText('party'),
  poNumber: byText('poNumber'),
  // A note has no state, and shows its kind there.
  state: byLabel('coalesce(state, kind)', { ...MATCH_STATES, ...DOCUMENT_KINDS }),
  due: 'due',
  taxable: signed('taxable'),
  total: signed('total'),
  disputed: 'disputed',
  outstanding: 'outstanding',
};

function rowsIn({ documents, today }: Books, show: InvoiceView, partyId?: string) {
  const shown = documents.where(viewsOn(today)[show]);
  return partyId ? shown.where('partyId', '=', partyId) : shown;
}

function pageIn(books: Books, query: Omit<InvoiceQuery, 'as'>): Paged<InvoiceRow> {
  const found = rowsIn(books, query.show, query.partyId)
    .where(withinDays('at', query))
    .where(hasWords('words', query.text));
  const page = pageOf(books.store, found.selectAll(), query, SORTS, 'id');
  return { ...page, rows: page.rows.map(({ record: _record, words: _words, ...row }) => row) };
}

export function listInvoices(desk: BooksDesk, query: InvoiceQuery): InvoiceList {
  const books = booksOf(desk, query.as);
  const counts = (Object.keys(INVOICE_VIEWS) as InvoiceView[]).map((show) => [
    show,
    books.store.count(rowsIn(books, show, query.partyId)),
  ]);
  return {
    ...pageIn(books, query),
    counts: Object.fromEntries(counts) as InvoiceList['counts'],
    today: books.today,
  };
}

function overdueItem(row: InvoiceRow): Pick<PileItem, 'detail' | 'amount' | 'late'> {
  const due = `due ${formatLongDate(parseIsoDate(row.due!)!)}`;
  return {
    detail: [row.party, row.udyam && `${row.udyam} enterprise`, due].filter(Boolean).join(' · '),
    amount: row.outstanding - row.disputed,
    late: true,
  };
}

const disputedItem = ({ party, poNumber, disputed }: InvoiceRow) => ({
  detail: `${party} · ${poNumber}`,
  amount: disputed,
});

const PILES = [
  { show: 'overdue', title: 'Overdue invoices', rank: 48, sort: 'due', itemOf: overdueItem },
  { show: 'disputed', title: 'Disputed invoices', rank: 55, sort: 'at', itemOf: disputedItem },
] as const;

/** For those who keep the company's money. */
export function invoicePiles(desk: BooksDesk): Pile[] {
  const company = companyOf(desk);
  if (!company || !may(company.role, 'acceptInvoices')) return [];
  const books = booksOf(desk, 'buyer');
  return PILES.map(({ show, title, rank, sort, itemOf }): Pile => {
    const first = { text: '', sort, descending: false, page: 1, pageSize: PILE_TOP };
    const { total: count, rows } = pageIn(books, { ...first, show });
    const items = rows.map((row) => ({
      id: row.id,
      title: documentName(row),
      path: invoiceRoute(row.orderId, row.key),
      ...itemOf(row),
    }));
    const path = `${INVOICES_ROUTE}?show=${show}&sort=${sort}`;
    return { id: `${show}-invoices`, title, rank, count, path, items };
  });
}
