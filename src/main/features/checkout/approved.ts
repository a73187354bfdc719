// Ordering a request that has been approved.
import type { PricedCheckout } from '../../../domain/api/checkout.ts';
import { checkApprovalMove, covers, type ApprovalRequest } from '../../../domain/approval.ts';
import { priceOnTerms } from '../../../domain/billing.ts';
import { NEEDS_NEW_APPROVAL } from '../../../domain/checkout-review.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { reviseItems } from '../../../domain/revision.ts';
import { balanceOf } from '../../../marketplace/points-record.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { approvalIn } from '../../../marketplace/read-approvals.ts';
import { finderIn } from './price-cart.ts';

export function requestWithId(
  desk: Pick<DeskContext, 'sync'>,
  checkoutId: string,
): ApprovalRequest | null {
  return approvalIn(desk.sync.data, requireCompany(desk).id, checkoutId);
}

/** At today's prices. Nothing is priced when those, or the stock, take it outside the approval. */
export function priceApproved(
  desk: Pick<DeskContext, 'sync' | 'catalogue'>,
  request: ApprovalRequest,
  usePoints: boolean,
): { changes: string[]; priced: PricedCheckout | null } {
  const { items, changes } = reviseItems(request.orders, finderIn(desk.catalogue));
  const pointsAvailable = Math.max(0, balanceOf(desk.sync.data, requireCompany(desk).id));
  const pricing = priceOnTerms(items, request.terms, usePoints ? pointsAvailable : 0);
  const covered = covers(request.orders, pricing.orders);
  return {
    changes,
    priced: covered ? { ...pricing, pointsAvailable, checkoutId: request.id } : null,
  };
}

export function requireCovered(
  desk: Pick<DeskContext, 'sync' | 'catalogue'>,
  request: ApprovalRequest,
  usePoints: boolean,
): PricedCheckout {
  const actor = { uid: desk.sync.session.require(), role: requireCompany(desk).role };
  checkApprovalMove('order', request, false, actor);
  const { changes, priced } = priceApproved(desk, request, usePoints);
  if (!priced) throw new Refusal('conflict', `${changes[0] ?? ''} ${NEEDS_NEW_APPROVAL}`.trim());
  return priced;
}
