import { sql } from 'kysely';
import type {
  ReceivedList,
  ReceivedQuery,
  ReceivedView,
  ReceivedOrder,
} from '../../../domain/api/receipts.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { isClosed, type Order } from '../../../domain/order.ts';
import { sellerName } from '../../../domain/product.ts';
import { receivedValues, receiptOf } from '../../../domain/receipt.ts';
import { may } from '../../../domain/roles.ts';
import { orderRoute, RECEIPTS_ROUTE } from '../../../domain/routes.ts';
import { isDelivered } from '../../../domain/settlement.ts';
import { OF_RECORD } from '../../platform/history/tables.ts';
import { companyOf } from '../company/read-company.ts';
import { orderProjection } from '../orders/order-tables.ts';
import { changedOrders, type OrderDesk } from '../orders/read-orders.ts';
import { hasWords } from '../paging.ts';
import { pageOfSet, sizeOf, type Condition, type RowSet } from '../row-set.ts';
import { byText } from '../sort-terms.ts';

type ReceivedRow = ReceivedOrder & { words: string };

function receivedRows(order: Order): ReceivedRow[] {
  const { id, poNumber, placedAt, shipments } = order;
  if (shipments.length === 0) return [];
  const names = {
    poNumber,
    seller: sellerName(order.seller),
    site: order.shipTo?.name ?? null,
    invoices: [...new Set(shipments.map(({ invoiceNumber }) => invoiceNumber))].join(', '),
  };
  // Closing an order gives up the shipments that had not arrived.
  const toCount = shipments.filter(
    (each) => !receiptOf(order, each.id) && (isDelivered(each) || !isClosed(order.status)),
  ).length;
  const words = Object.values(names).join(' ').toLowerCase();
  return [{ id, placedAt, ...names, ...receivedValues(order), toCount, words }];
}

export const RECEIVED_TABLES = orderProjection(
  `
  CREATE TABLE received_orders (
    ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL UNIQUE, placedAt INTEGER NOT NULL,
    words TEXT NOT NULL, toCount INTEGER NOT NULL, difference INTEGER NOT NULL,
    ordered INTEGER NOT NULL, received INTEGER NOT NULL, shipped INTEGER NOT NULL,
    uncounted INTEGER NOT NULL, poNumber TEXT NOT NULL, seller TEXT NOT NULL, site TEXT,
    invoices TEXT NOT NULL
  );
  CREATE INDEX newest_received ON received_orders (placedAt, id);
  CREATE INDEX orders_to_count ON received_orders (placedAt, id, toCount) WHERE toCount > 0;
  CREATE INDEX orders_with_faults ON received_orders (placedAt, id, difference) WHERE difference > 0;
  `,
  (order) => ({ received_orders: receivedRows(order) }),
);

const VIEWS: Record<ReceivedView, Condition[]> = {
  all: [],
  different: [sql`difference > 0`],
  uncounted: [sql`toCount > 0`],
};

const SORTS = {
  placedAt: ['placedAt', 'id'],
  ...Object.fromEntries(['seller', 'site', 'poNumber', 'invoices'].map((id) => [id, [byText(id)]])),
  ...Object.fromEntries(['ordered', 'received', 'shipped', 'difference'].map((id) => [id, [id]])),
};

/** A receipt that waits in the outbox counts already. */
function receivedIn(desk: OrderDesk, view: ReceivedView, text = ''): RowSet<ReceivedRow> {
  const where = [...VIEWS[view], hasWords('words', text)];
  return { table: 'received_orders', loose: changedOrders(desk).flatMap(receivedRows), where };
}

export function listReceived(desk: OrderDesk, query: ReceivedQuery): ReceivedList {
  const countOf = (view: ReceivedView): number => sizeOf(desk.history, receivedIn(desk, view));
  return {
    ...pageOfSet(desk.history, receivedIn(desk, query.view, query.text), query, SORTS),
    counts: {
      all: countOf('all'),
      different: countOf('different'),
      uncounted: countOf('uncounted'),
    },
  };
}

export function goodsToReceive(desk: OrderDesk): Pile[] {
  const company = companyOf(desk);
  if (!company?.isTeam || !may(company.role, 'receiveGoods')) return [];
  const newest = { sort: 'placedAt', descending: true, page: 1, pageSize: PILE_TOP };
  const { total, rows } = pageOfSet(desk.history, receivedIn(desk, 'uncounted'), newest, SORTS);
  const items = rows.map(({ id, poNumber, seller, site, uncounted }) => ({
    id,
    title: poNumber,
    detail: [seller, site].filter(Boolean).join(' · '),
    amount: uncounted,
    path: orderRoute(id),
  }));
  const path = `${RECEIPTS_ROUTE}?show=uncounted`;
  return [{ id: 'receipts', title: 'Goods to receive', rank: 70, count: total, path, items }];
}
