import type { PlaceInput } from '../../../domain/api/checkout.ts';
import { BILL_TO_OPEN } from '../../../domain/billing.ts';
import type { Cart, PriceChange } from '../../../domain/cart.ts';
import { purchaseOf } from '../../../domain/chains.ts';
import { checkAmount } from '../../../domain/checkout-review.ts';
import { clearanceOf } from '../../../domain/clearance.ts';
import { requiredByProblem } from '../../../domain/delivery-dates.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { formatCount } from '../../../domain/money.ts';
import { linesOf, needOf, type PaymentChoice } from '../../../domain/order.ts';
import { priceFor } from '../../../domain/prices.ts';
import { productPath } from '../../../domain/product.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { personOf } from '../account/profile.ts';
import { checkCredit } from '../credit/company-credit.ts';
import { requestWithId, requireCovered } from './approved.ts';
import { cartEntries, readCart, storedLines } from '../cart/read-cart.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { allowanceOf } from './clearance.ts';
import { priceCart } from './price-cart.ts';
import type { SavedCheckout } from '../orders/saved-checkout.ts';

// A longer list, or a slow line, is not worth the wait: the office checks it anyway.
const REFRESHED_LINES = 100;
const REFRESH_PATIENCE = 3_000;

/** Reads the products afresh, so that a change is shown before the order is saved. */
export async function refreshProducts(
  desk: Pick<DeskContext, 'sync' | 'catalogue' | 'link'>,
  checkoutId: string,
): Promise<void> {
  const request = requestWithId(desk, checkoutId);
  const paths = request
    ? linesOf(request).map((line) => line.path)
    : readCart(desk).lines.flatMap(({ product }) => (product ? productPath(product) : []));
  await refreshPaths(desk, paths);
}

export async function refreshPaths(
  desk: Pick<DeskContext, 'catalogue' | 'link'>,
  paths: string[],
): Promise<void> {
  if (desk.link.state !== 'online' || paths.length > REFRESHED_LINES) return;
  const signal = AbortSignal.timeout(REFRESH_PATIENCE);
  await desk.catalogue.refresh(paths, signal).catch((error: unknown) => {
    if (!isRefusal(error) && !signal.aborted) throw error;
  });
}

/** In the cart. An approved request does not come from there. */
export function priceChanges(
  desk: Pick<DeskContext, 'sync' | 'catalogue'>,
  checkoutId: string,
): PriceChange[] {
  if (requestWithId(desk, checkoutId)) return [];
  const changes = new Map<string, PriceChange>();
  for (const { productKey, product, inAll, previousPrice } of readCart(desk).lines) {
    if (!product || previousPrice === null) continue;
    changes.set(productKey, {
      productKey,
      name: product.name,
      from: previousPrice,
      to: priceFor(product, inAll).unitPrice,
    });
  }
  return [...changes.values()];
}

export function requireOrderable(cart: Cart): void {
  if (cart.lines.length === 0) throw new Refusal('invalid', 'Your cart is empty.');
  const faulty = cart.lines.find((line) => line.problem !== null);
  if (faulty)
    throw new Refusal(
      'conflict',
      `${faulty.product?.name ?? 'A product in the cart'}: ${faulty.problem}`,
    );
}

/** The cart as a checkout. Refuses unless it is exactly what the screen showed. */
export function prepareCart(
  desk: Pick<DeskContext, 'sync' | 'catalogue' | 'link'>,
  input: Omit<PlaceInput, 'payment'>,
  payment: PaymentChoice | null,
): SavedCheckout {
  const company = requireCompany(desk);
  const cart = readCart(desk);
  requireOrderable(cart);

  const { pricing, site, billTo } = priceCart(desk, cart, company, input);
  if (!site)
    throw new Refusal('invalid', 'Please select Address Type (Primary or Secondary)!', 'siteId');
  if (!billTo) throw new Refusal('invalid', BILL_TO_OPEN, 'gstin');
  if (pricing.orders.length > LIMITS.sellersPerCheckout) {
    throw new Refusal(
      'invalid',
      `One checkout takes at most ${formatCount(LIMITS.sellersPerCheckout)} sellers.`,
    );
  }
  checkAmount(pricing.payable, input.expectedPayable);
  checkCredit(desk, payment?.method, pricing.orders);
  const { requiredBy } = input;
  const passed = requiredBy && requiredByProblem(requiredBy, desk.link.now());
  if (passed) throw new Refusal('invalid', passed, 'requiredBy');

  const placedBy = personOf(desk);
  const { id: siteId, name, receiver, phone, address } = site;
  return {
    id: input.checkoutId,
    companyId: company.id,
    orders: pricing.orders.map((order) => ({
      ...order,
      lines: order.lines.map((line) => ({ ...line, ...needOf({ requiredBy }) })),
    })),
    cartLines: storedLines(cartEntries(desk.sync.data, placedBy.uid)),
    terms: {
      placedBy,
      billTo,
      shipTo: { siteId, name, receiver, phone, address },
      payment,
      placeOfSupply: pricing.placeOfSupply,
      reference: input.reference || null,
      costCentre: input.costCentre || null,
    },
  };
}

/** What the user may order: the approved request that has this id, or else the cart. */
export function prepareCheckout(
  desk: Pick<DeskContext, 'sync' | 'history' | 'catalogue' | 'link'>,
  input: Omit<PlaceInput, 'payment'>,
  payment: PaymentChoice,
): SavedCheckout {
  const request = requestWithId(desk, input.checkoutId);
  if (request) {
    const { orders, payable } = requireCovered(desk, request, input.usePoints);
    checkAmount(payable, input.expectedPayable);
    checkCredit(desk, payment.method, orders);
    return {
      id: request.id,
      companyId: requireCompany(desk).id,
      orders,
      cartLines: [],
      terms: { ...request.terms, payment },
    };
  }
  const checkout = prepareCart(desk, input, payment);
  const { blocked, reason } = clearanceOf(
    allowanceOf(desk, checkout.terms.costCentre),
    purchaseOf(checkout.orders, checkout.terms.shipTo),
  );
  if (blocked ?? reason)
    throw new Refusal('forbidden', blocked ?? `This needs approval. ${reason}`);
  return checkout;
}
