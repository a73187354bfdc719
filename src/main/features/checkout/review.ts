// A saved checkout that the office held back, because something changed while it waited.
import type { CheckoutReview } from '../../../domain/api/checkout.ts';
import { checkAmount, reviewCheckout, type Review } from '../../../domain/checkout-review.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { pointsUsedBy } from '../../../marketplace/checkout-record.ts';
import { balanceOf } from '../../../marketplace/points-record.ts';
import { approvalIn } from '../../../marketplace/read-approvals.ts';
import { requireCompany } from '../company/read-company.ts';
import { creditProblem } from '../credit/company-credit.ts';
import type { DeskContext } from '../feature.ts';
import { placeCheckout } from '../orders/place-command.ts';
import type { SavedCheckout } from '../orders/saved-checkout.ts';
import { checkMethod } from '../payments/choice.ts';
import { allowanceOf } from './clearance.ts';
import { finderIn } from './price-cart.ts';

function heldCheckout(sync: DeskContext['sync'], checkoutId: string): SavedCheckout | undefined {
  return sync.outbox
    .ofKind(placeCheckout)
    .find(({ id, state }) => id === checkoutId && state !== 'waiting')?.payload;
}

function review(
  desk: Pick<DeskContext, 'sync' | 'history' | 'catalogue' | 'link'>,
  saved: SavedCheckout,
): Review {
  const { id, companyId, orders, terms } = saved;
  const { data } = desk.sync;
  const seen = { orders, shipTo: terms.shipTo!, billTo: terms.billTo };
  const found = reviewCheckout(seen, pointsUsedBy(saved), {
    findProducts: finderIn(desk.catalogue),
    company: requireCompany(desk),
    balance: balanceOf(data, companyId),
    allowance: allowanceOf(desk, terms.costCentre),
    approval: approvalIn(data, companyId, id),
  });
  const problem = creditProblem(desk, terms.payment?.method, found.revised?.pricing.orders ?? []);
  return problem ? { ...found, changes: [...found.changes, problem], revised: null } : found;
}

export function reviewHeld(
  desk: Pick<DeskContext, 'sync' | 'history' | 'catalogue' | 'link'>,
  checkoutId: string,
): CheckoutReview | null {
  const saved = heldCheckout(desk.sync, checkoutId);
  if (!saved) return null;
  const { changes, revised } = review(desk, saved);
  const previousPayable = sumOf(saved.orders, (order) => order.payable);
  const method = saved.terms.payment?.method ?? null;
  return { changes, previousPayable, method, revised: revised?.pricing ?? null };
}

export function acceptRevision(
  desk: Pick<DeskContext, 'link' | 'sync' | 'sandbox' | 'notes' | 'host' | 'history' | 'catalogue'>,
  checkoutId: string,
  shown: Paise,
): void {
  const saved = heldCheckout(desk.sync, checkoutId);
  if (!saved) throw new Refusal('not-found', 'This order no longer waits for a decision.');
  const { payment } = saved.terms;
  const { revised } = review(desk, saved);
  if (!revised) throw new Refusal('conflict', 'Nothing in this order can be ordered any more.');
  const { orders, payable } = revised.pricing;
  checkAmount(payable, shown);
  if (payment && payable > 0) checkMethod(desk, payment.method, payable);
  // A test charge that an earlier version made was for the old amount.
  const terms = {
    ...saved.terms,
    ...revised.delivery,
    payment: payment && { ...payment, card: null },
  };
  desk.sync.retry(checkoutId, { ...saved, orders, terms } satisfies SavedCheckout);
}
