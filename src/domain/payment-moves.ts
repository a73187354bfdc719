// What the marketplace may do about an order's money. The state itself follows from the records.
import { HOUR } from './dates.ts';
import { gatewayRefunded } from './gateway-money.ts';
import type { MarketplaceSettings } from './marketplace.ts';
import type { Actor } from './order-moves.ts';
import type { Order } from './order.ts';
import { isTransfer, paymentStatus, type PaymentStatus } from './payment.ts';
import { Refusal } from './refusal.ts';
import { balanceDue, unconfirmedCash } from './settlement.ts';

interface PaymentMove {
  by: Actor;
  from: readonly PaymentStatus[] | 'any';
  guard?: (order: Order) => boolean;
  refusal: string;
}

const PAYMENT_MOVES = {
  // Money that has arrived is recorded whatever was expected, so that it can be refunded.
  record: { by: 'operator', from: 'any', refusal: 'No payment can be recorded on' },
  confirmCash: {
    by: 'operator',
    from: 'any',
    guard: (order) => unconfirmedCash(order) > 0,
    refusal: 'No cash waits to be confirmed on',
  },
  refundExcess: {
    by: 'operator',
    from: ['Refund due'],
    guard: (order) => balanceDue(order) < 0 || gatewayRefunded(order, 'failed') > 0,
    refusal: 'No more than is due has been recorded as paid on',
  },
  lapse: {
    by: 'office',
    from: ['Payment due'],
    // An order from before the office holds no stock while OnHold, and was given no deadline.
    guard: ({ status, stockTaken, neverLapses, payment, payments, paymentReference }) =>
      status === 'OnHold' &&
      stockTaken === true &&
      !neverLapses &&
      (isTransfer(payment?.method) || payment?.method === 'card') &&
      payments.length === 0 &&
      paymentReference === null,
    refusal: 'No payment can lapse on',
  },
} satisfies Record<string, PaymentMove>;
type PaymentMoveName = keyof typeof PAYMENT_MOVES;

function isAllowed(order: Order, name: PaymentMoveName, actor: Actor): boolean {
  const { by, from, guard }: PaymentMove = PAYMENT_MOVES[name];
  return (
    by === actor &&
    (from === 'any' || from.includes(paymentStatus(order))) &&
    (guard?.(order) ?? true)
  );
}

export function checkPaymentMove(order: Order, name: PaymentMoveName, by: Actor): void {
  if (!isAllowed(order, name, by))
    throw new Refusal('conflict', `${PAYMENT_MOVES[name].refusal} ${order.poNumber}.`);
}

/** When the order is cancelled unless it is paid or its reference given. Null if it never is. */
export function paymentDeadline(
  order: Order,
  { paymentLapseHours }: Pick<MarketplaceSettings, 'paymentLapseHours'>,
): number | null {
  return isAllowed(order, 'lapse', 'office') ? order.placedAt + paymentLapseHours * HOUR : null;
}
