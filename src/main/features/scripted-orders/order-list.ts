// Orders a list without a desk: no cart and no outbox, so any number can run beside the app.
import type { PlanMethod } from '../../../domain/api/order-plan.ts';
import { priceOnTerms } from '../../../domain/billing.ts';
import { NEEDS_NEW_APPROVAL } from '../../../domain/checkout-review.ts';
import { pushKey } from '../../../domain/ids.ts';
import type { OrderTerms } from '../../../domain/order.ts';
import type { Pricing } from '../../../domain/pricing.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { reviseItems } from '../../../domain/revision.ts';
import { seenOf } from '../../../marketplace/checkout-record.ts';
import { valueOf } from '../../../marketplace/office-client.ts';
import type { ProductLookup } from '../../platform/catalogue/types.ts';
import { finderIn } from '../checkout/price-cart.ts';
import type { Buyer } from './buyer.ts';
import { readPart, type Part } from './earlier-parts.ts';

export interface Ordering {
  buyer: Buyer;
  method: PlanMethod;
  products: Pick<ProductLookup, 'refresh' | 'find'>;
}

/** Places one checkout, or asks for its approval where the office says that it needs one. */
export async function orderPart(
  { buyer, method, products }: Ordering,
  checkoutId: string,
  { terms, pricing }: { terms: Omit<OrderTerms, 'placedBy' | 'payment'>; pricing: Pricing },
): Promise<Part> {
  const { companyId, marketplace } = buyer;
  const { orders, payable, totals } = pricing;
  const seen = seenOf({ id: checkoutId, companyId, terms, orders }, []);
  const payment = { method, upiId: null, card: null };
  const input = { ...seen, payment, points: 0, payable };
  const placing = await marketplace.office.ask({ id: pushKey(), name: 'checkout.place', input });
  if (placing.status === 'changed' && placing.needsApproval) {
    const request = { ...seen, payment, total: totals.total, note: null, follows: null };
    await marketplace.office.run('approvals.request', request);
  } else if (placing.status === 'changed') {
    await products.refresh(placing.products);
    const hint = placing.reason.includes(NEEDS_NEW_APPROVAL)
      ? ' It covers the same lines at no higher prices. To ask again, use another --id.'
      : '';
    throw new Refusal('conflict', placing.reason + hint);
  }
  const part = await readPart(buyer, checkoutId);
  // A refusal does not count if a run beside this one sent the part first.
  if (placing.status !== 'changed' && (!part || part.state === 'approved')) valueOf(placing);
  if (!part) throw new Refusal('conflict', `${checkoutId} was sent, but cannot be read back.`);
  return part;
}

/** For a request that was approved and did not place itself. Its lines are those approved. */
export async function orderApproved(ordering: Ordering, part: Part): Promise<Part> {
  if (part.state !== 'approved') return part;
  const { orders, terms } = part.request!;
  const { items, changes } = reviseItems(orders, finderIn(ordering.products));
  if (items.length === 0) throw new Refusal('conflict', changes.join(' '));
  return orderPart(ordering, part.checkoutId, { terms, pricing: priceOnTerms(items, terms) });
}
