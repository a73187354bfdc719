// A seller site and Firebase's console write without the office. The host reports each write at
// these places, the office's own too, and the office numbers whatever desks would miss.
import {
  AUDIT,
  historyPath,
  historyRecordAt,
  markerOf,
  PARTIES,
  versionOf,
  type RecordPlace,
} from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { ORDER_LISTS } from '../../marketplace/order-lists.ts';
import { companyPath, userPath } from '../../marketplace/paths.ts';
import { listIfLarge } from '../core/large-records.ts';
import { renumber } from '../core/number-records.ts';
import type { Work } from '../core/work.ts';
import { followGroup } from '../seller-site/follow-group.ts';

export interface Written {
  path: string;
  before: unknown;
  after: unknown;
}

export interface Trigger {
  name: string;
  /** A level in braces stands for any key. */
  pattern: string;
  /** Reports can come late, twice or out of order, so this goes by what is stored now. */
  follow(work: Work, written: Written): Promise<void>;
}

/** Has desks fetch a record again, or drop it if it is gone. */
export async function passOn(work: Work, place: RecordPlace): Promise<void> {
  if (isRecord(await work.read(historyPath(place)))) renumber(work, place);
  else if ((await work.read(`${place.owner}/Profile`)) !== null) renumber(work, markerOf(place));
}

async function followRecord(work: Work, { path, before, after }: Written): Promise<void> {
  const place = historyRecordAt(path)!;
  listIfLarge(work, path, after);
  // A record that is put back from a copy has a version, but one that desks have passed.
  const last = before ?? (await work.read(historyPath(markerOf(place))));
  if (versionOf(after) <= versionOf(last)) await passOn(work, place);
}

async function followListing(work: Work, { path, after }: Written): Promise<void> {
  const [, uid, , key] = path.split('/');
  if (after !== null) await followGroup(work, uid!, key!);
}

export const TRIGGERS: readonly Trigger[] = [
  // A desk keeps an audit entry as the office wrote it.
  ...PARTIES.company.nodes
    .filter((name) => name !== AUDIT)
    .map((name) => ({
      name,
      pattern: companyPath('{company}', name, '{key}'),
      follow: followRecord,
    })),
  ...ORDER_LISTS.map((name) => ({
    name,
    pattern: userPath('{uid}', name, '{key}'),
    follow: followListing,
  })),
];
