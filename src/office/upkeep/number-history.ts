// Format 3 numbers the records that desks follow, and notes the seller site's lists. Format 4 lists
// the large records.
import { PARTIES, historyRecordAt } from '../../marketplace/history.ts';
import { compareKeys } from '../../marketplace/key-order.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { UPGRADED_TO } from '../../marketplace/office-records.ts';
import { ORDER_LISTS } from '../../marketplace/order-lists.ts';
import { companyPath, userPath } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import { listIfLarge } from '../core/large-records.ts';
import { renumber } from '../core/number-records.ts';
import type { Work } from '../core/work.ts';
import { followGroup } from '../seller-site/follow-group.ts';

/** Records and nodes looked at. */
const PER_STEP = 200;

/** Does the next few from `cursor` on, which is a node and a key in it. Says whether that was all. */
export async function numberHistory(
  work: Work,
  cursor: string | null,
  isNumbered: boolean,
): Promise<boolean> {
  const [companies, users] = await readEach(['Company', 'User'], (root) =>
    work.database.keys(root),
  );
  const nodes = [
    ...companies!.flatMap((id) => PARTIES.company.nodes.map((node) => companyPath(id, node))),
    ...(isNumbered ? [] : users!).flatMap((uid) => ORDER_LISTS.map((list) => userPath(uid, list))),
  ].sort();
  const slash = cursor?.lastIndexOf('/') ?? 0;
  const [resumed, first] = [cursor?.slice(0, slash) ?? '', cursor?.slice(slash + 1) || undefined];

  let left = PER_STEP;
  for (const node of nodes.filter((each) => each >= resumed)) {
    if (left <= 0) return stopAt(work, `${node}/`);
    const startAt = node === resumed ? first : undefined;
    const page = await work.database.get(node, { orderBy: '$key', startAt, limitToFirst: left });
    const records = Object.entries(isRecord(page) ? page : {}).sort(([a], [b]) =>
      compareKeys(a, b),
    );
    for (const [key, record] of records)
      if (historyRecordAt(`${node}/${key}`)) listIfLarge(work, `${node}/${key}`, record);
    if (!isNumbered)
      await readEach(records, ([key, record]) => follow(work, `${node}/${key}`, record));
    if (records.length === left) return stopAt(work, `${node}/${records.at(-1)![0]}`);
    left -= records.length + 1;
  }
  return true;
}

function stopAt(work: Work, cursor: string): false {
  work.write({ [UPGRADED_TO]: cursor });
  return false;
}

async function follow(work: Work, path: string, record: unknown): Promise<void> {
  const place = historyRecordAt(path);
  const [, uid, , key] = path.split('/');
  if (!place) await followGroup(work, uid!, key!);
  else if (isRecord(record)) renumber(work, place);
}
