import { groupBy } from '../../domain/group-by.ts';
import {
  counterOf,
  historyPath,
  historyRecordAt,
  markerOf,
  PARTIES,
  VERSION,
  type RecordPlace,
} from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { listIfLarge } from './large-records.ts';
import type { Work } from './work.ts';

/** Has a record numbered afresh, so that desks fetch it, though nothing else of it is written. */
export function renumber(work: Work, place: RecordPlace): void {
  work.write({ [`${historyPath(place)}/${VERSION}`]: 0 });
}

/** Deletes a record, and leaves the marker by which desks learn of that. */
export function removeRecord(work: Work, place: RecordPlace): void {
  work.write({ [historyPath(place)]: null });
  renumber(work, markerOf(place));
}

/** Gives each history record that is written a version of its own, so a page can end at any one. */
export async function numberRecords(work: Work): Promise<void> {
  const { updates } = work;
  const places = Object.entries(updates).flatMap(([path, value]) => {
    const place = historyRecordAt(path);
    return place ? { ...place, change: [path, value] } : [];
  });
  for (const [owner, written] of groupBy(places, (place) => place.owner)) {
    const counter = counterOf(owner);
    await work.lock(counter);
    let version = updates[counter] as number;
    for (const [path, parts] of groupBy(written, historyPath)) {
      const changes = parts.map(({ change }) => change);
      // Only a company's records are followed when they change outside the office.
      if (owner.startsWith(`${PARTIES.company.root}/`)) listIfLarge(work, path, changes);
      const whole = updates[path];
      if (whole === null) continue;
      work.write({
        [counter]: version,
        ...(isRecord(whole)
          ? { [path]: { ...whole, [VERSION]: version } }
          : { [`${path}/${VERSION}`]: version }),
      });
      version++;
    }
  }
}
