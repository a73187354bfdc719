import { sql } from 'kysely';
import type { QuoteQuery, QuoteRow } from '../../../domain/api/quotes.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { isoDate } from '../../../domain/dates.ts';
import { countOf } from '../../../domain/money.ts';
import { sellerName } from '../../../domain/product.ts';
import { quoteName, type QuoteRequest } from '../../../domain/quotes/request.ts';
import { QUOTE_STATES, quoteState } from '../../../domain/quotes/states.ts';
import { may } from '../../../domain/roles.ts';
import { quoteRoute, QUOTES_ROUTE } from '../../../domain/routes.ts';
import { searchWords, sortKey, type Paged } from '../../../domain/tables.ts';
import { QUOTES } from '../../../marketplace/history.ts';
import { readQuoteRequest } from '../../../marketplace/quote-record.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { hasWords, mergedPage, pagingOf } from '../paging.ts';
import { quoteRequest } from '../quote-records/read-quotes.ts';
import { byLabel, byText } from '../sort-terms.ts';
import { askForQuotes, closeRequest, inviteSellers, sendCounter } from './commands.ts';

type Desk = Pick<DeskContext, 'sync' | 'history' | 'link'>;
type Row = QuoteRow & { text: string };

const LINES_NAMED = 3;
const SORTS = [
  'askedAt',
  'number',
  'lines',
  'buyer',
  'site',
  'answerBy',
  'requiredBy',
  'asked',
  'answered',
  'state',
] as const;

function rowOf(request: QuoteRequest): Row {
  const { id, number, buyer, shipTo, askedAt, answerBy, requiredBy, lines, invited } = request;
  const goods = lines.map(({ text }) => text);
  const more = goods.length > LINES_NAMED ? ` and ${goods.length - LINES_NAMED} more` : '';
  const sellers = invited.map(({ seller }) => sellerName(seller));
  return {
    id,
    number,
    askedAt,
    answerBy,
    requiredBy,
    buyer: buyer.name,
    site: shipTo.name,
    summary: goods.slice(0, LINES_NAMED).join('; ') + more,
    lines: lines.length,
    asked: invited.length,
    answered: invited.filter(({ rounds }) => rounds.length > 0).length,
    state: quoteState(request),
    text: [number, buyer.name, shipTo.name, request.costCentre, ...sellers, ...goods]
      .join(' ')
      .toLowerCase(),
  };
}

export const QUOTE_TABLES: Projection = {
  node: QUOTES,
  topics: ['quotes'],
  schema: `
    CREATE TABLE quotes (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, number TEXT, summary TEXT NOT NULL,
      lines INTEGER NOT NULL, buyer TEXT NOT NULL, site TEXT NOT NULL, askedAt INTEGER NOT NULL,
      answerBy TEXT NOT NULL, requiredBy TEXT NOT NULL, asked INTEGER NOT NULL,
      answered INTEGER NOT NULL, state TEXT NOT NULL, text TEXT NOT NULL
    );
    CREATE INDEX newest_quotes ON quotes (askedAt, id);
    CREATE INDEX quotes_by_state ON quotes (state, requiredBy);
  `,
  rowsOf(id, value) {
    const request = readQuoteRequest(id, value);
    return { quotes: request ? [rowOf(request)] : [] };
  },
};

/** Those that the table does not have, or has without what waits in the outbox. */
function changedHere({ sync: { outbox } }: Desk): string[] {
  const commands = [
    ...outbox.ofKind(askForQuotes),
    ...outbox.ofKind(sendCounter),
    ...outbox.ofKind(inviteSellers),
    ...outbox.ofKind(closeRequest),
  ];
  return [...new Set(commands.map(({ payload }) => payload.input.id))];
}

const order = (a: string | number, b: string | number): number => Number(a > b) - Number(a < b);

const STATE_LABELS = Object.fromEntries(
  Object.entries(QUOTE_STATES).map(([state, { label }]) => [state, label]),
);

/** The same order in SQL, and for the rows that wait in the outbox. */
function sortOf(column: (typeof SORTS)[number]): [string, (row: Row) => string | number] {
  if (column === 'state')
    return [byLabel(column, STATE_LABELS), ({ state }) => sortKey(STATE_LABELS[state]!)];
  if (column === 'number' || column === 'buyer' || column === 'site')
    return [byText(column), (row) => sortKey(row[column] ?? '')];
  return [column, (row) => row[column]];
}

export function listQuotes(desk: Desk, query: QuoteQuery): Paged<QuoteRow> {
  const store = desk.history.tables<{ quotes: Row }>();
  const [changed, words] = [changedHere(desk), searchWords(query.text)];
  const loose = changed
    .flatMap((id) => quoteRequest(desk, id) ?? [])
    .map(rowOf)
    .filter(
      ({ state, text }) =>
        (query.state ?? state) === state && words.every((word) => text.includes(word)),
    );
  let found = store.query
    .selectFrom('quotes')
    .where('id', 'not in', changed)
    .where(hasWords('text', query.text));
  if (query.state) found = found.where('state', '=', query.state);

  const total = store.count(found) + loose.length;
  const paging = pagingOf(total, query.page, query.pageSize);
  const [term, valueOf] = sortOf(SORTS.find((each) => each === query.sort) ?? SORTS[0]);
  const [direction, sign] = query.descending ? (['desc', -1] as const) : (['asc', 1] as const);
  const sorted = found
    .select([...SORTS, 'id', 'summary', 'text'])
    .orderBy(sql.raw(term), direction)
    .orderBy('id', direction);
  const rows = mergedPage<Row>(
    paging,
    loose,
    (offset, limit) => store.all(sorted.limit(limit).offset(offset)),
    (a, b) => sign * (order(valueOf(a), valueOf(b)) || order(a.id, b.id)),
  );
  const { page, pageCount } = paging;
  return { rows: rows.map(({ text: _text, ...row }) => row), total, page, pageCount };
}

export function quotePiles(desk: Desk): Pile[] {
  const role = companyOf(desk)?.role;
  if (!role || !may(role, 'order')) return [];
  const first = { text: '', sort: 'requiredBy', descending: false, page: 1, pageSize: PILE_TOP };
  const { rows, total: count } = listQuotes(desk, { ...first, state: 'answered' });
  const items = rows.map((row) => ({
    id: row.id,
    title: `${quoteName(row)} · ${row.site}`,
    detail: `${row.answered} of ${countOf(row.asked, 'seller')} answered · ${row.summary}`,
    amount: null,
    late: row.requiredBy < isoDate(desk.link.now()),
    path: quoteRoute(row.id),
  }));
  const path = `${QUOTES_ROUTE}?status=answered`;
  return [{ id: 'quotes', title: 'Quotes to compare', rank: 21, count, path, items }];
}
