// A payment link is the gateway's page for one amount. Its payments are recorded once each.
import { HOUR } from '../../domain/dates.ts';
import { sumOf, type Paise } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { dueOnline } from '../../domain/payment.ts';
import { pathOfOrder } from '../../marketplace/after-sales-updates.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import type { PaymentLink } from '../core/razorpay.ts';
import type { Work } from '../core/work.ts';
import {
  append,
  gatewayOf,
  LINKS,
  linksOf,
  ordersOf,
  PAYMENTS,
  WAITING,
  type CheckoutPlace,
  type StoredLink,
} from './records.ts';

const LINK_LIFE = HOUR;

/** Enters what the gateway says of a link, and tells whether that held a new payment. */
export async function takeIn(
  work: Work,
  { companyId, checkoutId }: CheckoutPlace,
  stored: StoredLink,
  link: PaymentLink,
): Promise<boolean> {
  const path = `${LINKS}/${checkoutId}/${stored.reference}`;
  const captured = (link.payments ?? []).filter(({ status }) => status === 'captured');
  const news = captured.filter(({ payment_id: id }) => !stored.recorded?.[id]);
  const shares = Object.entries(stored.shares);
  for (const { payment_id: reference, amount: paid } of news) {
    let left = paid;
    for (const [at, [orderId, share]] of shares.entries()) {
      // All of it is recorded, whatever is due by now, so that the excess is refunded.
      const amount = at === shares.length - 1 ? left : Math.min(left, share);
      left -= amount;
      const list = `${pathOfOrder({ companyId, orderId })}/payments`;
      if (amount > 0)
        await append(work, list, { amount, reference, gateway: true, at: SERVER_TIME });
    }
    work.write({
      [`${path}/recorded/${reference}`]: true,
      [`${PAYMENTS}/${reference}`]: { companyId, checkoutId },
    });
  }
  const isOpen =
    link.status === 'paid'
      ? captured.length === 0
      : !['expired', 'cancelled'].includes(link.status);
  work.write({ [`${path}/isOpen`]: isOpen });
  return news.length > 0;
}

function asksWhatIsDue({ shares }: StoredLink, orders: readonly Order[]): boolean {
  const due = new Map(orders.map((order) => [order.id, dueOnline(order)]));
  return Object.entries(shares).every(([orderId, share]) => due.get(orderId) === share);
}

/**
 * Asks about the open links, and the one that a webhook `named`. Cancels those whose amount is no
 * longer right. Tells whether a payment was found.
 */
export async function followLinks(
  work: Work,
  place: CheckoutPlace,
  named?: string,
): Promise<boolean> {
  let found = false;
  for (const stored of await linksOf(work, place.checkoutId)) {
    if (!stored.isOpen && stored.reference !== named) continue;
    const gateway = gatewayOf(work);
    let link = await gateway.link(stored.id);
    if (link.status === 'created' && !asksWhatIsDue(stored, await ordersOf(work, place)))
      link = await gateway.cancelLink(stored.id);
    found = (await takeIn(work, place, stored, link)) || found;
  }
  return found;
}

/**
 * Gives the address of a new link. Its reference follows from what is stored, so a try that ended
 * between the call and the write is continued, and nobody has seen a link that is not stored.
 */
export async function openLink(
  work: Work,
  { companyId, checkoutId }: CheckoutPlace,
  orders: readonly Order[],
): Promise<string> {
  const amount: Paise = sumOf(orders, dueOnline);
  const shares = Object.fromEntries(orders.map((order) => [order.id, dueOnline(order)]));
  const known = (await linksOf(work, checkoutId)).map(({ reference }) => reference);
  for (let turn = 1; ; turn++) {
    const reference = `${checkoutId}_${turn}_${amount}`;
    if (known.includes(reference)) continue;
    const link = await gatewayOf(work).linkFor({
      reference,
      amount,
      description: orders
        .map(({ poNumber }) => poNumber)
        .join(', ')
        .slice(0, 2048),
      notes: { companyId, checkoutId },
      expiresAt: work.now + LINK_LIFE,
    });
    if (link.status !== 'created') continue;
    work.write({
      [`${LINKS}/${checkoutId}/${reference}`]: { id: link.id, shares, isOpen: true },
      [`${WAITING}/${checkoutId}`]: companyId,
    });
    return link.short_url;
  }
}
