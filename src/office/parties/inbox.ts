import type { InboxEntry } from '../../domain/inbox.ts';
import { INBOX } from '../../marketplace/history.ts';
import { OPERATIONS } from '../../marketplace/paths.ts';
import { removeRecord } from '../core/number-records.ts';
import type { Work } from '../core/work.ts';

type Named = Pick<InboxEntry, 'kind' | 'subject'>;

const keyOf = ({ kind, subject }: Named): string => `${kind}~${subject}`;

/** Puts work before the operators. An entry that is there already keeps its place and its deadline. */
export async function openInInbox(work: Work, entry: Omit<InboxEntry, 'id' | 'at'>): Promise<void> {
  const path = `${OPERATIONS}/${INBOX}/${keyOf(entry)}`;
  const earlier = (await work.readWritten(path)) as Partial<InboxEntry> | null;
  work.write({ [path]: { ...entry, at: earlier?.at ?? work.now, due: earlier?.due ?? entry.due } });
}

export async function closeInInbox(work: Work, entry: Named): Promise<void> {
  const key = keyOf(entry);
  if ((await work.readWritten(`${OPERATIONS}/${INBOX}/${key}`)) !== null)
    removeRecord(work, { owner: OPERATIONS, node: INBOX, key });
}
