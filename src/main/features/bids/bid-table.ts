import type { BidQuery, BidRow } from '../../../domain/api/bids.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { isoDate } from '../../../domain/dates.ts';
import { formatDay } from '../../../domain/delivery-dates.ts';
import { countOf } from '../../../domain/money.ts';
import { offerSums, regretsAll } from '../../../domain/quotes/answer.ts';
import { BID_STATES, bidState, type BidState } from '../../../domain/quotes/bid.ts';
import {
  deliveryOf,
  latestOffer,
  quoteName,
  type QuoteRequest,
} from '../../../domain/quotes/request.ts';
import { bidRoute, BIDS_ROUTE } from '../../../domain/routes.ts';
import type { Paged } from '../../../domain/tables.ts';
import { QUOTES } from '../../../marketplace/history.ts';
import { readQuoteRequest } from '../../../marketplace/quote-record.ts';
import { OF_RECORD, type Projection, type Rows } from '../../platform/history/tables.ts';
import { sellerOf } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';
import { hasWords, pageOf } from '../paging.ts';
import { byLabel, byText } from '../sort-terms.ts';
import { answerCommand } from './answer-command.ts';

type Desk = Pick<DeskContext, 'sync' | 'sellerHistory' | 'link'>;

interface BidTables {
  bids: Omit<BidRow, 'waiting'> & {
    /** Sorts the seller's turn by its day, then the rest, newest first. */
    urgency: string;
    text: string;
  };
}

const DUE: BidState[] = ['asked', 'countered'];
const END_OF_TIME = 9_999_999_999_999;

function rowOf(request: QuoteRequest): BidTables['bids'] {
  const { id, companyName: buyer, askedAt, answerBy, lines } = request;
  const { seller } = request.invited[0]!;
  const [state, number] = [bidState(request), quoteName(request)];
  const cities = new Set(lines.map((line) => deliveryOf(request, line).shipTo.address.city));
  const city = [...cities].join(', ');
  const offer = latestOffer(request, seller.id);
  const sum = offer && !regretsAll(offer) ? offerSums(request, seller, offer).whole : null;
  return {
    id,
    number,
    buyer,
    city,
    askedAt,
    answerBy,
    state,
    lines: lines.length,
    holdsUntil: offer?.holdsUntil ?? null,
    taxable: sum?.taxable ?? null,
    total: sum?.total ?? null,
    urgency: DUE.includes(state)
      ? answerBy
      : `${request.outcome ? 'b' : 'a'}${END_OF_TIME - askedAt}`,
    text: [number, buyer, city, ...lines.map(({ text }) => text)].join(' ').toLowerCase(),
  };
}

export const BID_TABLES: Projection = {
  party: 'seller',
  node: QUOTES,
  topics: ['selling'],
  schema: `
    CREATE TABLE bids (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, number TEXT NOT NULL, buyer TEXT NOT NULL,
      city TEXT NOT NULL, lines INTEGER NOT NULL, askedAt INTEGER NOT NULL, answerBy TEXT NOT NULL,
      state TEXT NOT NULL, holdsUntil TEXT, taxable INTEGER, total INTEGER,
      urgency TEXT NOT NULL, text TEXT NOT NULL
    );
    CREATE INDEX bids_by_urgency ON bids (urgency);
    CREATE INDEX bids_by_state ON bids (state, urgency);
  `,
  rowsOf(id, value): Rows {
    const request = readQuoteRequest(id, value);
    return { bids: request?.invited[0] ? [rowOf(request)] : [] };
  },
};

const SORTS = {
  answerBy: 'urgency',
  number: byText('number'),
  buyer: byText('buyer'),
  state: byLabel('state', BID_STATES),
  ...Object.fromEntries(['lines', 'askedAt', 'taxable', 'total'].map((id) => [id, id])),
};

export function listBids({ sync, sellerHistory }: Desk, query: BidQuery): Paged<BidRow> {
  const store = sellerHistory.tables<BidTables>();
  const waiting = sync.outbox
    .ofKind(answerCommand)
    .flatMap(({ state, payload }) => (state === 'waiting' ? payload.answer.request : []));
  let found = store.query.selectFrom('bids').selectAll().where(hasWords('text', query.text));
  if (query.show === 'due') found = found.where('state', 'in', DUE).where('id', 'not in', waiting);
  else if (query.show) found = found.where('state', '=', query.show);
  const page = pageOf(store, found, query, SORTS);
  const rows = page.rows.map(({ text: _text, urgency: _urgency, ...row }) => ({
    ...row,
    waiting: waiting.includes(row.id),
  }));
  return { ...page, rows };
}

export function bidPiles(desk: Desk): Pile[] {
  if (sellerOf(desk)?.state !== 'verified') return [];
  const first = { text: '', sort: 'answerBy', descending: false, page: 1, pageSize: PILE_TOP };
  const { rows, total: count } = listBids(desk, { ...first, show: 'due' });
  const items = rows.map(({ id, number, buyer, lines, answerBy, state, total }) => ({
    id,
    title: `${number} from ${buyer}`,
    detail:
      state === 'countered'
        ? 'The buyer has countered'
        : `${countOf(lines, 'line')} · answer by ${formatDay(answerBy)}`,
    amount: total,
    late: state === 'asked' && answerBy < isoDate(desk.link.now()),
    path: bidRoute(id),
  }));
  const path = `${BIDS_ROUTE}?status=due`;
  return [{ id: 'selling-quotes', title: 'Quotes to give', rank: 16, count, path, items }];
}
