import type { consoleCommands } from '../../domain/commands/console.ts';
import type { InboxEntry } from '../../domain/inbox.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ENQUIRIES } from '../../marketplace/enquiry-record.ts';
import { locateOrder } from '../../marketplace/find-orders.ts';
import { counterOf, INBOX, ORDERS } from '../../marketplace/history.ts';
import { inboxRecord } from '../../marketplace/inbox-record.ts';
import { companyPath, OPERATIONS } from '../../marketplace/paths.ts';
import { lockCompany } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { closeInInbox } from '../parties/inbox.ts';

/** Lets the order say that the refund of this `payoutEntry` has been paid. */
async function markRefundPaid(
  work: Work,
  { order, subject }: Pick<InboxEntry, 'order' | 'subject'>,
): Promise<void> {
  if (!order) return;
  const { companyId } = await locateOrder(work.database, order.id);
  await lockCompany(work, companyId);
  const refundId = subject.slice(order.id.length + 1);
  const path = companyPath(companyId, ORDERS, order.id, 'refunds', refundId, 'toPay');
  if ((await work.read(path)) !== null) work.write({ [path]: null });
}

export const closeEntries: OfficeHandlers<typeof consoleCommands> = {
  async 'operator.closeEntries'({ entries, note }, work) {
    await work.lock(counterOf(OPERATIONS));
    const paths = entries.map((id) => `${OPERATIONS}/${INBOX}/${id}`);
    const data = await work.load(...paths);
    for (const path of paths) {
      const entry = inboxRecord.safeParse(data.get(path)).data;
      if (!entry) throw new Refusal('conflict', 'This is no longer in the inbox.');
      if (!entry.byHand)
        throw new Refusal('conflict', `“${entry.title}” leaves the inbox once it is dealt with.`);
      await closeInInbox(work, entry);
      if (entry.kind === 'refund') await markRefundPaid(work, entry);
      if (entry.kind === 'enquiry')
        work.write({ [`${ENQUIRIES}/${entry.subject}/closed`]: { at: work.now, note } });
    }
  },
};
