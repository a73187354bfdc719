import { receivedSoFar } from '../../domain/delivery-dates.ts';
import { amountPaidBack } from '../../domain/gateway-money.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import type { Order, OrderLine, OrderStatus, Unsent } from '../../domain/order.ts';
import { unsuppliedCount } from '../../domain/settlement.ts';

/** The part of an order's page where delivered items are reviewed and returned. */
export const DELIVERED_ANCHOR = '#delivered';

export function lineName(line: OrderLine | undefined): string {
  return [line?.name, line?.size && `Size ${line.size}`].filter(Boolean).join(', ');
}

export const STATUS_LABELS: Readonly<Record<OrderStatus, string>> = {
  OnHold: 'On Hold',
  Pending: 'Pending',
  ReadyToShip: 'Ready To Ship',
  Shipped: 'Shipped',
  Delivered: 'Delivered',
  Cancelled: 'Cancelled',
};

type Progress = OrderStatus | 'receipt-waiting' | 'part-received' | 'received';

const STATUS_DESCRIPTIONS: Readonly<Record<Progress, string>> = {
  OnHold: 'Placed, and waiting for the seller to accept it.',
  Pending: 'The seller has accepted it and is preparing it.',
  ReadyToShip: 'Packed, and waiting for the carrier.',
  Shipped: 'On its way to you.',
  'receipt-waiting': 'Your goods receipt is waiting to be sent. The seller does not have it yet.',
  'part-received': 'Some of the goods were received at your site. The rest is still to come.',
  received: 'The goods were received at your site. The seller has yet to mark them delivered.',
  Delivered: 'Delivered to your site.',
  Cancelled: 'This order was cancelled.',
};

/** An order that was closed short is Delivered too, and must not read as if all of it came. */
export function statusDescription(order: Order, isReceiptWaiting = false): string {
  const { status, refunds } = order;
  const missing = unsuppliedCount({ refunds });
  const refunded = amountPaidBack(order);
  const received = receivedSoFar(order);
  const progress = received && isReceiptWaiting ? 'receipt-waiting' : (received ?? status);
  const state =
    status === 'Delivered' && missing > 0
      ? `Partly delivered, with ${countOf(missing, 'item')} not supplied.`
      : STATUS_DESCRIPTIONS[progress];
  return refunded > 0 ? `${state} ${formatRupees(refunded)} refunded.` : state;
}

export const UNSENT_LABELS: Readonly<Record<Unsent['state'], string>> = {
  waiting: 'Waiting to be sent',
  'needs-decision': 'Needs your decision',
  refused: 'Refused',
};

export function unsentDescription({ state, reason }: Unsent): string {
  return state === 'waiting' || reason === null
    ? 'Saved on this computer. The marketplace does not have it yet.'
    : reason;
}
