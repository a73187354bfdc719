import { groupBy } from '../../domain/group-by.ts';
import {
  historyPath,
  historyRecordAt,
  VERSION,
  type RecordPlace,
} from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { companyVersionPath } from '../../marketplace/office-records.ts';
import { listIfLarge } from './large-records.ts';
import type { Work } from './work.ts';

/** Has a record numbered afresh, so that desks fetch it, though nothing else of it is written. */
export function renumber(work: Work, place: RecordPlace): void {
  work.write({ [`${historyPath(place)}/${VERSION}`]: 0 });
}

/** Gives each history record that is written a version of its own, so a page can end at any one. */
export async function numberRecords(work: Work): Promise<void> {
  const { updates } = work;
  const places = Object.entries(updates).flatMap(([path, value]) => {
    const place = historyRecordAt(path);
    return place ? { ...place, change: [path, value] } : [];
  });
  for (const [companyId, written] of groupBy(places, (place) => place.companyId)) {
    const counter = companyVersionPath(companyId);
    await work.lock(counter);
    let version = updates[counter] as number;
    for (const [path, parts] of groupBy(written, historyPath)) {
      const changes = parts.map(({ change }) => change);
      listIfLarge(work, path, changes);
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
