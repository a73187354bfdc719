// When an order's lines are wanted and promised. Days are `yyyy-mm-dd` in India.
import { DAY, formatLongDate, isoDate, parseIsoDate } from './dates.ts';
import { countOf } from './money.ts';
import { isClosed, type Order, type OrderLine } from './order.ts';
import { deliveryWindow } from './policy.ts';
import { arrivedShipments } from './receipt.ts';
import { isDelivered, itemsLeft } from './settlement.ts';

/** The seller's word on some lines. A line whose `day` is what it `was` is confirmed. */
export interface DeliveryPromise {
  id: string;
  items: { line: number; day: string; was: string }[];
  note: string | null;
  at: number;
}

export interface Reminder {
  /** The day on which it was sent, as an order takes one a day. */
  id: string;
  name: string;
  at: number;
  answeredAt: number | null;
}

export interface OpenLine {
  /** An index into the order's lines. */
  line: number;
  /** What has not been delivered. */
  quantity: number;
  requiredBy: string | null;
  /** Null on an order from the web storefront, for which nothing is promised. */
  promised: string | null;
  confirmed: boolean;
}

export function formatDay(day: string): string {
  return formatLongDate(parseIsoDate(day)!);
}

export function daysBetween(from: string, to: string): number {
  return (parseIsoDate(to)! - parseIsoDate(from)!) / DAY;
}

type TimedLine = Pick<OrderLine, 'path' | 'leadDays' | 'beforeGst'>;

/** A quote's lead time is calendar days to delivery, where a listing's is days to dispatch. */
export function quotedArrival({ beforeGst, leadDays }: TimedLine, time: number): number | null {
  return beforeGst === undefined || leadDays === undefined ? null : time + leadDays * DAY;
}

/** For an order at `time`: the quoted day, or the last of the range on the product's page. */
export function expectedDay(line: TimedLine, time: number): string {
  const quoted = quotedArrival(line, time);
  if (quoted !== null) return isoDate(quoted);
  return isoDate(deliveryWindow(line.path.split('/')[0]!, time, line.leadDays).to);
}

/** What is still to come. Accepting an order confirms its dates as they stand. */
export function openLines(order: Order): OpenLine[] {
  if (isClosed(order.status)) return [];
  const given = new Map(
    order.promises.flatMap(({ items }) => items.map(({ line, day }) => [line, day] as const)),
  );
  return itemsLeft(order, arrivedShipments(order)).map(({ line, quantity }) => {
    const ordered = order.lines[line]!;
    return {
      line,
      quantity,
      requiredBy: ordered.requiredBy ?? null,
      promised: order.legacy ? null : (given.get(line) ?? expectedDay(ordered, order.placedAt)),
      confirmed: !order.legacy && (given.has(line) || order.status !== 'OnHold'),
    };
  });
}

/** How much of an order that is still Shipped the buyer's receipts show to have come. */
export function receivedSoFar(order: Order): 'received' | 'part-received' | null {
  if (arrivedShipments(order).every(isDelivered)) return null;
  return openLines(order).length === 0 ? 'received' : 'part-received';
}

/** The earliest promised day of what is still to come. */
export function dueDay(order: Order): string | null {
  const days = openLines(order).flatMap(({ promised }) => promised ?? []);
  return days.sort()[0] ?? null;
}

/** From the day after the promised one. The seller owes nothing on an unsent order. */
export function isLate(order: Order, now: number): boolean {
  const due = order.unsent ? null : dueDay(order);
  return due !== null && due < isoDate(now);
}

/** `3 days late`, or null. */
export function lateness(promised: string, today: string): string | null {
  return promised < today ? `${countOf(daysBetween(promised, today), 'day')} late` : null;
}

export function requiredByProblem(day: string, now: number): string | null {
  return day < isoDate(now) ? 'The required-by date has passed.' : null;
}

export function awaitsAnswer({ reminders }: Pick<Order, 'reminders'>): boolean {
  return reminders.some(({ answeredAt }) => answeredAt === null);
}

/** Names an order's reminders in the operators' queue. */
export function reminderId(orderId: string): string {
  return `remind-${orderId}`;
}

/** Why the seller cannot be reminded now, or null. */
export function reminderProblem(order: Order, now: number): string | null {
  if (order.unsent) return 'The marketplace does not have this order yet.';
  if (order.legacy) return 'An order from the web storefront takes only seller tickets.';
  if (openLines(order).length === 0) return `Nothing of ${order.poNumber} is still to come.`;
  const earlier = order.reminders.find(({ id }) => id === isoDate(now));
  return earlier ? `${earlier.name} has reminded the seller of ${order.poNumber} today.` : null;
}
