import { checkCuts, withCuts } from '../../domain/approval-cuts.ts';
import {
  checkApprovalMove,
  checkReminder,
  requireHolder,
  withinTeam,
  type ApprovalRequest,
} from '../../domain/approval.ts';
import { overBudget } from '../../domain/budget.ts';
import { checkAmount, reviewListing, summarise } from '../../domain/checkout-review.ts';
import type { approvalCommands } from '../../domain/commands/checkout.ts';
import { pushKey } from '../../domain/ids.ts';
import { LIMITS } from '../../domain/limits.ts';
import { formatCount, sumOf } from '../../domain/money.ts';
import { linesOf } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { requireMember } from '../../domain/team.ts';
import {
  approvalPath,
  closingUpdates,
  decisionUpdates,
  readApproval,
  reminderUpdates,
} from '../../marketplace/approval-record.ts';
import { CART, lineUpdates, restoredLines } from '../../marketplace/cart-updates.ts';
import { checkoutPath } from '../../marketplace/checkout-record.ts';
import { userPath } from '../../marketplace/paths.ts';
import { approvalIn } from '../../marketplace/read-approvals.ts';
import { membersOf } from '../../marketplace/read-team.ts';
import { readAllowance, readCircumstances, takeFromCart } from '../checkout/circumstances.ts';
import { actAsMember, lockCompany } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { readProducts } from '../stock/stock.ts';
import { askApproval } from './ask.ts';
import { placeApproved } from './place-approved.ts';
import { withIndentsLinked } from '../indents/link-shares.ts';

const DISCARD_IT = 'Discard it to get its lines back in your cart.';

async function readRequest(
  work: Work,
  companyId: string,
  id: string,
): Promise<ApprovalRequest | null> {
  return approvalIn(await work.load(approvalPath(companyId, id)), companyId, id);
}

async function requireRequest(
  work: Work,
  companyId: string,
  id: string,
): Promise<{ request: ApprovalRequest; ordered: boolean }> {
  const request = await readRequest(work, companyId, id);
  if (!request) throw new Refusal('not-found', 'There is no such request.');
  const orderCount = await work.read(`${checkoutPath(companyId, id)}/orderCount`);
  return {
    request: withinTeam(request, membersOf(work.data, companyId)),
    ordered: orderCount !== null,
  };
}

async function returnToCart(work: Work, request: ApprovalRequest): Promise<void> {
  const { uid } = work.caller;
  const owner = { uid, data: await work.load(userPath(uid, CART)), now: work.now };
  const lines = restoredLines(linesOf(request), owner);
  if (lines.some(({ quantity }) => quantity > LIMITS.quantity)) {
    const most = formatCount(LIMITS.quantity);
    throw new Refusal('invalid', `Your cart would hold more than ${most} of one item.`);
  }
  work.write(lineUpdates(lines, owner));
}

export const approvals: OfficeHandlers<typeof approvalCommands> = {
  async 'approvals.request'(input, work) {
    const {
      companyId,
      checkoutId: id,
      reference,
      costCentre,
      note,
      follows,
      payment,
      points,
    } = input;
    const isMine = async (requestId: string): Promise<boolean> =>
      (await readRequest(work, companyId, requestId))?.terms.placedBy.uid === work.caller.uid;
    await lockCompany(work, companyId);
    if (await isMine(id)) return;
    const member = await actAsMember(work, companyId, 'order');
    if (
      work.data.has(approvalPath(companyId, id)) ||
      (await work.read(checkoutPath(companyId, id)))
    )
      throw new Refusal('conflict', `Another checkout has this number. ${DISCARD_IT}`);
    if (follows !== null && !(await isMine(follows)))
      throw new Refusal('invalid', 'It revises no request of yours.', 'follows');

    const seen = await withIndentsLinked(work, input);
    const now = await readCircumstances(work, seen);
    const { changes, revised } = reviewListing(seen, 0, now);
    if (changes.length > 0 || !revised)
      throw new Refusal('conflict', `${summarise(changes)} ${DISCARD_IT}`);
    const { pricing, delivery } = revised;
    checkAmount(pricing.totals.total, input.total);
    const terms = { ...delivery, payment, reference, costCentre };
    const checkout = { id, companyId, terms, orders: pricing.orders };
    await askApproval(work, member, checkout, { note, follows, points });
    await takeFromCart(work, input);
  },

  async 'approvals.decide'({ companyId, checkoutId: id, outcome, comment, step, ...input }, work) {
    const member = await actAsMember(work, companyId);
    const { request, ordered } = await requireRequest(work, companyId, id);
    const { uid, name } = member;
    const made = [...request.passed, request.decision];
    if (
      (step === undefined ? made : [made[step]]).some(
        (each) => each?.uid === uid && each.outcome === outcome,
      )
    )
      return;
    checkApprovalMove('decide', request, ordered, member);
    const members = membersOf(work.data, companyId);
    const { standsInFor } = requireHolder(request, { uid, step }, members, work.now);

    const asked = outcome === 'approved' ? input.cuts : [];
    const paths = new Set(asked.map(({ path }) => path));
    const listings = await readProducts(
      work,
      linesOf(request).flatMap(({ path }) => (paths.has(path) ? path : [])),
    );
    const cuts = checkCuts(request, asked, (each) =>
      each.map((path) => listings.get(path)?.product),
    );
    const total = sumOf(withCuts(request, cuts), (order) => order.totals.total);
    const { budget } = await readAllowance(work, { companyId, ...request.terms });
    work.write(
      decisionUpdates(companyId, request, {
        outcome,
        uid,
        name,
        standsInFor,
        cuts,
        comment: comment || null,
        overBudget: overBudget(budget, total),
      }),
    );

    const decided = readApproval(id, await work.readWritten(approvalPath(companyId, id)))!;
    if (decided.decision?.outcome === 'approved')
      await placeApproved(
        work,
        companyId,
        decided,
        requireMember(members, request.terms.placedBy.uid),
      );
  },

  async 'approvals.remind'({ companyId, checkoutId: id }, work) {
    const member = await actAsMember(work, companyId);
    const { request, ordered } = await requireRequest(work, companyId, id);
    checkApprovalMove('remind', request, ordered, member);
    checkReminder(request, work.now);
    work.write(reminderUpdates(companyId, id, pushKey(work.now), member.name));
  },

  // One write, so that the lines reach the cart only if the request can no longer be ordered, and once.
  async 'approvals.close'({ companyId, checkoutId: id, toCart }, work) {
    const member = await actAsMember(work, companyId);
    const { request, ordered } = await requireRequest(work, companyId, id);
    checkApprovalMove('close', request, ordered, member);
    if (request.closed) return;
    work.write(closingUpdates(companyId, id));
    if (toCart && !request.amends && !request.quote) await returnToCart(work, request);
  },
};
