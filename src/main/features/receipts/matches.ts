import type { MatchList, MatchView } from '../../../domain/api/receipts.ts';
import type { Order } from '../../../domain/order.ts';
import { matchValues } from '../../../domain/receipt.ts';
import { OF_RECORD } from '../../platform/history/tables.ts';
import { orderProjection } from '../orders/order-tables.ts';
import { changedOrders, storedOrder, type OrderDesk } from '../orders/read-orders.ts';
import { mergedPage, pagingOf } from '../paging.ts';

const PAGE_SIZE = 25;

interface MatchRow {
  id: string;
  placed_at: number;
  different: number;
  uncounted: number;
}

function matchRows(order: Order): MatchRow[] {
  if (order.shipments.length === 0) return [];
  const { difference, uncounted } = matchValues(order);
  const flags = { different: Number(difference > 0), uncounted: Number(uncounted > 0) };
  return [{ id: order.id, placed_at: order.placedAt, ...flags }];
}

export const MATCH_TABLES = orderProjection(
  `
  CREATE TABLE matches (
    ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, placed_at INTEGER NOT NULL,
    different INTEGER NOT NULL, uncounted INTEGER NOT NULL
  );
  CREATE INDEX newest_matches ON matches (placed_at DESC, id, different, uncounted);
  `,
  (order) => ({ matches: matchRows(order) }),
);

export function listMatches(desk: OrderDesk, view: MatchView, asked: number): MatchList {
  // A receipt that waits in the outbox counts already.
  const changed = changedOrders(desk);
  const store = desk.history.tables<{ matches: MatchRow }>();
  const unchanged = store.query.selectFrom('matches').where(
    'id',
    'not in',
    changed.map(({ id }) => id),
  );
  const rowsIn = (each: MatchView) => ({
    stored: each === 'all' ? unchanged : unchanged.where(each, '=', 1),
    loose: changed.flatMap(matchRows).filter((row) => each === 'all' || row[each] === 1),
  });
  const countOf = (each: MatchView): number => {
    const { stored, loose } = rowsIn(each);
    return store.count(stored) + loose.length;
  };
  const counts = {
    all: countOf('all'),
    different: countOf('different'),
    uncounted: countOf('uncounted'),
  };

  const paging = pagingOf(counts[view], asked, PAGE_SIZE);
  const { stored, loose } = rowsIn(view);
  const newest = stored.selectAll().orderBy('placed_at', 'desc').orderBy('id');
  const rows = mergedPage(
    paging,
    loose,
    (offset, limit) => store.all(newest.limit(limit).offset(offset)),
    (a, b) => b.placed_at - a.placed_at || (a.id < b.id ? -1 : 1),
  );
  const matches = rows.map(({ id }) => {
    const order = storedOrder(desk, id)!;
    const invoices = [...new Set(order.shipments.map(({ invoiceNumber }) => invoiceNumber))];
    return { id, poNumber: order.poNumber, seller: order.seller, invoices, ...matchValues(order) };
  });
  return { matches, counts, page: paging.page, pageCount: paging.pageCount };
}
