import { sql } from 'kysely';
import type { afterSalesCalls } from '../../../domain/api/after-sales.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { isClosed, ORDER_STATUSES } from '../../../domain/order.ts';
import type { PointEntry, PointsLedger } from '../../../domain/points.ts';
import { paisePerPointEarned } from '../../../domain/settlement.ts';
import { orderIdOf } from '../../../marketplace/checkout-record.ts';
import { POINTS_LEDGER } from '../../../marketplace/history.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { balanceOf, ledgerRecord } from '../../../marketplace/points-record.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import { settingsOf } from '../app/app.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { mergedPage, pagingOf } from '../paging.ts';
import type { OrderTables } from './order-tables.ts';
import { findOrder, type OrderDesk } from './read-orders.ts';

const PAGE_SIZE = 25;

interface PointTables {
  point_entries: { record: number; id: string; at: number };
}

const POINT_TABLES: Projection = {
  node: POINTS_LEDGER,
  topics: ['points'],
  schema: `
    CREATE TABLE point_entries (${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, at INTEGER NOT NULL);
    CREATE INDEX newest_point_entries ON point_entries (at DESC, id);
  `,
  rowsOf(id, value) {
    const entry = ledgerRecord.safeParse(value).data;
    return { point_entries: entry ? [{ id, at: entry.at }] : [] };
  },
};

function entryOf(desk: OrderDesk, companyId: string, id: string): PointEntry {
  const { data, confirmed } = desk.sync;
  const path = companyPath(companyId, POINTS_LEDGER, id);
  const { reference, ...entry } = ledgerRecord.parse(data.get(path));
  // Points are spent by a checkout, first on its first order.
  const order =
    reference && findOrder(desk, entry.kind === 'spent' ? orderIdOf(reference, 0) : reference);
  return {
    ...entry,
    id,
    unsent: !confirmed.has(path),
    order: order ? { id: order.id, poNumber: order.poNumber } : null,
  };
}

function expectedPoints(desk: Pick<DeskContext, 'history' | 'notes'>): number {
  const perPoint = paisePerPointEarned(settingsOf(desk).rupeesPerPoint);
  const store = desk.history.tables<OrderTables>();
  const underWay = store.query
    .selectFrom('orders')
    .where(
      'status',
      'in',
      ORDER_STATUSES.filter((status) => !isClosed(status)),
    )
    .select(sql<number>`total(taken / CAST(${perPoint} AS INTEGER))`.as('points'));
  return store.first(underWay)!.points;
}

function ledgerOf(desk: OrderDesk & Pick<DeskContext, 'notes'>, asked: number): PointsLedger {
  const companyId = companyOf(desk)?.id;
  if (!companyId) return { balance: 0, expected: 0, entries: [], page: 1, pageCount: 1 };
  const { data, confirmed } = desk.sync;
  const store = desk.history.tables<PointTables>();
  const stored = store.query.selectFrom('point_entries');
  const unsent = data
    .keys(companyPath(companyId, POINTS_LEDGER))
    .map((id) => entryOf(desk, companyId, id))
    .filter((entry) => entry.unsent);

  const count = store.count(stored);
  const paging = pagingOf(count + unsent.length, asked, PAGE_SIZE);
  const newest = stored.select('id').orderBy('at', 'desc').orderBy('id');
  const fetch = (offset: number, limit: number): PointEntry[] =>
    store.all(newest.limit(limit).offset(offset)).map(({ id }) => entryOf(desk, companyId, id));
  return {
    // Orders that are still on this computer cannot put the company in debt.
    balance: Math.max(Math.min(0, balanceOf(confirmed, companyId)), balanceOf(data, companyId)),
    expected: expectedPoints(desk),
    entries: mergedPage(paging, unsent, fetch, (a, b) => b.at - a.at),
    page: paging.page,
    pageCount: paging.pageCount,
  };
}

export const points: Feature<Handlers<Pick<typeof afterSalesCalls, 'points.ledger'>>> = {
  projections: [POINT_TABLES],
  open: (desk) => ({ 'points.ledger': (input) => ledgerOf(desk, input?.page ?? 1) }),
};
