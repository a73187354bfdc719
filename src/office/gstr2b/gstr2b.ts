import { recordLink } from '../../domain/app-links.ts';
import type { gstr2bCommands } from '../../domain/commands/gstr2b.ts';
import { isoDate } from '../../domain/dates.ts';
import { chaseLetter } from '../../domain/gstr2b/chase.ts';
import { sellerName } from '../../domain/product.ts';
import { Refusal } from '../../domain/refusal.ts';
import { chasePath, decisionUpdates } from '../../marketplace/gstr2b-record.ts';
import { memberOrder } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import { lookUp } from '../mail/letter.ts';
import { isMailOn, queueMail } from '../mail/queue.ts';

export const gstr2b: OfficeHandlers<typeof gstr2bCommands> = {
  async 'gstr2b.decide'({ companyId, decisions }, work) {
    const { uid } = await actAsMember(work, companyId, 'matchGstr2b');
    work.write(decisionUpdates(companyId, decisions, { uid, at: work.now }));
  },

  async 'gstr2b.chase'({ companyId, orderId, ...chase }, work) {
    await actAsMember(work, companyId, 'matchGstr2b');
    const { seller, billTo } = (await memberOrder(work, { companyId, orderId })).order;
    const to = { sellerId: seller.id, name: sellerName(seller) };
    if (seller.gstin === null || billTo.gstin !== chase.gstin) return false;
    if (!(await isMailOn(work)) || !(await lookUp(work, companyId, to))?.address) return false;

    const path = chasePath(companyId, chase.gstin, seller.gstin);
    const last = await work.read(path);
    if (typeof last === 'number' && isoDate(last) === isoDate(work.now))
      throw new Refusal('conflict', 'This seller has been mailed about GSTR-2B today.');
    work.write({ [path]: work.now });
    const letter = { ...chaseLetter(chase, billTo.name), link: recordLink('order', orderId) };
    await queueMail(work, companyId, to, { kind: 'reminder', ...letter });
    return true;
  },
};
