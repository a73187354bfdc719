// A trigger on each line is no way to hear of these records: one write may set off only 500.
import { hash } from 'node:crypto';
import { z } from 'zod';
import { HOUR } from '../../domain/dates.ts';
import { historyRecordAt, VERSION } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { LARGE_RECORDS } from '../../marketplace/office-records.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { readChildren } from '../../marketplace/schemas.ts';
import type { Job } from '../core/handlers.ts';
import { bytesOf } from '../core/large-records.ts';
import type { Work } from '../core/work.ts';
import { followGroup } from '../seller-site/follow-group.ts';
import { passOn } from './triggers.ts';

/** A run stops once it has read this much, so the bill does not grow with the list. */
const BYTES_PER_RUN = 1_000_000;

const entryRecord = z.object({
  path: z.string(),
  digest: z.string().optional(),
  lookedAt: z.number().default(0),
});
type Entry = z.output<typeof entryRecord> & { id: string };

/** Returns the record's size. One that is gone stays listed, as it may be put back from a copy. */
async function lookAt(work: Work, { id, path, digest: last }: Entry): Promise<number> {
  const place = historyRecordAt(path)!;
  const record = await work.read(path);
  const digest = hash('sha256', JSON.stringify(isRecord(record) && { ...record, [VERSION]: 0 }));
  if (digest !== last) await passOn(work, place);
  work.write({ [`${LARGE_RECORDS}/${id}/digest`]: digest });
  // Its group in the seller site's lists may be too large to be reported as well.
  const stored = readOrder(place.key, record);
  if (stored) await followGroup(work, stored.order.placedBy.uid, stored.groupKey);
  return bytesOf(record);
}

/** Passes on what changed in the records that Firebase may not report, longest unseen first. */
export const lookAtLargeRecords: Job = async (transact) => {
  const due = await transact(async (work) =>
    readChildren(entryRecord, await work.read(LARGE_RECORDS))
      .filter(({ lookedAt }) => lookedAt <= work.now - HOUR)
      .sort((a, b) => a.lookedAt - b.lookedAt),
  );
  let bytes = 0;
  for (const entry of due) {
    if (bytes >= BYTES_PER_RUN) return;
    // Its turn is used up first, so that a record that fails does not hold up the others.
    await transact(async (work) =>
      work.write({ [`${LARGE_RECORDS}/${entry.id}/lookedAt`]: work.now }),
    );
    bytes += await transact((work) => lookAt(work, entry));
  }
};
