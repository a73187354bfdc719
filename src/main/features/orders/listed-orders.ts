import type { OrderRow } from '../../../domain/api/orders.ts';
import { costCentreId } from '../../../domain/budget.ts';
import { dueDay, receivedSoFar } from '../../../domain/delivery-dates.ts';
import { amountPaidBack } from '../../../domain/gateway-money.ts';
import { BEFORE_DISPATCH, type Order } from '../../../domain/order.ts';
import { amountDue, paymentStatus } from '../../../domain/payment.ts';
import { sellerName } from '../../../domain/product.ts';
import { unsuppliedCount } from '../../../domain/settlement.ts';
import { OF_RECORD } from '../../platform/history/tables.ts';
import { orderProjection, positionOf } from './order-tables.ts';
import { SEARCH_SCHEMA, searchRows } from './search-orders.ts';

/** All that the orders table shows and filters by, so that no order is read for it. */
export interface ListedOrder extends Omit<OrderRow, 'late'> {
  checkoutId: string;
  position: number;
  sellerId: string;
  siteId: string | null;
  costCentreId: string | null;
  buyerId: string;
}

export function listedOrder(order: Order): ListedOrder {
  const { id, lines, unsent, shipTo, costCentre, totals } = order;
  const payment = order.payment && !unsent ? paymentStatus(order) : null;
  return {
    id,
    checkoutId: order.checkoutId,
    position: positionOf(order),
    poNumber: order.poNumber,
    placedAt: order.placedAt,
    status: unsent ? 'Unsent' : order.status,
    unsent: unsent?.state ?? null,
    sellerId: order.seller.id,
    seller: sellerName(order.seller),
    siteId: shipTo?.siteId ?? null,
    site: shipTo?.name ?? null,
    costCentreId: costCentre === null ? null : costCentreId(costCentre),
    costCentre,
    buyerId: order.placedBy.uid,
    buyer: order.placedBy.name,
    reference: order.reference,
    firstProduct: lines[0]?.name ?? '',
    lineCount: lines.length,
    invoices: [...new Set(order.shipments.map(({ invoiceNumber }) => invoiceNumber))].join(', '),
    beforeGst: totals.unsplit > 0 ? null : totals.taxable,
    total: totals.total,
    payment,
    toPay: payment === 'Payment due' ? amountDue(order) : 0,
    refunded: amountPaidBack(order),
    dueDay: unsent ? null : dueDay(order),
    remark: remarkOn(order),
  };
}

function remarkOn(order: Order): OrderRow['remark'] {
  if (order.legacy) return 'repriced';
  if (order.cancellation && BEFORE_DISPATCH.includes(order.status)) return 'cancelling';
  return order.status === 'Delivered' && unsuppliedCount(order) > 0
    ? 'partly'
    : receivedSoFar(order);
}

/** What the table is filtered by. Each is a column with its name, beside one with its id. */
export const CHOICES = ['seller', 'site', 'costCentre', 'buyer'] as const;

const forEachChoice = (statement: (choice: string) => string): string =>
  CHOICES.map(statement).join('\n');

// The running counts let the first page and the filters' choices take the same time for any number of orders.
export const LISTED_ORDERS = orderProjection(
  `
  CREATE TABLE listed_orders (
    ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL UNIQUE, status TEXT NOT NULL,
    placedAt INTEGER NOT NULL, checkoutId TEXT NOT NULL, position INTEGER NOT NULL,
    sellerId TEXT NOT NULL, siteId TEXT, costCentreId TEXT, buyerId TEXT NOT NULL,
    toPay INTEGER NOT NULL, dueDay TEXT, beforeGst INTEGER, total INTEGER NOT NULL,
    poNumber TEXT NOT NULL, seller TEXT NOT NULL, site TEXT, costCentre TEXT, buyer TEXT NOT NULL,
    unsent TEXT, reference TEXT, firstProduct TEXT NOT NULL, lineCount INTEGER NOT NULL,
    invoices TEXT NOT NULL, payment TEXT, refunded INTEGER NOT NULL, remark TEXT
  );
  CREATE INDEX listed_newest ON listed_orders (placedAt DESC, checkoutId, position, status);
  CREATE INDEX listed_by_status ON listed_orders (
    status, placedAt DESC, checkoutId, position, sellerId, siteId, costCentreId, buyerId
  );
  CREATE INDEX listed_to_pay ON listed_orders (placedAt DESC, checkoutId, position) WHERE toPay > 0;
  CREATE INDEX listed_due ON listed_orders (dueDay) WHERE dueDay IS NOT NULL;

  CREATE TABLE order_counts (status TEXT PRIMARY KEY, count INTEGER NOT NULL);
  CREATE TABLE order_choices (
    choice TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, namedAt INTEGER NOT NULL,
    count INTEGER NOT NULL, PRIMARY KEY (choice, id)
  ) WITHOUT ROWID;
  CREATE TRIGGER order_listed AFTER INSERT ON listed_orders BEGIN
    INSERT INTO order_counts VALUES (new.status, 1) ON CONFLICT DO UPDATE SET count = count + 1;
    ${forEachChoice(
      (choice) => `
      INSERT INTO order_choices SELECT '${choice}', new.${choice}Id, new.${choice}, new.placedAt, 1
        WHERE new.${choice}Id IS NOT NULL ON CONFLICT DO UPDATE SET count = count + 1,
        name = iif(new.placedAt >= namedAt, excluded.name, name),
        namedAt = max(namedAt, new.placedAt);`,
    )}
  END;
  CREATE TRIGGER order_unlisted AFTER DELETE ON listed_orders BEGIN
    UPDATE order_counts SET count = count - 1 WHERE status = old.status;
    ${forEachChoice(
      (choice) =>
        `UPDATE order_choices SET count = count - 1 WHERE choice = '${choice}' AND id = old.${choice}Id;`,
    )}
  END;
  ${SEARCH_SCHEMA}
  `,
  (order) => ({ listed_orders: [listedOrder(order)], ...searchRows(order) }),
);
