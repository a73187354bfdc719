import type { approvalCalls } from '../../../domain/api/approvals.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { checkCuts, type AskedCut } from '../../../domain/approval-cuts.ts';
import {
  checkApprovalMove,
  checkReminder,
  requireHolder,
  withinTeam,
  type ApprovalRequest,
  type Outcome,
} from '../../../domain/approval.ts';
import { purchaseOf } from '../../../domain/chains.ts';
import { clearanceOf } from '../../../domain/clearance.ts';
import { linesOf } from '../../../domain/order.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { retireCheckoutId } from '../checkout/checkout-id.ts';
import { allowanceOf } from '../checkout/clearance.ts';
import { priceChanges, prepareCart, refreshProducts } from '../checkout/prepare.ts';
import { finderIn } from '../checkout/price-cart.ts';
import { paymentChoice } from '../payments/choice.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { pointsUsedBy, type Checkout } from '../../../marketplace/checkout-record.ts';
import { APPROVALS } from '../../../marketplace/history.ts';
import { APPROVAL_TABLES } from '../orders/approval-tables.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import { requestWithId } from '../checkout/approved.ts';
import { closeRequest, decide, remind, requestApproval } from './commands.ts';
import { announce } from './notices.ts';
import { listApprovals, ownLastRequest, waitingApprovals } from './list-approvals.ts';
import { approvalPiles } from './piles.ts';
import { approvalPage, isOrdered } from './read-cards.ts';

/** Refuses at once what the office would refuse. */
function checkMove(
  desk: Pick<DeskContext, 'sync'>,
  move: 'decide' | 'remind' | 'close',
  id: string,
): ApprovalRequest {
  const { id: companyId, role } = requireCompany(desk);
  const stored = requestWithId(desk, id);
  if (!stored) throw new Refusal('not-found', 'There is no such request.');
  const request = withinTeam(stored, membersOf(desk.sync.data, companyId));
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
  if (last?.decision?.outcome !== 'sent-back' || last.quote) return null;
  const products = new Set(linesOf(last).map((line) => line.productKey));
  return linesOf(checkout).some((line) => products.has(line.productKey)) ? last.id : null;
}

function saveDecision(
  desk: Pick<DeskContext, 'sync' | 'link' | 'catalogue'>,
  { id, step }: { id: string; step?: number },
  { outcome, comment, cuts }: { outcome: Outcome; comment: string; cuts: AskedCut[] },
): void {
  const { sync, link, catalogue } = desk;
  const request = checkMove(desk, 'decide', id);
  const companyId = requireCompany(desk).id;
  const members = membersOf(sync.data, companyId);
  const { name, standsInFor } = requireHolder(
    request,
    { uid: sync.session.require(), step },
    members,
    link.now(),
  );
  sync.outbox.add(decide, {
    companyId,
    id,
    outcome,
    name,
    standsInFor,
    step: request.passed.length,
    comment: comment || null,
    cuts: outcome === 'approved' ? checkCuts(request, cuts, finderIn(catalogue)) : [],
  });
}

export const approvals: Feature<Handlers<typeof approvalCalls>> = {
  projections: [APPROVAL_TABLES],
  commands: [requestApproval, decide, remind, closeRequest],
  piles: approvalPiles,
  open(desk) {
    const { sync } = desk;
    sync.history.observe(APPROVALS, (changes) =>
      changes.forEach((change) => announce(desk, change)),
    );
    return {
      'approvals.clearance': ({ costCentre, ...purchase }) =>
        clearanceOf(allowanceOf(desk, costCentre), purchase),
      'approvals.request': async ({ note, ...input }) => {
        const { checkoutId } = input;
        const commandId = `request-${checkoutId}`;
        await refreshProducts(desk, checkoutId);
        if (sync.outbox.find(commandId) ?? requestWithId(desk, checkoutId))
          return { outcome: 'saved', checkoutId };
        const changes = priceChanges(desk, checkoutId);
        if (changes.length > 0) return { outcome: 'prices-changed', changes };

        const saved = prepareCart(desk, input, input.payment && paymentChoice(desk, input));
        const { blocked, reason, steps } = clearanceOf(
          allowanceOf(desk, saved.terms.costCentre),
          purchaseOf(saved.orders, saved.terms.shipTo),
        );
        if (blocked ?? !reason)
          throw new Refusal('forbidden', blocked ?? 'This checkout needs no approval any more.');
        const reasons = {
          reason: reason!,
          steps,
          points: pointsUsedBy(saved),
          note: note || null,
          follows: revisedRequest(desk, saved),
        };
        sync.outbox.add(requestApproval, { ...saved, ...reasons }, commandId);
        retireCheckoutId(desk, checkoutId);
        return { outcome: 'saved', checkoutId };
      },
      'approvals.waiting': () => waitingApprovals(desk),
      'approvals.list': (query) => listApprovals(desk, query),
      'approvals.get': ({ id, usePoints }) => approvalPage(desk, id, usePoints),
      'approvals.decide': (input) => saveDecision(desk, input, input),
      'approvals.approveMany': ({ requests }) =>
        requests.flatMap((request) => {
          try {
            saveDecision(desk, request, { outcome: 'approved', comment: '', cuts: [] });
            return [];
          } catch (error) {
            if (!isRefusal(error)) throw error;
            return { id: request.id, reason: error.message };
          }
        }),
      'approvals.remind': ({ id }) => {
        checkReminder(checkMove(desk, 'remind', id), desk.link.now());
        sync.outbox.add(remind, { companyId: requireCompany(desk).id, id });
      },
      'approvals.close': ({ id, toCart }) => {
        const companyId = requireCompany(desk).id;
        const request = checkMove(desk, 'close', id);
        if (!request.closed) sync.outbox.add(closeRequest, { companyId, id, toCart });
      },
    };
  },
};
