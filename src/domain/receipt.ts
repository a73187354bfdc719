import {
  DAMAGE_REASONS,
  endedInRefusal,
  isCredited,
  isShortage,
  quantityIn,
  type ReturnReason,
} from './cases.ts';
import { valueOfUnits } from './line-value.ts';
import { formatCount, sumOf, type Paise } from './money.ts';
import type { Shipment } from './order-entries.ts';
import { isClosed, isGoods, type Order } from './order.ts';
import { Refusal } from './refusal.ts';

/** One line of a shipment as the receiver counted it. The three add up to what was shipped. */
export interface Count {
  line: number;
  /** In good order. */
  received: number;
  short: number;
  damaged: number;
}

/** A later receipt for the same shipment corrects an earlier one, which stays in the history. */
export interface Receipt {
  id: string;
  /** The office gives it. One from before there were series has none. */
  number?: string;
  /** As an order's. */
  edition?: string;
  shipmentId: string;
  /** The receiver. */
  name: string;
  note: string | null;
  /** When the marketplace got it. */
  at: number;
  /** Earlier than that, if it waited offline. Read it with `timeOfCount`: an old one has none. */
  countedAt?: number;
  items: Count[];
}

export interface ReceivedLine {
  ordered: number;
  shipped: number;
  received: number;
  short: number;
  damaged: number;
  /** Shipped, in shipments that have no receipt yet. */
  uncounted: number;
  /** Of the short and the damaged: refunded or replaced since. */
  madeGood: number;
  /** Other pieces that were refunded or replaced. */
  givenBack: number;
}

export function receiptOf(order: Pick<Order, 'receipts'>, shipmentId: string): Receipt | undefined {
  return order.receipts.findLast((receipt) => receipt.shipmentId === shipmentId);
}

export function timeOfCount({ at, countedAt }: Receipt): number {
  return countedAt ?? at;
}

/** A desk's clock is believed only between the dispatch and now. */
export function believedCountTime(
  order: Order,
  shipmentId: string,
  given: number,
  now: number,
): number {
  const shippedAt = order.shipments.find(({ id }) => id === shipmentId)?.shippedAt ?? now;
  return Math.min(Math.max(Math.round(given), shippedAt), now);
}

/**
 * When the seller marked it delivered, or until then when its first receipt reached the marketplace,
 * so that time offline uses up no claim's window. Closing an order gives up what was never marked,
 * and a receipt by which all is short shows no arrival.
 */
export function arrivedAt(order: Order, { id, deliveredAt }: Shipment): number | null {
  if (deliveredAt !== null || isClosed(order.status)) return deliveredAt;
  const someCame = receiptOf(order, id)?.items.some(
    ({ line, received, damaged }) =>
      received + damaged > 0 && order.lines[line] && isGoods(order.lines[line]),
  );
  return someCame ? order.receipts.find(({ shipmentId }) => shipmentId === id)!.at : null;
}

export function arrivedShipments(order: Order): Shipment[] {
  return order.shipments.filter((shipment) => arrivedAt(order, shipment) !== null);
}

/** By line; empty until the shipment is counted. */
export function countedIn(order: Order, shipmentId: string): Map<number, Count> {
  return new Map(receiptOf(order, shipmentId)?.items.map((count) => [count.line, count]));
}

/** A shipment's lines, given what is short or damaged. Pieces that are being returned did arrive. */
export function countsOf(
  order: Order,
  shipmentId: string,
  faults: readonly Omit<Count, 'received'>[],
): Count[] {
  const shipment = order.shipments.find(({ id }) => id === shipmentId);
  if (!shipment) throw new Refusal('not-found', 'There is no such shipment.');
  const byLine = new Map(faults.map((fault) => [fault.line, fault]));
  const ofArrived = order.cases.filter(
    (each) => !endedInRefusal(each) && !isShortage(each) && !isCredited(each),
  );
  const counts = shipment.items.map(({ line, quantity }) => {
    const { short = 0, damaged = 0 } = byLine.get(line) ?? {};
    byLine.delete(line);
    const name = order.lines[line]?.name;
    if (short + damaged > 0 && order.lines[line]?.kind === 'freight')
      throw new Refusal('invalid', 'Freight cannot be short or damaged.');
    if (short + damaged > quantity)
      throw new Refusal('invalid', `Only ${formatCount(quantity)} of ${name} were shipped.`);
    const arrived = quantityIn(ofArrived, shipment.id, line);
    if (short > 0 && short + arrived > quantity) {
      throw new Refusal(
        'invalid',
        `A return or claim says that ${formatCount(arrived)} of ${name} arrived, so ${formatCount(short)} cannot be short.`,
      );
    }
    return { line, short, damaged, received: quantity - short - damaged };
  });
  if (byLine.size > 0) throw new Refusal('invalid', 'One of these lines is not in this shipment.');
  return counts;
}

