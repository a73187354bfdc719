// An order from its seller's side: what is to be done next, and by when.
import { describeCredit } from './credit.ts';
import { addBusinessDays, DAY, isoDate } from './dates.ts';
import { daysBetween, expectedDay, openLines, quotedArrival } from './delivery-dates.ts';
import { formatRupees } from './money.ts';
import { isClosed, type Order, type OrderLine } from './order.ts';
import { extraLeadDays, SHIPPING } from './policy.ts';
import { balanceDue, isDelivered, unshippedItems } from './settlement.ts';

export const STAGES = {
  accept: 'To accept',
  ship: 'To ship',
  transit: 'In transit',
  delivered: 'Delivered',
  cancelled: 'Cancelled',
} as const;
export type Stage = keyof typeof STAGES;

export function stageOf(order: Order): Stage {
  const { status, shipments } = order;
  if (isClosed(status)) return status === 'Delivered' ? 'delivered' : 'cancelled';
  if (status === 'OnHold') return 'accept';
  // A seller site moves an order on without recording a shipment.
  if (status === 'Shipped' && shipments.length === 0) return 'transit';
  return unshippedItems(order).length > 0 ? 'ship' : 'transit';
}

export function isInTransit({ status, shipments }: Order): boolean {
  return status === 'Shipped' && !shipments.every(isDelivered);
}

/** What the quickest usual delivery leaves for the road. */
const TRANSIT_DAYS = SHIPPING.standardDays.min - SHIPPING.processingDays.max;

function usualDispatch(line: OrderLine, placedAt: number): number {
  const quoted = quotedArrival(line, placedAt);
  if (quoted !== null) return quoted - TRANSIT_DAYS * DAY;
  const start = placedAt + extraLeadDays(line.leadDays) * DAY;
  return addBusinessDays(start, SHIPPING.processingDays.max);
}

function lineDeadline(line: OrderLine, placedAt: number, promised: string | null): string {
  const usual = usualDispatch(line, placedAt);
  const moved = promised ? daysBetween(expectedDay(line, placedAt), promised) : 0;
  return isoDate(Math.max(placedAt, usual + moved * DAY));
}

/** The day by which the next goods must leave. A promised date moves it as far as the delivery. */
export function dispatchBy(order: Order): string | null {
  if (!['accept', 'ship'].includes(stageOf(order))) return null;
  const promised = new Map(openLines(order).map((open) => [open.line, open.promised]));
  const days = unshippedItems(order).map(({ line }) =>
    lineDeadline(order.lines[line]!, order.placedAt, promised.get(line) ?? null),
  );
  return days.sort()[0] ?? null;
}

export const PAYMENT_STANDINGS = {
  paid: 'Paid',
  unpaid: 'Not paid yet',
  cod: 'Cash on Delivery',
  credit: 'On credit',
  refund: 'Refund due',
  none: 'Nothing due',
} as const;
export type PaymentStanding = keyof typeof PAYMENT_STANDINGS;

export function paymentStanding(order: Order): PaymentStanding {
  if (balanceDue(order) < 0) return 'refund';
  if (order.status === 'Cancelled') return 'none';
  if (balanceDue(order) === 0) return 'paid';
  const method = order.payment?.method;
  return method === 'cod' || method === 'credit' ? method : 'unpaid';
}

export function describePayment(order: Order): string {
  const standing = paymentStanding(order);
  const due = balanceDue(order);
  if (due < 0) return `${PAYMENT_STANDINGS.refund}: ${formatRupees(-due)} to the buyer`;
  const terms = standing === 'credit' && order.credit ? `, ${describeCredit(order.credit)}` : '';
  return PAYMENT_STANDINGS[standing] + (due > 0 ? `: ${formatRupees(due)} due${terms}` : '');
}
