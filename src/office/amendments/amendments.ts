// The buyer's side of an amendment.
import { checkAmendmentMove } from '../../domain/amendments/amendment.ts';
import { revise } from '../../domain/amendments/revise.ts';
import {
  checkedChanges,
  checkGoods,
  checkPayable,
  quantityChanges,
  shipToOf,
} from '../../domain/amendments/terms.ts';
import type { amendmentCommands } from '../../domain/commands/amendments.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order, ShipTo } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/revision.ts';
import {
  amendmentPath,
  amendmentUpdates,
  stepUpdates,
} from '../../marketplace/amendment-record.ts';
import { addressBookOf } from '../../marketplace/company-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { isCallersRecord, memberOrder, withListedStatus } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { raiseProblem } from '../credit/use.ts';
import { registerRequest } from '../requests/register.ts';
import { readProducts } from '../stock/stock.ts';
import { askApprovalIfNeeded } from './approval.ts';

const ASK_AGAIN = 'Look at the order, and ask again.';

async function siteAsSeen(work: Work, companyId: string, seen: ShipTo): Promise<ShipTo> {
  const data = await work.load(companyPath(companyId, 'Sites', seen.siteId));
  const site = addressBookOf(data, companyId).sites.find(({ id }) => id === seen.siteId);
  if (site && isSame(shipToOf(site), seen)) return shipToOf(site);
  throw new Refusal('conflict', `The site ${seen.name} has been changed or removed. ${ASK_AGAIN}`);
}

async function checkOnOffer(work: Work, before: Order, after: Order): Promise<void> {
  const changes = quantityChanges(before, after);
  const listings = await readProducts(
    work,
    changes.map(({ path }) => path),
  );
  checkGoods(changes, (paths) =>
    paths.map((path) => (listings.get(path)?.approved ? listings.get(path)?.product : undefined)),
  );
}

export const amendments: OfficeHandlers<typeof amendmentCommands> = {
  async 'orders.amend'({ companyId, orderId, id, basedOn, total, reason, ...asked }, work) {
    const place = { companyId, orderId, id };
    if (await isCallersRecord(work, companyId, amendmentPath(place, 'request'))) return;
    const member = await actAsMember(work, companyId, 'order');
    const order = await withListedStatus(work, await memberOrder(work, place));
    if (order.revision !== basedOn)
      throw new Refusal('conflict', `The order is at revision ${order.revision} now. ${ASK_AGAIN}`);
    const shipTo = asked.shipTo && (await siteAsSeen(work, companyId, asked.shipTo));
    const changes = checkedChanges(order, { lines: asked.lines, shipTo }, work.now);
    const after = revise(order, changes);
    if (after.totals.total !== total)
      throw new Refusal(
        'conflict',
        `The new total is ${formatRupees(after.totals.total)}. ${ASK_AGAIN}`,
      );
    await checkOnOffer(work, order, after);
    checkPayable(order, after, await work.settings());
    const noCredit = await raiseProblem(work, companyId, order, after);
    if (noCredit) throw new Refusal('conflict', noCredit);

    await registerRequest(work, id, { kind: 'amendment', companyId, orderId });
    const revision = (order.amendments.at(-1)?.revision ?? 0) + 1;
    const approvalId = await askApprovalIfNeeded(work, member, {
      companyId,
      order,
      reason,
      after: { ...after, revision },
    });
    const { uid, name } = member;
    work.write(amendmentUpdates(place, { ...changes, revision, reason, approvalId, uid, name }));
  },

  async 'orders.withdrawAmendment'(place, work) {
    const { name } = await actAsMember(work, place.companyId, 'order');
    const { order } = await memberOrder(work, place);
    const amendment = order.amendments.find(({ id }) => id === place.id);
    if (!amendment) throw new Refusal('not-found', `${order.poNumber} has no such amendment.`);
    if (amendment.state === 'withdrawn') return;
    checkAmendmentMove(amendment, 'withdraw');
    work.write(stepUpdates(place, 'withdraw', `By ${name}`));
  },
};
