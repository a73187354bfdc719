// Only orders with something still to come have rows, so these tables do not grow with the years.
import type { ComingLine } from '../../../domain/api/deliveries.ts';
import { dueDay, openLines } from '../../../domain/delivery-dates.ts';
import { proportion, sumOf, type Paise } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { sellerName } from '../../../domain/product.ts';
import { valueOfUnits } from '../../../domain/line-value.ts';
import { unshippedItems } from '../../../domain/settlement.ts';
import { OF_RECORD, type Rows } from '../../platform/history/tables.ts';
import { orderProjection } from '../orders/order-tables.ts';

export interface DeliveryTables {
  open_orders: {
    record: number;
    id: string;
    po_number: string;
    placed_at: number;
    due: string;
    value: Paise;
    seller_id: string;
    seller: string;
    site_id: string | null;
    site: string | null;
    cost_centre: string | null;
    uid: string;
    buyer: string;
    reminded_on: string | null;
  };
  open_lines: {
    record: number;
    line: number;
    product: string;
    product_id: string;
    unit: string;
    ordered: number;
    quantity: number;
    on_its_way: number;
    taxable: Paise;
    total: Paise;
    indents: string;
    required_by: string | null;
    promised: string;
    confirmed: number;
    text: string;
  };
}

export function comingLines(order: Order): ComingLine[] {
  const unshipped = new Map(unshippedItems(order).map(({ line, quantity }) => [line, quantity]));
  return openLines(order).map((open) => ({
    ...open,
    onItsWay: open.quantity - (unshipped.get(open.line) ?? 0),
  }));
}

export function remindedOn({ reminders }: Order): string | null {
  return reminders.at(-1)?.id ?? null;
}

function deliveryRows(order: Order): Rows {
  const due = dueDay(order);
  if (!due) return {};
  const { poNumber, reference, costCentre, shipTo, placedBy } = order;
  const seller = sellerName(order.seller);
  const lines = comingLines(order).map((open): Omit<DeliveryTables['open_lines'], 'record'> => {
    const line = order.lines[open.line]!;
    const product = line.size ? `${line.name}, Size ${line.size}` : line.name;
    const indents = [...new Set(line.indents?.map(({ number }) => number))].join(', ');
    const words = [poNumber, reference, costCentre, seller, shipTo?.name, indents];
    return {
      line: open.line,
      product,
      product_id: line.productId,
      unit: line.unit,
      ordered: line.quantity,
      quantity: open.quantity,
      on_its_way: open.onItsWay,
      taxable: proportion(line.taxable, open.quantity, line.quantity),
      total: valueOfUnits(line, open.quantity),
      indents,
      required_by: open.requiredBy,
      promised: open.promised!,
      confirmed: Number(open.confirmed),
      text: [...words, product, line.brand, line.productId].join(' ').toLowerCase(),
    };
  });
  const row: Omit<DeliveryTables['open_orders'], 'record'> = {
    id: order.id,
    po_number: poNumber,
    placed_at: order.placedAt,
    due,
    value: sumOf(lines, ({ total }) => total),
    seller_id: order.seller.id,
    seller,
    site_id: shipTo?.siteId ?? null,
    site: shipTo?.name ?? null,
    cost_centre: costCentre,
    uid: placedBy.uid,
    buyer: placedBy.name,
    reminded_on: remindedOn(order),
  };
  return { open_orders: [row], open_lines: lines };
}

export const DELIVERY_TABLES = orderProjection(
  `
  CREATE TABLE open_orders (
    ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, po_number TEXT NOT NULL,
    placed_at INTEGER NOT NULL, due TEXT NOT NULL, value INTEGER NOT NULL, seller_id TEXT NOT NULL,
    seller TEXT NOT NULL COLLATE NOCASE, site_id TEXT, site TEXT COLLATE NOCASE, cost_centre TEXT,
    uid TEXT NOT NULL, buyer TEXT NOT NULL, reminded_on TEXT
  );
  CREATE INDEX open_orders_by_day ON open_orders (due, uid);
  CREATE INDEX open_orders_by_seller ON open_orders (seller_id, seller);
  CREATE INDEX open_orders_by_site ON open_orders (site_id, site);
  CREATE INDEX open_orders_by_cost_centre ON open_orders (cost_centre);
  CREATE INDEX open_orders_by_buyer ON open_orders (uid, buyer);
  CREATE TABLE open_lines (
    ${OF_RECORD}, line INTEGER NOT NULL, product TEXT NOT NULL COLLATE NOCASE,
    product_id TEXT NOT NULL, unit TEXT NOT NULL, ordered INTEGER NOT NULL,
    quantity INTEGER NOT NULL, on_its_way INTEGER NOT NULL, taxable INTEGER NOT NULL,
    total INTEGER NOT NULL, indents TEXT NOT NULL, required_by TEXT, promised TEXT NOT NULL,
    confirmed INTEGER NOT NULL, text TEXT NOT NULL, UNIQUE (record, line)
  );
  CREATE INDEX open_lines_by_day ON open_lines (promised);
  `,
  deliveryRows,
);
