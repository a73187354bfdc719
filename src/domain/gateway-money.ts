// Money that came through the gateway, and its way back.
import { sumOf, type Paise } from './money.ts';
import type { GatewayRefund, Refund } from './order-entries.ts';
import type { Order } from './order.ts';

type Part = Pick<GatewayRefund, 'refund' | 'payment' | 'amount'>;

const amountOf = (parts: readonly { amount: Paise }[]): Paise => sumOf(parts, (it) => it.amount);

export function gatewayRefundsIn(
  order: Pick<Order, 'gatewayRefunds'>,
  state: GatewayRefund['state'],
): GatewayRefund[] {
  return (order.gatewayRefunds ?? []).filter((each) => each.state === state);
}

export function gatewayRefunded(
  order: Pick<Order, 'gatewayRefunds'>,
  state: GatewayRefund['state'],
): Paise {
  return amountOf(gatewayRefundsIn(order, state));
}

/** What is left of each of the gateway's payments, the latest first. */
function refundable({ payments, gatewayRefunds = [] }: Order): Omit<Part, 'refund'>[] {
  return payments
    .flatMap(({ gateway, reference: payment, amount }) => {
      if (!gateway || payment === null) return [];
      const back = amountOf(gatewayRefunds.filter((each) => each.payment === payment));
      return { payment, amount: Math.max(0, amount - back) };
    })
    .reverse();
}

/** The most that can still go back through the gateway. */
export function heldByGateway(order: Order): Paise {
  return amountOf(refundable(order));
}

export function heldOfPayment(order: Order, payment: string): Paise {
  return amountOf(refundable(order).filter((each) => each.payment === payment));
}

/** Draws those of these refunds that have no part yet on the gateway's payments, as far as they go. */
export function drawOnGateway(
  order: Order,
  refunds: readonly Pick<Refund, 'id' | 'amount'>[],
): Part[] {
  const sources = refundable(order);
  const parts: Part[] = [];
  for (const { id, amount: whole } of refunds) {
    if (order.gatewayRefunds?.some(({ refund }) => refund === id)) continue;
    let wanted = whole;
    for (const source of sources) {
      const amount = Math.min(wanted, source.amount);
      if (amount <= 0) continue;
      parts.push({ refund: id, payment: source.payment, amount });
      source.amount -= amount;
      wanted -= amount;
    }
  }
  return parts;
}

/** These new refunds, less what the gateway pays of them. Those that it pays in full are left out. */
export function leftToPayByHand(order: Order, refunds: readonly Refund[]): Refund[] {
  const parts = [...(order.gatewayRefunds ?? []), ...drawOnGateway(order, refunds)];
  return refunds
    .map((each) => ({
      ...each,
      amount: each.amount - amountOf(parts.filter(({ refund }) => refund === each.id)),
    }))
    .filter(({ amount }) => amount > 0);
}

/** Whether the gateway has yet to pay a part of this refund, or failed to. */
export function isUnderWay(order: Pick<Order, 'gatewayRefunds'>, refundId: string): boolean {
  return (order.gatewayRefunds ?? []).some(
    ({ refund, state }) => refund === refundId && (state === 'pending' || state === 'failed'),
  );
}

/** Of the refunds that sellers' steps recorded, what an operator has yet to pay through the bank. */
export function refundsToPay({ refunds }: Pick<Order, 'refunds'>): Paise {
  return sumOf(refunds, ({ toPay = 0 }) => toPay);
}

/** What has been refunded, without what is still under way. */
export function amountPaidBack(order: Pick<Order, 'refunds' | 'gatewayRefunds'>): Paise {
  const waiting = gatewayRefunded(order, 'pending') + gatewayRefunded(order, 'failed');
  return amountOf(order.refunds) - waiting - refundsToPay(order);
}
