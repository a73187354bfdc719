// Cancellations, returns and claims, as the buyer asks for them. An operator decides them.
import { cancellationProblem, checkedRequest } from '../../domain/case-terms.ts';
import type { requestCommands } from '../../domain/commands/after-sales.ts';
import { checkUploaded } from '../../domain/evidence.ts';
import { cancellationId } from '../../domain/order.ts';
import {
  cancellationPath,
  cancellationUpdates,
  caseRequestPath,
  caseRequestUpdates,
} from '../../marketplace/after-sales-updates.ts';
import { registerUpdates } from '../../marketplace/register-record.ts';
import { isCallersRecord, memberOrder, withListedStatus } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import { registerRequest } from './register.ts';

export const requests: OfficeHandlers<typeof requestCommands> = {
  async 'orders.cancel'({ reason, ...place }, work) {
    const { uid } = work.caller;
    if (await isCallersRecord(work, place.companyId, cancellationPath(place))) return;
    await actAsMember(work, place.companyId, 'order');
    const order = await withListedStatus(work, await memberOrder(work, place));
    const problem = cancellationProblem(order);
    if (problem) throw problem;
    work.write({
      ...cancellationUpdates(place, reason, uid),
      ...registerUpdates(cancellationId(order.id), { kind: 'cancellation', uid, ...place }),
    });
  },

  async 'orders.openCase'({ companyId, orderId, id, ...asked }, work) {
    const { uid } = work.caller;
    const place = { companyId, orderId };
    if (await isCallersRecord(work, companyId, caseRequestPath(place, id))) return;
    // Finance may claim money back, but sends no goods back.
    await actAsMember(work, companyId, asked.kind === 'return' ? 'order' : undefined);
    checkUploaded(asked.evidence, uid, 'evidence');
    const order = await withListedStatus(work, await memberOrder(work, place));
    const request = checkedRequest(order, asked, work.now);
    await registerRequest(work, id, { kind: asked.kind, ...place });
    work.write(caseRequestUpdates(place, id, request, uid));
  },
};
