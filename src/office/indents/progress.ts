// An indent follows the orders and requests that name it, whichever command changes them.
import { isDeepStrictEqual } from 'node:util';
import { approvalState, type ApprovalRequest } from '../../domain/approval.ts';
import { orderTakings, takingsBefore, type PlacedTaking } from '../../domain/indent-takings.ts';
import { linesOf, type OrderLine, type ShipTo } from '../../domain/order.ts';
import { readApproval } from '../../marketplace/approval-record.ts';
import { checkoutPath } from '../../marketplace/checkout-record.ts';
import { APPROVALS, ORDERS } from '../../marketplace/history.ts';
import { indentPath, takingsPath, takingsRecord } from '../../marketplace/indent-record.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { asStored } from '../../marketplace/tree.ts';
import { lockCompany } from '../company/members.ts';
import type { Change, Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { heldForAmendment, withExtraShared } from './raised-lines.ts';

function indentsNamed(lines: readonly OrderLine[]): string[] {
  const ids = lines.flatMap(({ indents = [] }) => indents.flatMap(({ id }) => id ?? []));
  return [...new Set(ids)];
}

/** Makes `takings` all that `source` holds of these indents. */
async function record(
  work: Work,
  companyId: string,
  source: string,
  ids: readonly string[],
  takings: readonly PlacedTaking[],
  shipTo: ShipTo | null = null,
): Promise<void> {
  if (ids.length === 0) return;
  await lockCompany(work, companyId);
  const data = await work.load(...ids.map((id) => indentPath(companyId, id)));
  for (const id of ids.filter((each) => data.has(indentPath(companyId, each)))) {
    const path = takingsPath(companyId, id, source);
    const isElsewhere = shipTo && shipTo.siteId !== data.text(indentPath(companyId, id, 'siteId'));
    const held = takingsRecord(
      takings
        .filter(({ indentId }) => indentId === id)
        .map((taking) => (isElsewhere ? { ...taking, divertedTo: shipTo.name } : taking)),
    );
    if (!isDeepStrictEqual(await work.readWritten(path), asStored(held, work.now)))
      work.write({ [path]: held });
  }
}

async function followOrder({ ownerId, key, before, after }: Change, work: Work): Promise<void> {
  const [was, order] = [before, after].map((raw) => readOrder(key, raw)?.order);
  const placed = order?.revision
    ? readOrder(key, { ...(after as object), amendments: null })?.order.lines
    : undefined;
  const ids = indentsNamed([...(was?.lines ?? []), ...(placed ?? order?.lines ?? [])]);
  if (ids.length === 0) return;
  await lockCompany(work, ownerId);
  const isNewRevision = order?.revision !== was?.revision;
  const shared =
    order && placed
      ? await withExtraShared(work, ownerId, order, { placed, isNewRevision })
      : order;
  const ordered = shared ? orderTakings(shared) : [];
  const asked = order
    ? await heldForAmendment(work, ownerId, order, { placed: placed ?? order.lines, ordered })
    : [];
  await record(work, ownerId, key, ids, [...ordered, ...asked], order?.shipTo);
  // The request that led to it holds nothing from now on.
  if (order && !was) await record(work, ownerId, order.checkoutId, ids, []);
}

async function holdsGoods(
  work: Work,
  companyId: string,
  request: ApprovalRequest,
): Promise<boolean> {
  const orderCount = await work.readWritten(`${checkoutPath(companyId, request.id)}/orderCount`);
  const state = approvalState(request, orderCount !== null);
  return !request.amends && (state === 'pending' || state === 'approved');
}

async function followRequest({ ownerId, key, before, after }: Change, work: Work): Promise<void> {
  const [was, request] = [before, after].map((raw) => readApproval(key, raw));
  const ids = indentsNamed([was, request].flatMap((each) => (each ? linesOf(each) : [])));
  if (ids.length === 0) return;
  const lines = request && (await holdsGoods(work, ownerId, request)) ? linesOf(request) : [];
  await record(work, ownerId, key, ids, takingsBefore('approval', key, lines));
}

export const indentProgress: Observer = {
  root: 'Company',
  nodes: [ORDERS, APPROVALS],
  observe: (change, work) => (change.node === ORDERS ? followOrder : followRequest)(change, work),
};
