// What is still to be shipped, paid or given back on an order.
import { adjustmentOf } from './invoices/match.ts';
import { valueOfUnits } from './line-value.ts';
import { proportion, sumOf, type Paise } from './money.ts';
import type { LineQuantity, Refund, Shipment } from './order-entries.ts';
import type { Order } from './order.ts';
import { POINTS } from './policy.ts';
import { groupBy } from './group-by.ts';

/** The order's lines, less these quantities. */
export function itemsLeft(
  order: Order,
  taken: readonly { items: LineQuantity[] }[],
): LineQuantity[] {
  const left = order.lines.map(({ quantity }, line) => ({ line, quantity }));
  for (const { line, quantity } of taken.flatMap(({ items }) => items)) {
    if (left[line]) left[line].quantity -= quantity;
  }
  return left.filter(({ quantity }) => quantity > 0);
}

export function unshippedItems(order: Order): LineQuantity[] {
  return itemsLeft(order, order.shipments);
}

export function undeliveredItems(order: Order): LineQuantity[] {
  return itemsLeft(order, order.shipments.filter(isDelivered));
}

export function isDelivered({ deliveredAt }: Shipment): boolean {
  return deliveredAt !== null;
}

/** How many pieces were given up without having arrived. */
export function unsuppliedCount({ refunds }: Pick<Order, 'refunds'>): number {
  const givenUp = refunds.flatMap(({ undelivered, items }) => (undelivered ? items : []));
  return sumOf(givenUp, ({ quantity }) => quantity);
}

/** Refunds take units off a line's end, so that what is kept is worth the same however they came. */
function valueOfLast(order: Order, items: readonly LineQuantity[]): Paise {
  return sumOf([...groupBy(items, ({ line }) => line)], ([at, same]) => {
    const line = order.lines[at];
    if (!line) return 0;
    const kept = line.quantity - sumOf(same, ({ quantity }) => quantity);
    return valueOfUnits(line, line.quantity) - valueOfUnits(line, kept);
  });
}

const refundedItems = ({ refunds }: Order): LineQuantity[] => refunds.flatMap(({ items }) => items);

/** What these goods are worth, after those that have been refunded. */
export function valueToRefund(order: Order, items: readonly LineQuantity[]): Paise {
  return valueOfLast(order, [...refundedItems(order), ...items]) - refundedValue(order);
}

export function valueOfItems(order: Order, items: readonly LineQuantity[]): Paise {
  return sumOf(items, ({ line, quantity }) =>
    order.lines[line] ? valueOfUnits(order.lines[line], quantity) : 0,
  );
}

export function amountReceived(order: Order): Paise {
  return sumOf(order.payments, ({ amount }) => amount);
}

/** The part of `amountReceived` that its payee has not seen arrive. */
export function unconfirmedMoney(order: Order): Paise {
  return sumOf(order.payments, ({ amount, unconfirmed }) => (unconfirmed ? amount : 0));
}

/** The part of that which payment runs have sent. */
export function unconfirmedTransfers(order: Order): Paise {
  return sumOf(order.payments, ({ amount, unconfirmed, run }) => (unconfirmed && run ? amount : 0));
}

/** The rest of it, which the marketplace has only the seller's word for. */
export function unconfirmedCash(order: Order): Paise {
  return unconfirmedMoney(order) - unconfirmedTransfers(order);
}

/** Money that the marketplace has received and not paid back. */
export function amountHeld(order: Order): Paise {
  return amountReceived(order) - sumOf(order.refunds, ({ amount }) => amount);
}

/** The value of the goods that have been refunded, however much of it had been paid. */
export function refundedValue(order: Order): Paise {
  return valueOfLast(order, refundedItems(order));
}

function pointsGivenBack(order: Order): number {
  return sumOf(order.refunds, ({ points }) => points);
}

/** What refunded goods take off the amount payable: their value, less what came back as points. */
function creditFor(order: Order, value: Paise, points: number): Paise {
  return Math.min(order.payable, value - points * POINTS.paisePerPoint);
}

/** What the buyer has still to pay; negative when they have paid too much. */
export function balanceDue(order: Order): Paise {
  const kept = order.payable - creditFor(order, refundedValue(order), pointsGivenBack(order));
  return (order.status === 'Cancelled' ? 0 : kept) + adjustmentOf(order) - amountHeld(order);
}

/**
 * Goods are refunded in money and points in the proportion in which the order was paid. That is
 * reckoned over all refunds so far, so that what one rounds off the next makes up. The money is
 * first set off against what is still due. Goods that were invoiced at another price go back at that.
 */
export function refundFor(
  order: Order,
  { items, reason, undelivered }: Pick<Refund, 'items' | 'reason' | 'undelivered'>,
): { amount: Paise; points: number } {
  const pointsBack = pointsGivenBack(order);
  const credited = creditFor(order, refundedValue(order), pointsBack);
  const value = refundedValue(order) + valueToRefund(order, items);
  const owed = value - credited - pointsBack * POINTS.paisePerPoint;
  const share = proportion(order.pointsUsed, value, order.totals.total) - pointsBack;
  const points = Math.max(0, Math.min(share, Math.floor(owed / POINTS.paisePerPoint)));
  const credit = creditFor(order, value, pointsBack + points) - credited;
  const lastChange = Math.max(0, ...[...order.taxDocuments, ...order.refunds].map(({ at }) => at));
  const refund = { id: '', items, reason, undelivered, amount: 0, points, at: lastChange + 1 };
  const repriced =
    adjustmentOf(order) - adjustmentOf({ ...order, refunds: [...order.refunds, refund] });
  return { points, amount: Math.max(0, credit + repriced - Math.max(0, balanceDue(order))) };
}

/** Why money is owed back that no refund has covered: as a rule, it was recorded after them. */
export function causeOfExcess(order: Order): string {
  if (amountReceived(order) > order.payable) return 'Paid more than was due';
  if (order.status === 'Cancelled') return 'Order cancelled';
  const causes = order.refunds.filter(({ items }) => items.length > 0).map(({ reason }) => reason);
  return `For: ${[...new Set(causes)].join('; ')}.`;
}

/** All the points, and the money received so far. What is recorded later is owed then. */
export function refundOnCancellation(order: Order): { amount: Paise; points: number } {
  return { amount: Math.max(0, amountHeld(order)), points: order.pointsUsed };
}

export function paisePerPointEarned(rupeesPerPoint: number): Paise {
  return Math.max(1, Math.round(rupeesPerPoint * 100));
}

/** For the goods that are kept: not those refunded already, nor `givenUp`. */
export function pointsEarnedOnDelivery(
  order: Order,
  rupeesPerPoint: number,
  givenUp: readonly LineQuantity[] = [],
): number {
  const kept = order.totals.total - refundedValue(order) - valueToRefund(order, givenUp);
  return Math.floor(kept / paisePerPointEarned(rupeesPerPoint));
}

/** The points that these goods earned, which go when they are refunded. */
export function pointsEarnedBy(order: Order, items: readonly LineQuantity[]): number {
  const kept = order.totals.total - refundedValue(order);
  return proportion(order.pointsEarned, valueToRefund(order, items), kept);
}
