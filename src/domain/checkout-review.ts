// Holds what a buyer saw against what holds now. The office decides by it, and the desk shows it.
import { purchaseOf } from './chains.ts';
import { covers, type ApprovalRequest } from './approval.ts';
import { chooseBillTo, placeOfSupplyOf, priceOnTerms } from './billing.ts';
import { overBudget } from './budget.ts';
import { clearanceOf, type Allowance } from './clearance.ts';
import type { SeenCheckout } from './commands/checkout.ts';
import type { Company } from './company.ts';
import { formatCount, formatRupees, type Paise } from './money.ts';
import type { OrderTerms } from './order.ts';
import type { Pricing } from './pricing.ts';
import { Refusal } from './refusal.ts';
import { isSame, reviseItems, type FindProducts, type SeenOrder } from './revision.ts';

export const NEEDS_NEW_APPROVAL = 'The approval does not cover this change, so it needs a new one.';

type Delivery = Pick<OrderTerms, 'shipTo' | 'billTo' | 'placeOfSupply'>;
type Seen = Pick<SeenCheckout, 'shipTo' | 'billTo'> & { orders: readonly SeenOrder[] };

export interface Circumstances {
  findProducts: FindProducts;
  company: Pick<Company, 'name' | 'registrations' | 'sites'>;
  balance: number;
  allowance: Allowance;
  /** The request that has the checkout's id. */
  approval: ApprovalRequest | null;
}

export interface Review {
  changes: string[];
  /** The paths of the products that changed. */
  products: string[];
  /** How it can be ordered now, if at all. */
  revised: { pricing: Pricing; delivery: Delivery } | null;
}

/** An approved request goes where it was approved to go, whatever the address book says by now. */
function deliveryNow(seen: Seen, { company, approval }: Circumstances): Delivery | string {
  if (approval) {
    const { shipTo, billTo, placeOfSupply } = approval.terms;
    return { shipTo, billTo, placeOfSupply };
  }
  const { siteId } = seen.shipTo;
  const site = company.sites.find(({ id }) => id === siteId);
  if (!site) return `${seen.shipTo.name} is no longer one of the company's sites.`;
  const billTo = chooseBillTo(company, { siteId, gstin: seen.billTo.gstin });
  if (!billTo) return "The GST registration that it is billed to is no longer the company's.";
  const { name, receiver, phone, address } = site;
  return {
    shipTo: { siteId, name, receiver, phone, address },
    billTo,
    placeOfSupply: placeOfSupplyOf(billTo, address),
  };
}

/** Against the catalogue, the address book and the points. */
export function reviewListing(seen: Seen, points: number, now: Circumstances): Review {
  const { items, changes, products } = reviseItems(seen.orders, now.findProducts);
  const delivery = deliveryNow(seen, now);
  if (typeof delivery === 'string')
    return { changes: [...changes, delivery], products, revised: null };

  const { shipTo, billTo } = delivery;
  if (shipTo && !isSame(shipTo, seen.shipTo)) {
    const { street, city, pincode } = shipTo.address;
    changes.push(
      `It now goes to ${shipTo.name}: ${shipTo.receiver} (${shipTo.phone}), ${street}, ${city} ${pincode}.`,
    );
  }
  if (!isSame(billTo, seen.billTo))
    changes.push(`The billing details of ${billTo.name} have changed.`);
  const left = Math.max(0, now.balance);
  if (points > left)
    changes.push(`It uses ${formatCount(points)} points, and ${formatCount(left)} are left.`);
  const pricing = priceOnTerms(items, delivery, Math.min(points, left));
  return { changes, products, revised: items.length > 0 ? { pricing, delivery } : null };
}

/** Also against the buyer's limit and the budget, or else the approval. */
export function reviewCheckout(seen: Seen, points: number, now: Circumstances): Review {
  const review = reviewListing(seen, points, now);
  const obstacle = review.revised && obstacleTo(review.revised, now);
  return obstacle ? { ...review, changes: [...review.changes, obstacle], revised: null } : review;
}

const NOW_NEEDS_APPROVAL = 'It now needs approval.';

export function needsOnlyApproval(changes: readonly string[]): boolean {
  return changes.length === 1 && changes[0]!.startsWith(NOW_NEEDS_APPROVAL);
}

function obstacleTo(
  { pricing, delivery }: NonNullable<Review['revised']>,
  { approval, allowance }: Circumstances,
): string | null {
  if (approval) {
    if (!covers(approval.orders, pricing.orders)) return NEEDS_NEW_APPROVAL;
    const over = overBudget(allowance.budget, pricing.totals.total);
    if (over <= (approval.decision?.overBudget ?? over)) return null;
    return `Since it was approved, other orders have used the budget of ${allowance.budget!.costCentre}, which it would now pass by ${formatRupees(over)}. ${NEEDS_NEW_APPROVAL}`;
  }
  const { blocked, reason } = clearanceOf(allowance, purchaseOf(pricing.orders, delivery.shipTo));
  return blocked ?? (reason && `${NOW_NEEDS_APPROVAL} ${reason}`);
}

export function summarise(changes: readonly string[]): string {
  if (changes.length <= 3) return changes.join(' ');
  return `${changes.slice(0, 2).join(' ')} There are ${formatCount(changes.length - 2)} more changes.`;
}

export function checkAmount(amount: Paise, shown: Paise): void {
  if (amount === shown) return;
  throw new Refusal(
    'conflict',
    `The amount has changed from ${formatRupees(shown)} to ${formatRupees(amount)}. Nothing was ordered; check it and try again.`,
  );
}
