import { isDeepStrictEqual } from 'node:util';
import type { gatewayCommands } from '../../domain/commands/gateway.ts';
import { sumOf } from '../../domain/money.ts';
import { PAYMENT_LABELS } from '../../domain/order.ts';
import { limitProblem } from '../../domain/payment-limits.ts';
import { dueOnline } from '../../domain/payment.ts';
import { Refusal } from '../../domain/refusal.ts';
import { memberOrder } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import { orderIdOf } from '../../marketplace/checkout-record.ts';
import { followLinks, openLink, takeIn } from './links.ts';
import { reconcile } from './reconcile.ts';
import { gatewayOf, linksOf, ordersOf } from './records.ts';

export const gatewayHandlers: OfficeHandlers<typeof gatewayCommands> = {
  async 'payments.start'({ orderIds, ...place }, work) {
    const { companyId, checkoutId } = place;
    await actAsMember(work, companyId);
    for (const orderId of orderIds) {
      const { order } = await memberOrder(work, { companyId, orderId });
      if (order.checkoutId !== checkoutId)
        throw new Refusal('invalid', 'One payment is for the orders of one checkout.');
      if (order.payment?.method !== 'card')
        throw new Refusal('invalid', `${order.poNumber} is not paid by ${PAYMENT_LABELS.card}.`);
    }
    const gateway = gatewayOf(work);
    const owing = async () =>
      (await ordersOf(work, place)).filter((it) => orderIds.includes(it.id) && dueOnline(it) > 0);

    // The buyer may have paid already, on a page that they closed.
    await followLinks(work, place);
    const wanted = Object.fromEntries((await owing()).map((it) => [it.id, dueOnline(it)]));
    for (const stored of await linksOf(work, checkoutId)) {
      if (!stored.isOpen || !Object.keys(stored.shares).some((id) => id in wanted)) continue;
      if (isDeepStrictEqual(stored.shares, wanted))
        return { url: (await gateway.link(stored.id)).short_url };
      // An order is on one open page at a time.
      await takeIn(work, place, stored, await gateway.cancelLink(stored.id));
    }

    const orders = await owing();
    if (orders.length === 0) return { url: null };
    const problem = limitProblem('card', sumOf(orders, dueOnline), await work.settings());
    if (problem) throw new Refusal('invalid', `${problem} Ask the help desk about the rest.`);
    return { url: await openLink(work, place, orders) };
  },

  async 'payments.check'(place, work) {
    const { companyId, checkoutId } = place;
    await actAsMember(work, companyId);
    await memberOrder(work, { companyId, orderId: orderIdOf(checkoutId, 0) });
    return { found: await reconcile(work, place) };
  },
};
