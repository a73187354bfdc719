import { sql } from 'kysely';
import type { ListedRequest, RequestQuery } from '../../../domain/api/answers.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { formatLongDate } from '../../../domain/dates.ts';
import { requestRoute, REQUESTS_ROUTE } from '../../../domain/routes.ts';
import {
  REQUEST_KINDS,
  requestsOf,
  ticketRequest,
  type SellerRequest,
} from '../../../domain/seller-requests.ts';
import type { Paged } from '../../../domain/tables.ts';
import { TICKETS } from '../../../marketplace/history.ts';
import { readSellerTicket } from '../../../marketplace/ticket-record.ts';
import { OF_RECORD, type Projection, type Rows } from '../../platform/history/tables.ts';
import { sellerOf } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';
import { hasWords, pageOf } from '../paging.ts';
import { sellerOrderProjection } from '../seller-orders/read-orders.ts';
import { byLabel, byText } from '../sort-terms.ts';

type Desk = Pick<DeskContext, 'sync' | 'sellerHistory' | 'link'>;

interface RequestTables {
  requests: SellerRequest & { urgency: number; text: string };
}

const LATER = 10 ** 13;

/** The seller's turn by deadline, then its turn without one, then the rest with the newest first. */
function urgencyOf({ turn, due, at }: SellerRequest): number {
  return turn === 'seller' ? (due ?? LATER + at) : (turn === 'closed' ? 4 : 3) * LATER - at;
}

function rowOf(request: SellerRequest): RequestTables['requests'] {
  const { id, kind, poNumber, about, status } = request;
  const text = [id, REQUEST_KINDS[kind], poNumber, about, status].join(' ').toLowerCase();
  return { ...request, urgency: urgencyOf(request), text };
}

function schemaOf(table: string): string {
  return `
    CREATE TABLE ${table} (
      ${OF_RECORD}, id TEXT NOT NULL, kind TEXT NOT NULL, orderId TEXT NOT NULL,
      poNumber TEXT NOT NULL, about TEXT NOT NULL, status TEXT NOT NULL, turn TEXT NOT NULL,
      at INTEGER NOT NULL, due INTEGER, urgency INTEGER NOT NULL, text TEXT NOT NULL
    );
    CREATE INDEX ${table}_of_record ON ${table} (record);
    CREATE INDEX ${table}_by_turn ON ${table} (turn, urgency);
  `;
}

export const REQUEST_TABLES: Projection[] = [
  sellerOrderProjection(schemaOf('order_requests'), (order) => ({
    order_requests: requestsOf(order).map(rowOf),
  })),
  {
    party: 'seller',
    node: TICKETS,
    topics: ['selling'],
    schema: schemaOf('ticket_requests'),
    rowsOf(id: string, value: unknown): Rows {
      const ticket = readSellerTicket(id, value);
      return { ticket_requests: ticket?.order ? [rowOf(ticketRequest(ticket))] : [] };
    },
  },
];

const BOTH = sql<
  RequestTables['requests']
>`(SELECT * FROM order_requests UNION ALL SELECT * FROM ticket_requests)`;
const SORTS = {
  due: 'urgency',
  at: 'at',
  kind: byLabel('kind', REQUEST_KINDS),
  order: byText('poNumber'),
};

export function listRequests(desk: Desk, query: RequestQuery): Paged<ListedRequest> {
  const store = desk.sellerHistory.tables<RequestTables>();
  let found = store.query
    .selectFrom(BOTH.as('requests'))
    .select(['id', 'kind', 'orderId', 'poNumber', 'about', 'status', 'turn', 'at', 'due'])
    .where(hasWords('text', query.text));
  if (query.kind) found = found.where('kind', '=', query.kind);
  if (query.turn) found = found.where('turn', '=', query.turn);
  if (query.orderId) found = found.where('orderId', '=', query.orderId);
  const page = pageOf(store, found, query, SORTS, 'id');
  const now = desk.link.now();
  return {
    ...page,
    rows: page.rows.map((row) => ({ ...row, late: row.due !== null && row.due < now })),
  };
}

export function requestPiles(desk: Desk): Pile[] {
  if (!sellerOf(desk)) return [];
  const first = { text: '', sort: 'due', descending: false, page: 1, pageSize: PILE_TOP };
  const { rows, total } = listRequests(desk, { ...first, turn: 'seller' });
  const items = rows.map((request) => ({
    id: request.id,
    title: `${REQUEST_KINDS[request.kind]} on ${request.poNumber}`,
    detail: request.status + (request.due ? ` · by ${formatLongDate(request.due)}` : ''),
    amount: null,
    late: request.late,
    path: requestRoute(request),
  }));
  const path = `${REQUESTS_ROUTE}?turn=seller`;
  return [
    { id: 'seller-requests', title: 'Requests to answer', rank: 25, count: total, path, items },
  ];
}
