// A refund is stored as pending first, and only a later piece of work asks the gateway for it.
import { drawOnGateway, heldByGateway } from '../../domain/gateway-money.ts';
import { sumOf } from '../../domain/money.ts';
import type { GatewayRefund } from '../../domain/order-entries.ts';
import type { Order } from '../../domain/order.ts';
import { balanceDue, causeOfExcess, unconfirmedMoney } from '../../domain/settlement.ts';
import { pathOfOrder } from '../../marketplace/after-sales-updates.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { readOrderOnce } from '../../marketplace/stored-orders.ts';
import type { Observer } from '../core/observers.ts';
import { GatewayRefusal } from '../core/razorpay.ts';
import type { Work } from '../core/work.ts';
import { append, gatewayOf, ordersOf, WAITING, type CheckoutPlace } from './records.ts';
import {
  disputeState,
  enterReversals,
  referenceOf,
  refundFor,
  type PaymentNews,
} from './reversals.ts';

/** Sends new refunds back the way their money came, and refunds what the gateway took too much. */
export const refundThroughGateway: Observer = {
  root: 'Company',
  nodes: [ORDERS],
  async observe({ ownerId: companyId, key: orderId, before, after }, work) {
    const order = readOrderOnce(orderId, after)?.order;
    if (!order || heldByGateway(order) === 0) return;
    const path = pathOfOrder({ companyId, orderId });
    const earlier = readOrderOnce(orderId, before)?.order.refunds ?? order.refunds;
    const refunds = order.refunds
      .filter(({ id, setOff }) => !setOff && !earlier.some((each) => each.id === id))
      .map(({ id, amount }) => ({ id, amount }));

    const left = heldByGateway(order) - sumOf(drawOnGateway(order, refunds), (it) => it.amount);
    // Money that nobody has seen arrive makes no excess yet.
    const amount = Math.min(left, -balanceDue(order) - unconfirmedMoney(order));
    if (amount > 0) {
      const excess = { amount, points: 0, reason: causeOfExcess(order), at: SERVER_TIME };
      refunds.push({ id: await append(work, `${path}/refunds`, excess), amount });
    }
    for (const part of drawOnGateway(order, refunds)) {
      await append(work, `${path}/gatewayRefunds`, { ...part, state: 'pending' });
      work.write({ [`${WAITING}/${order.checkoutId}`]: companyId });
    }
  },
};

type Outcome = Pick<GatewayRefund, 'state' | 'problem'>;

async function send(
  work: Work,
  { companyId, checkoutId }: CheckoutPlace,
  { payment, amount }: GatewayRefund,
  reference: string,
): Promise<Outcome> {
  const gateway = gatewayOf(work);
  try {
    const notes = { companyId, checkoutId };
    return { state: (await gateway.refund(payment, { reference, amount, notes })).status };
  } catch (error) {
    if (!(error instanceof GatewayRefusal)) throw error;
    // Another try may have made it meanwhile, and an operator must not pay it again.
    const made = (await gateway.refundsOf(payment)).find(({ receipt }) => receipt === reference);
    return made ? { state: made.status } : { state: 'failed', problem: error.reason };
  }
}

async function partsOf(work: Work, place: CheckoutPlace): Promise<[Order, GatewayRefund][]> {
  return (await ordersOf(work, place)).flatMap((order) =>
    (order.gatewayRefunds ?? []).map((part): [Order, GatewayRefund] => [order, part]),
  );
}

async function followPayment(work: Work, news: PaymentNews): Promise<void> {
  const parts = async () =>
    (await partsOf(work, news)).filter(([, { payment }]) => payment === news.payment);
  function note(order: Order, part: GatewayRefund, { state, problem }: Outcome): void {
    if (state === part.state) return;
    const path = `${pathOfOrder({ ...news, orderId: order.id })}/gatewayRefunds/${part.id}`;
    work.write({ [`${path}/state`]: state, [`${path}/problem`]: problem ?? null });
  }

  for (const [order, part] of await parts()) {
    const known = refundFor(news, order, part);
    // A bank can still turn down one that is processed.
    if (known && (part.state === 'pending' || part.state === 'processed'))
      note(order, part, { state: known.status });
  }
  await enterReversals(work, news);
  // The buyer's bank may yet take the same money back.
  if (news.disputes.some((each) => disputeState(each) === 'open')) return;
  for (const [order, part] of await parts())
    if (part.state === 'pending' && !part.outside && !refundFor(news, order, part))
      note(order, part, await send(work, news, part, referenceOf(order, part)));
}

/**
 * Asks about the payment that is `named` and those with a pending refund, and only then sends what
 * is still to be sent. Tells whether any refund stays pending.
 */
export async function followRefunds(
  work: Work,
  place: CheckoutPlace,
  named?: string,
): Promise<boolean> {
  const pending = async () =>
    (await partsOf(work, place)).flatMap(([, it]) => (it.state === 'pending' ? it.payment : []));
  const payments = new Set(await pending());
  const paid = (await ordersOf(work, place)).flatMap((order) => order.payments);
  if (named && paid.some((it) => it.gateway && it.reference === named)) payments.add(named);
  if (payments.size === 0) return false;

  const gateway = gatewayOf(work);
  const all = await gateway.disputes();
  for (const payment of payments) {
    const refunds = await gateway.refundsOf(payment);
    const disputes = all.filter((each) => each.payment_id === payment);
    await followPayment(work, { ...place, payment, refunds, disputes });
  }
  return (await pending()).length > 0;
}
