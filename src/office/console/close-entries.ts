import type { consoleCommands } from '../../domain/commands/console.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ENQUIRIES } from '../../marketplace/enquiry-record.ts';
import { counterOf, INBOX } from '../../marketplace/history.ts';
import { inboxRecord } from '../../marketplace/inbox-record.ts';
import { OPERATIONS } from '../../marketplace/paths.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import { closeInInbox } from '../parties/inbox.ts';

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
      if (entry.kind === 'enquiry')
        work.write({ [`${ENQUIRIES}/${entry.subject}/closed`]: { at: work.now, note } });
    }
  },
};
