// Keeps an amendment, its order, its request for approval and the operators' queue in step.
import { canMove, openAmendment } from '../../domain/amendments/amendment.ts';
import { whyTooLate } from '../../domain/amendments/terms.ts';
import { holderName } from '../../domain/approval-holders.ts';
import { pathOfOrder } from '../../marketplace/after-sales-updates.ts';
import { stepUpdates } from '../../marketplace/amendment-record.ts';
import { approvalPath, closingUpdates, readApproval } from '../../marketplace/approval-record.ts';
import { APPROVALS, ORDERS } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { queueUpdates } from '../../marketplace/register-record.ts';
import type { Observer } from '../core/observers.ts';

export const followAmendedOrders: Observer = {
  root: 'Company',
  nodes: [ORDERS],
  async observe({ ownerId: companyId, key: orderId, before, after }, work) {
    const order = isRecord(after) && after.amendments ? readOrder(orderId, after)?.order : null;
    if (!order) return;
    const [open, late] = [openAmendment(order), whyTooLate(order)];
    if (open && late)
      work.write(stepUpdates({ companyId, orderId, id: open.id }, 'overtake', late));

    const known = readOrder(orderId, before)?.order.amendments ?? [];
    for (const { id, state, approvalId } of order.amendments) {
      if (known.some((each) => each.id === id && each.state === state)) continue;
      work.write(queueUpdates(id, state === 'with-seller'));
      if (approvalId === null || (state !== 'withdrawn' && state !== 'overtaken')) continue;
      const request = readApproval(
        approvalId,
        await work.readWritten(approvalPath(companyId, approvalId)),
      );
      if (request && !request.closed) work.write(closingUpdates(companyId, approvalId));
    }
  },
};

export const followAmendmentApprovals: Observer = {
  root: 'Company',
  nodes: [APPROVALS],
  async observe({ ownerId: companyId, key, after }, work) {
    const request = readApproval(key, after);
    if (!request?.amends) return;
    const { passed, decision, closed, amends } = request;
    const place = { companyId, orderId: amends.orderId };
    const order = readOrder(place.orderId, await work.readWritten(pathOfOrder(place)))?.order;
    const amendment = order?.amendments.find(({ approvalId }) => approvalId === key);
    const move = closed
      ? 'withdraw'
      : decision && (decision.outcome === 'approved' ? 'approve' : 'reject');
    if (!amendment || !move || !canMove(amendment.state, move)) return;
    const deciders = move === 'approve' ? [...passed, decision!] : decision ? [decision] : [];
    const comments = deciders.flatMap(({ comment }) => comment ?? []).join('; ');
    const note =
      closed || !decision
        ? `By ${request.terms.placedBy.name}`
        : [`By ${deciders.map(holderName).join(', ')}`, comments].filter(Boolean).join(': ');
    work.write(stepUpdates({ ...place, id: amendment.id }, move, note));
  },
};
