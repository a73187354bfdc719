import type { approvalCalls } from '../../../domain/api/approvals.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { checkApprovalMove, type ApprovalRequest } from '../../../domain/approval.ts';
import { clearanceOf } from '../../../domain/clearance.ts';
import { linesOf } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { retireCheckoutId } from '../checkout/checkout-id.ts';
import { allowanceOf } from '../checkout/clearance.ts';
import { priceChanges, prepareCart, refreshProducts } from '../checkout/prepare.ts';
import { totalOf } from '../orders/saved-checkout.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import type { Checkout } from '../../../marketplace/checkout-record.ts';
import { APPROVALS } from '../../../marketplace/history.ts';
import { APPROVAL_TABLES } from '../orders/approval-tables.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import { requestWithId } from '../checkout/approved.ts';
import { closeRequest, decide, requestApproval } from './commands.ts';
import { announce } from './notices.ts';
import { otherApprovals, ownLastRequest, waitingApprovals } from './list-approvals.ts';
import { approvalPage, isOrdered } from './read-cards.ts';

/** Refuses at once what the office would refuse. */
function checkMove(
  desk: Pick<DeskContext, 'sync'>,
  move: 'decide' | 'close',
  id: string,
): ApprovalRequest {
  const { id: companyId, role } = requireCompany(desk);
  const request = requestWithId(desk, id);
  if (!request) throw new Refusal('not-found', 'There is no such request.');
  const actor = { uid: desk.sync.session.require(), role };
  checkApprovalMove(move, request, isOrdered(desk, companyId, id), actor);
  return request;
}

/** The buyer's last request, if it was sent back and this checkout has some of its products. */
function revisedRequest(
  desk: Pick<DeskContext, 'sync' | 'history'>,
  checkout: Checkout,
): string | null {
  const last = ownLastRequest(desk, checkout.companyId);
  if (last?.decision?.outcome !== 'sent-back') return null;
  const products = new Set(linesOf(last).map((line) => line.productKey));
  return linesOf(checkout).some((line) => products.has(line.productKey)) ? last.id : null;
}

export const approvals: Feature<Handlers<typeof approvalCalls>> = {
  projections: [APPROVAL_TABLES],
  commands: [requestApproval, decide, closeRequest],
  open(desk) {
    const { sync } = desk;
    sync.history.observe(APPROVALS, (changes) =>
      changes.forEach((change) => announce(desk, change)),
    );
    return {
      'approvals.clearance': ({ total, costCentre }) =>
        clearanceOf(allowanceOf(desk, costCentre), total),
      'approvals.request': async ({ note, ...input }) => {
        const { checkoutId } = input;
        const commandId = `request-${checkoutId}`;
        await refreshProducts(desk, checkoutId);
        if (sync.outbox.find(commandId) ?? requestWithId(desk, checkoutId))
          return { outcome: 'saved', checkoutId };
        const changes = priceChanges(desk, checkoutId);
        if (changes.length > 0) return { outcome: 'prices-changed', changes };

        const saved = prepareCart(desk, input, null);
        const { blocked, reason } = clearanceOf(
          allowanceOf(desk, saved.terms.costCentre),
          totalOf(saved),
        );
        if (blocked ?? !reason)
          throw new Refusal('forbidden', blocked ?? 'This checkout needs no approval any more.');
        const reasons = {
          reason: reason!,
          note: note || null,
          follows: revisedRequest(desk, saved),
        };
        sync.outbox.add(requestApproval, { ...saved, ...reasons }, commandId);
        retireCheckoutId(desk, checkoutId);
        return { outcome: 'saved', checkoutId };
      },
      'approvals.waiting': () => waitingApprovals(desk),
      'approvals.others': ({ page }) => otherApprovals(desk, page),
      'approvals.get': ({ id, usePoints }) => approvalPage(desk, id, usePoints),
      'approvals.decide': ({ id, outcome, comment }) => {
        checkMove(desk, 'decide', id);
        const companyId = requireCompany(desk).id;
        const { name } = membersOf(sync.data, companyId).find(
          ({ uid }) => uid === sync.session.uid,
        )!;
        sync.outbox.add(decide, { companyId, id, outcome, name, comment: comment || null });
      },
      'approvals.close': ({ id, toCart }) => {
        const companyId = requireCompany(desk).id;
        const request = checkMove(desk, 'close', id);
        if (!request.closed) sync.outbox.add(closeRequest, { companyId, id, toCart });
      },
    };
  },
};
