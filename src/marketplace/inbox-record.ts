// `Operations/all/Inbox/{kind}~{subject}`, for as long as it waits.
import { z } from 'zod';
import { keyOf } from '../domain/fields.ts';
import { INBOX_KINDS, REQUEST_KINDS, type InboxEntry } from '../domain/inbox.ts';
import { INBOX } from './history.ts';
import { OPERATIONS } from './paths.ts';
import type { DatabaseReader } from './rest.ts';
import { maybe, readChildren } from './schemas.ts';
import { text, time } from './stored-values.ts';

export const inboxRecord = z.object({
  kind: keyOf(INBOX_KINDS),
  subject: text,
  title: text,
  detail: maybe(text),
  amount: maybe(z.number()),
  at: time,
  due: time,
  path: text,
  order: z.object({ id: text, poNumber: text }).optional(),
  request: z.object({ kind: z.enum(REQUEST_KINDS), state: text }).optional(),
  byHand: z.literal(true).optional(),
}) satisfies z.ZodType<Omit<InboxEntry, 'id'>>;

/** Oldest first. */
export async function fetchInbox(rest: DatabaseReader): Promise<InboxEntry[]> {
  const entries = readChildren(inboxRecord, await rest.get(`${OPERATIONS}/${INBOX}`));
  return entries.sort((a, b) => a.at - b.at);
}
