import { isDeepStrictEqual } from 'node:util';
import { inboxKey, type InboxEntry } from '../../domain/inbox.ts';
import { INBOX } from '../../marketplace/history.ts';
import { inboxRecord } from '../../marketplace/inbox-record.ts';
import { OPERATIONS } from '../../marketplace/paths.ts';
import { removeRecord } from '../core/number-records.ts';
import type { Work } from '../core/work.ts';

type Named = Pick<InboxEntry, 'kind' | 'subject'>;

/** Puts work before the operators. An entry that is there already keeps its place and its deadline. */
export async function openInInbox(work: Work, entry: Omit<InboxEntry, 'id' | 'at'>): Promise<void> {
  const path = `${OPERATIONS}/${INBOX}/${inboxKey(entry)}`;
  const earlier = (await work.readWritten(path)) as Partial<InboxEntry> | null;
  work.write({ [path]: { ...entry, at: earlier?.at ?? work.now, due: earlier?.due ?? entry.due } });
}

/** For an entry that follows from a record. It keeps its place, and is written only if it differs. */
export async function setInInbox(
  work: Work,
  entry: Omit<InboxEntry, 'id'>,
  { keepsDeadline = false } = {},
): Promise<void> {
  const path = `${OPERATIONS}/${INBOX}/${inboxKey(entry)}`;
  const earlier = inboxRecord.safeParse(await work.readWritten(path)).data;
  const due = keepsDeadline && earlier ? earlier.due : entry.due;
  const wanted = { ...entry, at: earlier?.at ?? entry.at, due };
  if (!isDeepStrictEqual(earlier, wanted)) work.write({ [path]: wanted });
}

export async function closeInInbox(work: Work, entry: Named): Promise<void> {
  const key = inboxKey(entry);
  if ((await work.readWritten(`${OPERATIONS}/${INBOX}/${key}`)) !== null)
    removeRecord(work, { owner: OPERATIONS, node: INBOX, key });
}
