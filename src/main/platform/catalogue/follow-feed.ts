import {
  FEED_OVERLAP,
  feedPages,
  listingDigest,
  type FeedCursor,
  type FeedEntry,
} from '../../../marketplace/catalogue-feed.ts';
import type { RestDatabase } from '../../../marketplace/rest.ts';
import type { Cache } from './cache.ts';
import { downloadProducts } from './download.ts';
import { listingsBy } from './product-rows.ts';
import { saveProducts, sighting, sightingOf, type Sighting } from './save-products.ts';

const BATCH = 200;

/** Belongs in a transaction. */
function advanceCursor(cache: Cache, { time, seen }: FeedCursor): void {
  const feedTime = Math.max(time, cache.fact('feedTime') ?? 0);
  cache.setFact('feedTime', feedTime);
  cache.setFact('feedMovedAt', Date.now());
  const note = cache.prepare('replace into feedSeen (key, at) values (?, ?)');
  for (const entry of seen) note.run(entry);
  cache.run(cache.query.deleteFrom('feedSeen').where('at', '<', feedTime - FEED_OVERLAP));
}

/** Puts the cursor where a snapshot was taken, which may be further back. Belongs in a transaction. */
export function resetCursor(cache: Cache, cursor: FeedCursor): void {
  cache.setFact('feedTime', null);
  cache.setFact('feedSettled', null);
  cache.run(cache.query.deleteFrom('feedSeen'));
  advanceCursor(cache, cursor);
}

/** Whether only an entry later than the cursor can be news. */
export function isFeedSettled(cache: Cache): boolean {
  return cache.fact('feedSettled') === cache.fact('feedTime');
}

export interface FeedOptions {
  /** A backlog of more changes than this is long. */
  limit: number;
  signal: AbortSignal;
  /** Is given the start of a long backlog. True when it has loaded a snapshot in its place. */
  skipAhead(backlog: readonly FeedEntry[]): Promise<boolean>;
  onSaved(): void;
}

/** The products that the cache has as they are but for their stock, which their entries give. */
function restocked(cache: Cache, entries: readonly FeedEntry[]): Sighting[] {
  const restocks = new Map(
    entries.flatMap(({ key, restock }) => (restock ? [[key, restock]] : [])),
  );
  return listingsBy(cache, 'key', [...restocks.keys()]).flatMap(({ product, starCounts }) => {
    const { stock, digest } = restocks.get(product.key)!;
    return digest === listingDigest({ product, starCounts, approved: true })
      ? sightingOf({ product: { ...product, stock }, starCounts })
      : [];
  });
}

/** Downloads the products that changed since the cursor. False when there may be more. */
export async function followFeed(
  cache: Cache,
  rest: RestDatabase,
  { limit, signal, skipAhead, onSaved }: FeedOptions,
): Promise<boolean> {
  const { snapshot, time, seen, from, isLateEnough } = cache.snapshot(() => readCursor(cache));
  // Another process may load a snapshot meanwhile, whose cursor must stand.
  const moveCursor = (move: () => void): void =>
    cache.transaction(() => {
      if (cache.fact('snapshot')?.ticket === snapshot?.ticket) move();
    });
  const pass = (entries: readonly FeedEntry[]): void =>
    moveCursor(() =>
      advanceCursor(cache, {
        time: entries.at(-1)!.at,
        seen: entries.map(({ key, at }) => [key, at]),
      }),
    );

  const changes: FeedEntry[] = [];
  const settled: FeedEntry[] = [];
  const feedTicket = cache.takeTicket();
  for await (const page of feedPages(rest, from, signal)) {
    const unseen = page.filter(({ key, at }) => seen.get(key) !== at);
    const known = restocked(cache, unseen);
    if (known.length > 0 && saveProducts(cache, known, feedTicket, { kind: 'feed' })) onSaved();
    const keys = new Set(known.map(({ key }) => key));
    for (const entry of unseen) {
      const isKnown = keys.has(entry.key) || entry.snapshot === snapshot?.takenAt;
      (isKnown ? settled : changes).push(entry);
    }
    if (changes.length > limit) break;
  }
  const isLong = changes.length > limit;
  if (isLong && (await skipAhead(changes))) return false;

  for (let start = 0; start < changes.length; start += BATCH) {
    const batch = changes.slice(start, start + BATCH);
    const ticket = cache.takeTicket();
    const paths = batch.filter((entry) => !entry.deleted).map((entry) => entry.path);
    const found = await downloadProducts(rest, paths, signal);
    const deleted = batch.filter((entry) => entry.deleted).map(({ path }) => sighting(path, null));
    saveProducts(cache, [...found, ...deleted], ticket, { kind: 'feed' });
    pass(batch);
    onSaved();
  }
  // Only now, or the cursor would pass products that are still to be downloaded.
  if (settled.length > 0) pass(settled);
  if (isLateEnough) moveCursor(() => cache.setFact('feedSettled', time));
  return !isLong;
}

interface Cursor {
  snapshot: { takenAt: number; ticket: number } | null;
  time: number;
  seen: Map<string, number>;
  /** Where the next read starts. */
  from: number;
  /** A read that starts now meets every entry up to `time`, however late it landed. */
  isLateEnough: boolean;
}

function readCursor(cache: Cache): Cursor {
  const time = cache.fact('feedTime') ?? 0;
  const seen = cache.all(cache.query.selectFrom('feedSeen').selectAll());
  return {
    snapshot: cache.fact('snapshot'),
    time,
    seen: new Map(seen.map(({ key, at }) => [key, at])),
    from: Math.max(time - FEED_OVERLAP, (cache.fact('feedSettled') ?? -1) + 1),
    isLateEnough: Math.abs(Date.now() - (cache.fact('feedMovedAt') ?? 0)) > FEED_OVERLAP,
  };
}