/** A fault is made good by a case about that fault. Other returns are of the good pieces, while those last. */
function madeGoodOf(order: Order, { id, deliveredAt }: Shipment, count: Count): number {
  const { line, received, short, damaged } = count;
  // Closing an order refunds the whole of a shipment that was never delivered.
  if (deliveredAt === null) return isClosed(order.status) ? short + damaged : 0;
  const settled = order.cases.filter(({ state }) => state === 'Refunded' || state === 'Replaced');
  const ofDamage = settled.filter(({ reason }) => DAMAGE_REASONS.includes(reason as ReturnReason));
  const named =
    Math.min(short, quantityIn(settled.filter(isShortage), id, line)) +
    Math.min(damaged, quantityIn(ofDamage, id, line));
  const credited = quantityIn(settled.filter(isCredited), id, line);
  return Math.max(
    Math.min(short + damaged, named + credited),
    quantityIn(settled, id, line) - received,
  );
}

/** How many of a shipment's line were counted short or damaged, and have not been made good. */
export function openFaults(order: Order, shipment: Shipment, line: number): number {
  const count = receiptOf(order, shipment.id)?.items.find((each) => each.line === line);
  return count ? Math.max(0, count.short + count.damaged - madeGoodOf(order, shipment, count)) : 0;
}

/** Ordered, shipped and received quantities, one entry for each of the order's lines. */
export function receivedLines(order: Order): ReceivedLine[] {
  const lines = order.lines.map(({ quantity }) => ({
    ordered: quantity,
    shipped: 0,
    received: 0,
    short: 0,
    damaged: 0,
    uncounted: 0,
    madeGood: 0,
    givenBack: 0,
  }));
  const add = (line: number, part: keyof ReceivedLine, quantity: number): void => {
    if (lines[line]) lines[line][part] += quantity;
  };
  for (const shipment of order.shipments) {
    const receipt = receiptOf(order, shipment.id);
    for (const { line, quantity } of shipment.items) {
      add(line, 'shipped', quantity);
      if (!receipt) add(line, 'uncounted', quantity);
    }
    for (const count of receipt?.items ?? []) {
      for (const part of ['received', 'short', 'damaged'] as const)
        add(count.line, part, count[part]);
      const madeGood = madeGoodOf(order, shipment, count);
      add(count.line, 'madeGood', madeGood);
      add(count.line, 'givenBack', -madeGood);
    }
  }
  const replaced = order.cases.flatMap(({ state, goods }) =>
    state === 'Replaced' && goods ? goods : [],
  );
  for (const { line, quantity } of [
    ...order.refunds.flatMap((refund) => refund.items),
    ...replaced,
  ])
    add(line, 'givenBack', quantity);
  return lines;
}

/** Shipped, but neither received in good order nor made good. */
export function differenceOf({ short, damaged, madeGood }: ReceivedLine): number {
  return Math.max(0, short + damaged - madeGood);
}

export type ReceivedValues = Record<
  'ordered' | 'shipped' | 'received' | 'uncounted' | 'difference',
  Paise
>;

/** At the order's prices, with GST. */
export function receivedValues(order: Order): ReceivedValues {
  const priced = receivedLines(order).map((counts, line) => ({
    ...counts,
    difference: differenceOf(counts),
    line: order.lines[line]!,
  }));
  const value = (part: keyof ReceivedValues): Paise =>
    sumOf(priced, (counts) => valueOfUnits(counts.line, counts[part]));
  return {
    ordered: value('ordered'),
    shipped: value('shipped'),
    received: value('received'),
    uncounted: value('uncounted'),
    difference: value('difference'),
  };
}

/** `18 received, 2 damaged`. */
export function describeCounts(items: readonly Count[]): string {
  return (['received', 'short', 'damaged'] as const)
    .map((part) => ({ part, quantity: sumOf(items, (item) => item[part]) }))
    .filter(({ part, quantity }) => quantity > 0 || part === 'received')
    .map(({ part, quantity }) => `${formatCount(quantity)} ${part}`)
    .join(', ');
}
