// A refund is stored as pending first, and only a later piece of work asks the gateway for it.
import { drawOnGateway, heldByGateway } from '../../domain/gateway-money.ts';
import { sumOf } from '../../domain/money.ts';
import type { GatewayRefund } from '../../domain/order-entries.ts';
import { balanceDue, causeOfExcess, unconfirmedMoney } from '../../domain/settlement.ts';
import { pathOfOrder } from '../../marketplace/after-sales-updates.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { readOrderOnce } from '../../marketplace/stored-orders.ts';
import type { Observer } from '../core/observers.ts';
import { GatewayRefusal } from '../core/razorpay.ts';
import type { Work } from '../core/work.ts';
import { append, gatewayOf, ordersOf, WAITING, type CheckoutPlace } from './records.ts';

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

async function stateAtGateway(
  work: Work,
  { companyId, checkoutId }: CheckoutPlace,
  { payment, amount }: GatewayRefund,
  reference: string,
): Promise<Pick<GatewayRefund, 'state' | 'problem'>> {
  const gateway = gatewayOf(work);
  const known = await gateway.findRefund(payment, reference);
  if (known) return { state: known.status };
  try {
    const notes = { companyId, checkoutId };
    return { state: (await gateway.refund(payment, { reference, amount, notes })).status };
  } catch (error) {
    if (!(error instanceof GatewayRefusal)) throw error;
    // Another try may have made it meanwhile, and an operator must not pay it again.
    const made = await gateway.findRefund(payment, reference);
    return made ? { state: made.status } : { state: 'failed', problem: error.reason };
  }
}

/**
 * Makes or asks about the pending refunds, and a processed one that a webhook `named`, as a bank can
 * still turn it down. Tells whether any stays pending.
 */
export async function followRefunds(
  work: Work,
  place: CheckoutPlace,
  named?: string,
): Promise<boolean> {
  let waits = false;
  for (const { id: orderId, gatewayRefunds = [] } of await ordersOf(work, place)) {
    for (const part of gatewayRefunds) {
      const reference = `${orderId}_${part.id}`;
      if (part.state !== 'pending' && !(part.state === 'processed' && reference === named))
        continue;
      const { state, problem = null } = await stateAtGateway(work, place, part, reference);
      waits ||= state === 'pending';
      if (state === part.state) continue;
      const path = `${pathOfOrder({ ...place, orderId })}/gatewayRefunds/${part.id}`;
      work.write({ [`${path}/state`]: state, [`${path}/problem`]: problem });
    }
  }
  return waits;
}
