import { budgetTakenBy, costCentreId } from '../../../domain/budget.ts';
import { isoMonth } from '../../../domain/dates.ts';
import type { Paise } from '../../../domain/money.ts';
import type { Order, OrderStatus } from '../../../domain/order.ts';
import { lastRevisedAt } from '../../../domain/spend/standing.ts';
import { ORDERS } from '../../../marketplace/history.ts';
import { readOrderOnce } from '../../../marketplace/stored-orders.ts';
import { OF_RECORD, type Projection, type Rows } from '../../platform/history/tables.ts';

export interface OrderTables {
  orders: {
    record: number;
    id: string;
    checkout_id: string;
    /** Its place among its checkout's orders. */
    position: number;
    po_number: string;
    placed_at: number;
    month: string;
    revised_at: number | null;
    status: OrderStatus;
    uid: string;
    gstin: string | null;
    seller_id: string;
    /** As JSON. */
    seller: string;
    cost_centre: string | null;
    cost_centre_id: string | null;
    /** From its budget. */
    taken: Paise;
  };
  budget_months: { cost_centre_id: string; month: string; taken: Paise };
}

export function positionOf({ id }: Pick<Order, 'id'>): number {
  return Number(/\d+$/.exec(id)?.[0] ?? 0);
}

/** Tables that follow from each order that can be read. */
export function orderProjection(schema: string, rowsOf: (order: Order) => Rows): Projection {
  return {
    node: ORDERS,
    topics: ['orders'],
    schema,
    rowsOf(key, value) {
      const order = readOrderOnce(key, value)?.order;
      return order ? rowsOf(order) : {};
    },
  };
}

export function orderRows(order: Order): Rows {
  const { id, status, seller, costCentre, placedAt } = order;
  const row: Omit<OrderTables['orders'], 'record'> = {
    id,
    checkout_id: order.checkoutId,
    position: positionOf(order),
    po_number: order.poNumber,
    placed_at: placedAt,
    month: isoMonth(placedAt),
    revised_at: lastRevisedAt(order),
    status,
    uid: order.placedBy.uid,
    gstin: order.billTo.gstin,
    seller_id: seller.id,
    seller: JSON.stringify(seller),
    cost_centre: costCentre,
    cost_centre_id: costCentre === null ? null : costCentreId(costCentre),
    taken: budgetTakenBy(order),
  };
  return { orders: [row] };
}

// The running total lets a budget check take the same time for any number of orders.
export const ORDER_TABLES = orderProjection(
  `
  CREATE TABLE orders (
    ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL UNIQUE, checkout_id TEXT NOT NULL,
    position INTEGER NOT NULL, po_number TEXT NOT NULL, placed_at INTEGER NOT NULL,
    month TEXT NOT NULL, revised_at INTEGER, status TEXT NOT NULL, uid TEXT NOT NULL, gstin TEXT,
    seller_id TEXT NOT NULL, seller TEXT NOT NULL, cost_centre TEXT, cost_centre_id TEXT,
    taken INTEGER NOT NULL
  );
  CREATE INDEX newest_orders ON orders (placed_at DESC, checkout_id, position, status);
  CREATE INDEX orders_by_status ON orders (status, placed_at DESC, checkout_id, position);
  CREATE INDEX orders_by_checkout ON orders (checkout_id, position);
  CREATE INDEX orders_by_buyer ON orders (uid, placed_at);

  CREATE TABLE budget_months (
    cost_centre_id TEXT NOT NULL, month TEXT NOT NULL, taken INTEGER NOT NULL,
    PRIMARY KEY (cost_centre_id, month)
  ) WITHOUT ROWID;
  CREATE TRIGGER order_added AFTER INSERT ON orders BEGIN
    INSERT INTO budget_months SELECT new.cost_centre_id, new.month, new.taken
      WHERE new.cost_centre_id IS NOT NULL ON CONFLICT DO UPDATE SET taken = taken + new.taken;
  END;
  CREATE TRIGGER order_removed AFTER DELETE ON orders BEGIN
    UPDATE budget_months SET taken = taken - old.taken
      WHERE cost_centre_id = old.cost_centre_id AND month = old.month;
  END;
  `,
  orderRows,
);
