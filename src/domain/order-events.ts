import { amendmentEvents } from './amendments/events.ts';
import { APPROVAL_STATES } from './approval.ts';
import { refundCause } from './case-refund.ts';
import { stepLabel } from './case-status.ts';
import { caseName, reasonLabel } from './cases.ts';
import { deliveryEvents } from './delivery-events.ts';
import { documentEvents } from './invoices/events.ts';
import { isUnderWay } from './gateway-money.ts';
import { countOf, formatRupees } from './money.ts';
import type { Payment, Refund } from './order-entries.ts';
import type { Order, OrderStatus } from './order.ts';
import { describeCounts, timeOfCount } from './receipt.ts';

export interface OrderEvent {
  id: string;
  at: number;
  title: string;
  detail: string | null;
  /** The company's own doing, so no news to it. */
  byBuyer?: true;
}

// Shipments tell of the dispatch themselves.
const STATUS_EVENTS: Partial<Record<OrderStatus, string>> = {
  Pending: 'Order accepted',
  ReadyToShip: 'Ready to ship',
  Delivered: 'Order delivered',
  Cancelled: 'Order cancelled',
};

/** `₹1,200.00 and 35 points refunded`. */
export function describeRefund(
  { id, amount, points, setOff, toPay }: Refund,
  order: Pick<Order, 'gatewayRefunds'>,
): string {
  if (setOff) return `Credit of ${formatRupees(amount)} set off`;
  const parts = [amount > 0 && formatRupees(amount), points > 0 && countOf(points, 'point')].filter(
    Boolean,
  );
  if (toPay || isUnderWay(order, id)) return `Refund of ${parts.join(' and ')} pending`;
  return parts.length > 0 ? `${parts.join(' and ')} refunded` : 'Taken off the amount due';
}

const CHARGEBACK_EVENTS = { open: 'raised', won: 'turned down', lost: 'upheld', closed: 'closed' };

const APPROVAL_EVENTS = { ...APPROVAL_STATES, requested: 'Sent for approval' };

function teamEvents({ approvalSteps, receipts, shipments, placedAt }: Order): OrderEvent[] {
  const steps = approvalSteps.map(({ kind, name, comment, at }, index) => ({
    id: `approval/${index}`,
    // An approval that places the order is timed by the database, a moment after the office's clock.
    at: Math.min(at, placedAt),
    title: `${APPROVAL_EVENTS[kind]} by ${name}`,
    detail: comment,
  }));
  const counts = receipts.map((receipt) => {
    const { id, shipmentId, name, note, items, number } = receipt;
    return {
      id: `receipt/${id}`,
      at: timeOfCount(receipt),
      title: `Shipment ${shipments.findIndex((each) => each.id === shipmentId) + 1} counted by ${name}`,
      detail: [number, describeCounts(items), note].filter(Boolean).join('. '),
    };
  });
  return [...steps, ...counts].map((event) => ({ ...event, byBuyer: true }));
}

function paymentEvent(payment: Payment): OrderEvent {
  const { id, at, amount, tds = 0, reference, run, setOff, unconfirmed } = payment;
  const paid = formatRupees(amount - tds);
  const deducted = tds > 0 && `TDS of ${formatRupees(tds)}`;
  const detail = [run, !setOff && reference, deducted].filter(Boolean).join(', ') || null;
  if (!run || !(setOff || unconfirmed))
    return { id: `payment/${id}`, at, title: `Payment of ${paid} received`, detail };
  const title = setOff ? `Credit of ${paid} set against it` : `Payment of ${paid} sent`;
  return { id: `sent/${id}`, at, title, detail, byBuyer: true };
}

/** All that has happened to an order, oldest first. Of events at one time, the cause comes first. */
export function orderEvents(order: Order): OrderEvent[] {
  const events: OrderEvent[] = [
    ...teamEvents(order),
    {
      id: 'placed',
      at: order.placedAt,
      title: 'Order placed',
      detail: order.placedBy.name,
      byBuyer: true,
    },
    ...order.amendments.flatMap(amendmentEvents),
  ];
  const add = (id: string, at: number, title: string, detail: string | null = null) =>
    events.push({ id, at, title, detail });

  if (order.cancellation) {
    const { at, reason } = order.cancellation;
    events.push({
      id: 'cancellation',
      at,
      title: 'Cancellation requested',
      detail: reason,
      byBuyer: true,
    });
  }
  for (const { id, status, at, note } of order.history) {
    const title = STATUS_EVENTS[status];
    const earned = status === 'Delivered' && order.pointsEarned > 0 && order.refunds.length === 0;
    if (title)
      add(
        `status/${id}`,
        at,
        title,
        earned ? `${countOf(order.pointsEarned, 'point')} earned` : note,
      );
  }
  for (const [index, shipment] of order.shipments.entries()) {
    const { id, shippedAt, deliveredAt, carrier, trackingNumber } = shipment;
    add(
      `shipped/${id}`,
      shippedAt,
      `Shipment ${index + 1} dispatched`,
      `${carrier} ${trackingNumber}`,
    );
    const completesOrder = order.history.some(
      ({ status, at }) => status === 'Delivered' && at === deliveredAt,
    );
    if (deliveredAt !== null && !completesOrder)
      add(`delivered/${id}`, deliveredAt, `Shipment ${index + 1} delivered`);
  }
  events.push(...deliveryEvents(order), ...documentEvents(order));
  for (const each of order.cases) {
    const name = caseName(each);
    events.push({
      id: each.id,
      at: each.requestedAt,
      title: `${name} ${each.bySeller ? 'given' : 'requested'}`,
      detail: reasonLabel(each),
      ...(!each.bySeller && { byBuyer: true }),
    });
    for (const { id, at, state, note } of each.steps)
      events.push({
        id: `${each.id}/${id}`,
        at,
        title: `${name}: ${stepLabel(order, each, state).toLowerCase()}`,
        detail: note,
        ...((state === 'Appealed' || state === 'Withdrawn') && { byBuyer: true }),
      });
  }
  events.push(...order.payments.map(paymentEvent));
  for (const refund of order.refunds)
    add(
      `refund/${refund.id}`,
      refund.at,
      describeRefund(refund, order),
      refundCause(order, refund),
    );
  for (const { id, at, amount, state } of order.chargebacks ?? [])
    add(
      `chargeback/${id}/${state}`,
      at,
      `Chargeback of ${formatRupees(amount)} ${CHARGEBACK_EVENTS[state]}`,
    );

  return events.sort((a, b) => a.at - b.at);
}
