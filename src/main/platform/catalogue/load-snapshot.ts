import { keyOfPath } from '../../../marketplace/catalogue-feed.ts';
import { completeItem, pathOfItem, readSnapshot } from '../../../marketplace/catalogue-snapshot.ts';
import type { Cache } from './cache.ts';
import { resetCursor } from './follow-feed.ts';
import { saveProducts, sightingOf, unseenSince, type Sighting } from './save-products.ts';

export interface Load {
  /** Its checksum has been verified. */
  file: Uint8Array<ArrayBuffer>;
  takenAt: number;
  /** Taken before `newer` was worked out. */
  ticket: number;
  /** The keys of the rows that may be newer than the snapshot, and so stay as they are. */
  newer: Set<string>;
}

/** Each batch is a transaction, so that no other writer waits long. */
const BATCH = 1_000;

export function noteFreshReads(cache: Cache, keys: readonly string[]): void {
  const note = cache.prepare('replace into freshReads (key, at) values (?, ?)');
  cache.transaction(() => keys.forEach((key) => note.run(key, Date.now())));
}

export function freshlyReadSince(cache: Cache, time: number): string[] {
  const query = cache.query.selectFrom('freshReads').select('key').where('at', '>', time);
  return cache.all(query).map(({ key }) => key);
}

/** Makes the rows those of the snapshot, and the cursor its cursor. Cut short, it is done again. */
export async function loadSnapshot(
  cache: Cache,
  { file, takenAt, ticket, newer }: Load,
  onStep: (products: number) => void,
): Promise<void> {
  const known = cache.prepare('select 1 from products where key = ?');
  const stays = (key: string): boolean => newer.has(key) && known.get(key) !== undefined;
  const save = (found: Sighting[]): boolean =>
    saveProducts(cache, found, ticket, { kind: 'snapshot' });

  cache.setFact('loading', true);
  let batch: Sighting[] = [];
  let products = 0;
  const cursor = await readSnapshot(file, (item, line) => {
    const json = completeItem(item) ? JSON.stringify(item) : line;
    if (newer.size === 0 || !stays(keyOfPath(pathOfItem(item)))) batch.push(sightingOf(item, json));
    if (++products % BATCH > 0) return;
    save(batch);
    batch = [];
    onStep(products);
  });
  save(batch);

  // Read before the lock is taken, as this passes over every row.
  const gone = unseenSince(cache, ticket).filter(({ key }) => !newer.has(key));
  cache.transaction(() => {
    save(gone);
    resetCursor(cache, cursor);
    cache.run(cache.query.deleteFrom('freshReads').where('at', '<=', takenAt));
    cache.setFact('snapshot', { takenAt, ticket });
    cache.setFact('loading', null);
  });
  onStep(products);
}
