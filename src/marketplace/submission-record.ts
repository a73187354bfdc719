// `Seller/{id}/Submissions/{productKey}`. Fields are kept as JSON, since the database stores no null.
import { z } from 'zod';
import type { Submission } from '../domain/listing.ts';
import { INBOX, SUBMISSIONS } from './history.ts';
import { isRecord, looseInteger } from './loose-values.ts';
import { OPERATIONS, sellerPath } from './paths.ts';
import type { DatabaseReader } from './rest.ts';

/** Under a seller: how many of its submissions wait. */
export const WAITING_PRODUCTS = 'WaitingProducts';
/** Only a waiting submission has this field, which puts them in order. */
export const QUEUE = 'queue';

const fields = z.string().transform((json, context): Record<string, unknown> => {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json));
  } catch {
    context.addIssue('These are not the fields of a product.');
    return z.NEVER;
  }
});

const submissionRecord = z.object({
  levels: z.string().transform((path) => path.split('/')),
  record: fields,
  changes: fields,
  state: z.enum(['waiting', 'rejected', 'settled']),
  reason: z.string().nullable().default(null),
  at: z.number(),
});

export function readSubmission(key: string, value: unknown): Submission | null {
  const read = submissionRecord.safeParse(value).data;
  return read ? { ...read, key } : null;
}

const placeInQueue = ({ at, key }: Submission): string => `${at}${key}`;

export function storedSubmission(submission: Submission): object {
  const { levels, record, changes, state, reason, at } = submission;
  return {
    state,
    reason,
    at,
    levels: levels.join('/'),
    record: JSON.stringify(record),
    changes: JSON.stringify(changes),
    [QUEUE]: state === 'waiting' ? placeInQueue(submission) : null,
  };
}

/** The sellers that have products waiting, the longest first. For an operator. */
export async function waitingSellers(
  rest: DatabaseReader,
): Promise<{ id: string; name: string; count: number }[]> {
  const range = { orderBy: '$key', startAt: 'products~', endAt: 'products~~' };
  const found = await rest.get(`${OPERATIONS}/${INBOX}`, range);
  const entries = z
    .array(z.object({ subject: z.string(), title: z.string(), at: z.number() }))
    .parse(Object.values(isRecord(found) ? found : {}));
  return Promise.all(
    entries
      .sort((a, b) => a.at - b.at)
      .map(async ({ subject: id, title: name }) => ({
        id,
        name,
        count: looseInteger(await rest.get(sellerPath(id, WAITING_PRODUCTS))) ?? 0,
      })),
  );
}

/** A seller's waiting submissions, oldest first, from the one that follows `after`. */
export async function waitingSubmissions(
  rest: DatabaseReader,
  sellerId: string,
  limit: number,
  after?: Submission,
): Promise<Submission[]> {
  const page = await rest.get(sellerPath(sellerId, SUBMISSIONS), {
    orderBy: QUEUE,
    startAt: after ? `${placeInQueue(after)}!` : '0',
    limitToFirst: limit,
  });
  return Object.entries(isRecord(page) ? page : {})
    .flatMap(([key, value]) => readSubmission(key, value) ?? [])
    .sort((a, b) => (placeInQueue(a) < placeInQueue(b) ? -1 : 1));
}
