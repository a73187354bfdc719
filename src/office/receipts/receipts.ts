import type { receiptCommands } from '../../domain/commands/after-sales.ts';
import { countsOf } from '../../domain/receipt.ts';
import { Refusal } from '../../domain/refusal.ts';
import { receiptPath, receiptUpdates } from '../../marketplace/after-sales-updates.ts';
import { isCallersRecord, memberOrder } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import { issuePapers } from '../series/numbers.ts';

export const receipts: OfficeHandlers<typeof receiptCommands> = {
  async 'receipts.record'({ id, shipmentId, note, faults, ...place }, work) {
    if (await isCallersRecord(work, place.companyId, receiptPath(place, id))) return;
    const { uid, name } = await actAsMember(work, place.companyId, 'receiveGoods');
    const { order } = await memberOrder(work, place);
    if (work.data.has(receiptPath(place, id)))
      throw new Refusal('conflict', 'A receipt cannot be changed. Record another to correct it.');
    const items = countsOf(order, shipmentId, faults);
    const { numbers, edition } = await issuePapers(
      work,
      place.companyId,
      'receipt',
      order.billTo.gstin,
    );
    const receipt = { id, number: numbers[0], shipmentId, name, note: note || null, items };
    work.write(receiptUpdates(place, { ...receipt, ...(edition && { edition }) }, uid));
  },
};
