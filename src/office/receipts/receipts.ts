import type { receiptCommands } from '../../domain/commands/after-sales.ts';
import { claimsToWithdraw } from '../../domain/receipt-claims.ts';
import { believedCountTime, countsOf } from '../../domain/receipt.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  receiptPath,
  receiptUpdates,
  withdrawalUpdates,
} from '../../marketplace/after-sales-updates.ts';
import { isCallersRecord, memberOrder } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import { issuePapers } from '../series/numbers.ts';

export const receipts: OfficeHandlers<typeof receiptCommands> = {
  async 'receipts.record'({ id, shipmentId, note, faults, withdraws, ...rest }, work) {
    const { countedAt: given = work.now, ...place } = rest;
    if (await isCallersRecord(work, place.companyId, receiptPath(place, id))) return;
    const { uid, name } = await actAsMember(work, place.companyId, 'receiveGoods');
    const { order } = await memberOrder(work, place);
    if (work.data.has(receiptPath(place, id)))
      throw new Refusal('conflict', 'A receipt cannot be changed. Record another to correct it.');
    const items = countsOf(order, shipmentId, faults);
    const undone = claimsToWithdraw(order, { shipmentId, items }, withdraws);
    const countedAt = believedCountTime(order, shipmentId, given, work.now);
    const { numbers, edition } = await issuePapers(
      work,
      place.companyId,
      'receipt',
      order.billTo.gstin,
      1,
      countedAt,
    );
    const receipt = {
      id,
      number: numbers[0],
      shipmentId,
      name,
      note: note || null,
      countedAt,
      items,
    };
    work.write(receiptUpdates(place, { ...receipt, ...(edition && { edition }) }, uid));
    for (const claim of undone)
      work.write(withdrawalUpdates(place, claim, `Receipt ${numbers[0]} does not bear it out.`));
  },
};
