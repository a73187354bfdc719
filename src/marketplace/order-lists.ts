// The seller site's view of orders: under each user, four lists of groups keyed by time.
import { istParts } from '../domain/dates.ts';
import type { OrderLine } from '../domain/order.ts';
import { isRecord, looseInteger } from './loose-values.ts';

export const ORDER_LISTS = ['OnHold', 'Pending', 'ReadyToShip', 'Shipped'] as const;
export type OrderListName = (typeof ORDER_LISTS)[number];

/** Under each user: the id of the full order that stands behind a group, by the group's key. */
export const GROUP_ORDERS = 'GroupOrders';

/** Under each user: the office's copy of each group that has no such order, with its last list. */
export const WEB_ORDERS = 'WebOrders';

export type Group = Record<string, { prdQuantity: number }>;

export interface ListedGroup {
  status: OrderListName;
  lines: Pick<OrderLine, 'productKey' | 'quantity'>[];
}

/** `ddMMyyyyHHmmss` in India. */
export function groupKey(time: number): string {
  const { day, month, year, hour, minute, second } = istParts(time);
  return [day, month, year, hour, minute, second]
    .map((part) => String(part).padStart(2, '0'))
    .join('');
}

/** A group knows no sizes, so a product's are summed. Nor does it know anything but products. */
export function groupOf(
  lines: readonly Pick<OrderLine, 'productKey' | 'quantity' | 'kind'>[],
): Group {
  const quantities = new Map<string, number>();
  for (const { productKey, quantity, kind } of lines) {
    if (quantity > 0 && !kind)
      quantities.set(productKey, (quantities.get(productKey) ?? 0) + quantity);
  }
  return Object.fromEntries([...quantities].map(([key, prdQuantity]) => [key, { prdQuantity }]));
}

export function readGroup(raw: unknown): Pick<OrderLine, 'productKey' | 'quantity'>[] {
  return Object.entries(isRecord(raw) ? raw : {}).flatMap(([productKey, line]) => {
    const quantity = isRecord(line) ? looseInteger(line.prdQuantity) : null;
    return quantity !== null && quantity > 0 ? { productKey, quantity } : [];
  });
}

export function readWebOrder(raw: unknown): ListedGroup | null {
  const status = isRecord(raw) && ORDER_LISTS.find((list) => list === raw.status);
  return status ? { status, lines: readGroup(raw.lines) } : null;
}
