// When the office scans the catalogue. A host calls `publishIfDue` every minute or oftener.

import { messageOf } from '../../domain/refusal.ts';
import {
  manifestSchema,
  mostChangesByFeed,
  SCAN_STATE,
  scanStateSchema,
  SNAPSHOT_MANIFEST,
  type Manifest,
  type ScanState,
} from '../../marketplace/catalogue-manifest.ts';
import type { Work } from '../core/work.ts';
import { publishSnapshot, type Publisher } from './publish.ts';

const SCAN_EVERY = 6 * 3_600_000;
/** As long as a host lets a scan take. Each try downloads the catalogue, which is billed. */
const RETRY_AFTER = 30 * 60_000;
/** An import is many commands, and the scan waits for the last. */
const QUIET_FOR = 20_000;
const STARTED_AT = `${SCAN_STATE}/startedAt`;

export interface Standing extends ScanState {
  manifest: Manifest | undefined;
  now: number;
}

export async function requestScan(work: Work): Promise<number> {
  const { startedAt } = scanStateSchema.parse(await work.read(SCAN_STATE));
  const requestedAt = Math.max(work.now, startedAt + 1);
  work.write({ [`${SCAN_STATE}/requestedAt`]: requestedAt });
  return requestedAt;
}

/** Many changes bring the next scan forward, as desks would fetch their products one by one. */
export function countChanges(work: Work, products: number): void {
  work.add(`${SCAN_STATE}/changed`, products);
  work.write({ [`${SCAN_STATE}/changedAt`]: work.now });
}

/** Whether a new desk would find no snapshot, or a long backlog behind it, or a scan is owed. */
export function isLacking({ manifest, changed, requestedAt, startedAt }: Standing): boolean {
  if (!manifest || manifest.takenAt < Math.max(requestedAt, startedAt)) return true;
  return changed > mostChangesByFeed(manifest.products);
}

export function isDue(standing: Standing): boolean {
  const { manifest, requestedAt, startedAt, changedAt, now } = standing;
  if (requestedAt > startedAt) return true;
  // The last scan has failed, or is still running.
  if (startedAt > (manifest?.takenAt ?? 0)) return now - startedAt > RETRY_AFTER;
  return now - startedAt > SCAN_EVERY || (isLacking(standing) && now - changedAt > QUIET_FOR);
}

export async function publishIfDue(
  publisher: Publisher,
  isWanted: (standing: Standing) => boolean = isDue,
): Promise<void> {
  const takenAt = await publisher.transact(async (work) => {
    const data = await work.load(SCAN_STATE, SNAPSHOT_MANIFEST);
    const state = scanStateSchema.parse(data.get(SCAN_STATE));
    const manifest = manifestSchema.safeParse(data.get(SNAPSHOT_MANIFEST)).data;
    if (!isWanted({ ...state, manifest, now: work.now })) return null;
    const startedAt = Math.max(work.now, state.requestedAt, state.startedAt + 1);
    work.relyOn(STARTED_AT, data.get(STARTED_AT));
    work.write({
      [STARTED_AT]: startedAt,
      [`${SCAN_STATE}/problem`]: null,
      [`${SCAN_STATE}/changed`]: null,
    });
    return startedAt;
  });
  if (takenAt === null) return;
  try {
    await publishSnapshot(publisher, takenAt);
  } catch (error) {
    await publisher.transact(async (work) => {
      if ((await work.read(STARTED_AT)) === takenAt)
        work.write({ [`${SCAN_STATE}/problem`]: messageOf(error) });
    });
    throw error;
  }
}
