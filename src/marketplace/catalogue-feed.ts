// Admin/CatalogueFeed has one entry for each product: where it is, and when it last changed.

import { createHash } from 'node:crypto';
import type { Offer } from '../domain/commands/operator-catalogue.ts';
import { isDatabaseKey } from '../domain/ids.ts';
import { isRecord, looseFlag } from './loose-values.ts';
import { CATALOGUE_FEED, PRODUCTS } from './paths.ts';
import type { ProductReading } from './read-product.ts';
import { SERVER_TIME, type DatabaseReader, type RestQuery, type Updates } from './rest.ts';

export interface FeedEntry {
  key: string;
  /** The server's time. */
  at: number;
  /** Under `Admin/ProductDetails`, ending in the key. */
  path: string;
  deleted: boolean;
  /** Given when only the stock changed, with the `listingDigest` of the rest. */
  restock: { stock: number; digest: string } | null;
  /** Given by the office's scan: the `takenAt` of the snapshot that already has this change. */
  snapshot: number | null;
}

/** A place in the feed: a time, and the times of the entries just before it, by key. */
export interface FeedCursor {
  time: number;
  seen: [key: string, at: number][];
}

/** A write can land after one with a later time, so the feed is read from this far back. */
export const FEED_OVERLAP = 3_000;
const PAGE = 2_000;

export function keyOfPath(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function feedUpdate(path: string, deleted: boolean, more?: object): Updates {
  return {
    [`${CATALOGUE_FEED}/${keyOfPath(path)}`]: { at: SERVER_TIME, path, deleted, ...more },
  };
}

/** Writes a whole product, or deletes it when `record` is null, and tells every desk. */
export function productUpdates(path: string, record: object | null): Updates {
  return { [`${PRODUCTS}/${path}`]: record, ...feedUpdate(path, record === null) };
}

/** Changes some fields of a product, such as `inStock` or `ratings/star5`, and tells every desk. */
export function productFieldUpdates(path: string, fields: Record<string, unknown>): Updates {
  const changes = Object.entries(fields).map(
    ([field, value]) => [`${PRODUCTS}/${path}/${field}`, value] as const,
  );
  return { ...Object.fromEntries(changes), ...feedUpdate(path, false) };
}

/** Stands for all that a desk keeps of a product but its stock. */
export function listingDigest({ product, starCounts, approved }: ProductReading): string {
  const rest = JSON.stringify([{ ...product, stock: 0 }, starCounts, approved]);
  return createHash('sha256').update(rest).digest('base64url').slice(0, 16);
}

/**
 * Changes a product's stock, and tells every desk the new figure. The entry replaces one that a desk
 * may have missed, so the digest lets it tell whether it has the rest or must read the product.
 */
export function stockUpdates(path: string, listing: ProductReading, stock: number): Updates {
  return {
    [`${PRODUCTS}/${path}/inStock`]: stock,
    ...feedUpdate(path, false, { stock, digest: listingDigest(listing) }),
  };
}

/** Tells every desk of a change that the scan for this snapshot found. */
export function foundUpdate(path: string, deleted: boolean, snapshot: number): Updates {
  return feedUpdate(path, deleted, { snapshot });
}

export function offerFields({ price, mrp, stock }: Offer): Record<string, number> {
  return {
    ...(price !== undefined && { kPrice: price / 100 }),
    ...(mrp !== undefined && { mrp: mrp / 100 }),
    ...(stock !== undefined && { inStock: stock }),
  };
}

/** The time of the newest entry; 0 when there is none. */
export async function newestFeedTime(rest: DatabaseReader, signal?: AbortSignal): Promise<number> {
  const { times } = await readPage(rest, { startAt: 0, limitToLast: 1 }, signal);
  return times[0] ?? 0;
}

/** Where the feed ends now. */
export async function feedEnd(rest: DatabaseReader): Promise<FeedCursor> {
  const time = await newestFeedTime(rest);
  const seen: FeedCursor['seen'] = [];
  for await (const page of feedPages(rest, time - FEED_OVERLAP))
    for (const { key, at } of page) if (at <= time) seen.push([key, at]);
  return { time, seen };
}

/** Tells whether an entry was written after the cursor was taken. */
export function isAfter({ time, seen }: FeedCursor): (key: string, at: number) => boolean {
  const times = new Map(seen);
  return (key, at) => at >= time - FEED_OVERLAP && times.get(key) !== at;
}

/** The entries from `since` on, oldest first, a page at a time. */
export async function* feedPages(
  rest: DatabaseReader,
  since: number,
  signal?: AbortSignal,
): AsyncGenerator<FeedEntry[]> {
  let startAt = since;
  for (;;) {
    const { entries, times } = await readPage(rest, { startAt, limitToFirst: PAGE }, signal);
    if (times.length < PAGE) return yield entries;
    // One write gives all its entries one time, and REST cannot start a page inside such a group.
    const last = Math.max(...times);
    yield entries.filter((entry) => entry.at < last);
    yield (await readPage(rest, { startAt: last, endAt: last }, signal)).entries;
    startAt = Math.floor(last) + 1;
  }
}

async function readPage(
  rest: DatabaseReader,
  query: RestQuery,
  signal?: AbortSignal,
): Promise<{ entries: FeedEntry[]; times: number[] }> {
  // Text sorts after every number, so the upper bound leaves out entries with a malformed time.
  const bounded = { orderBy: 'at', endAt: Number.MAX_SAFE_INTEGER, ...query };
  const page = await rest.get(CATALOGUE_FEED, bounded, signal);
  const entries: FeedEntry[] = [];
  const times: number[] = [];
  for (const [key, raw] of Object.entries(isRecord(page) ? page : {})) {
    if (!isRecord(raw) || typeof raw.at !== 'number') continue;
    const { at, path, stock, digest } = raw;
    const restock =
      typeof stock === 'number' && typeof digest === 'string' ? { stock, digest } : null;
    const snapshot = typeof raw.snapshot === 'number' ? raw.snapshot : null;
    times.push(at);
    if (typeof path === 'string' && keyOfPath(path) === key && path.split('/').every(isDatabaseKey))
      entries.push({ key, at, path, deleted: looseFlag(raw.deleted), restock, snapshot });
  }
  return { entries: entries.sort((a, b) => a.at - b.at), times };
}
