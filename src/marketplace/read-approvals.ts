import { acceptedAmendments } from '../domain/amendments/amendment.ts';
import { remarksOf } from '../domain/approval-events.ts';
import { holderName } from '../domain/approval-holders.ts';
import type { ApprovalRequest, ApprovalStep } from '../domain/approval.ts';
import type { Order } from '../domain/order.ts';
import { approvalPath, readApproval } from './approval-record.ts';
import type { Tree } from './tree.ts';

export function approvalIn(data: Tree, companyId: string, id: string): ApprovalRequest | null {
  return readApproval(id, data.get(approvalPath(companyId, id)));
}

/** The steps that led to a checkout, oldest first, with those of the requests that it revises. */
function approvalSteps(data: Tree, companyId: string, checkoutId: string): ApprovalStep[] {
  const rounds = new Map<string, ApprovalRequest>();
  for (let round = approvalIn(data, companyId, checkoutId); round && !rounds.has(round.id);) {
    rounds.set(round.id, round);
    round = round.follows === null ? null : approvalIn(data, companyId, round.follows);
  }
  return [...rounds.values()]
    .reverse()
    .flatMap(({ terms, note, requestedAt, passed, decision }): ApprovalStep[] => [
      { kind: 'requested', name: terms.placedBy.name, comment: note, at: requestedAt },
      ...[...passed, ...(decision ? [decision] : [])].map((step) => ({
        kind: step.outcome,
        name: holderName(step),
        comment: remarksOf(step),
        at: step.at,
      })),
    ]);
}

/** `approvedBy` is of the last revision that was approved, as that is the amount that they saw. */
export function withApproval(data: Tree, companyId: string, order: Order): Order {
  const revised = acceptedAmendments(order).findLast(({ approvalId }) => approvalId !== null);
  const request = approvalIn(data, companyId, revised?.approvalId ?? order.checkoutId);
  if (!request?.decision) return order;
  const { passed, decision } = request;
  const approvedBy = { name: [...passed, decision].map(holderName).join(', '), at: decision.at };
  return { ...order, approvedBy, approvalSteps: approvalSteps(data, companyId, order.checkoutId) };
}
