// The catalogue as one file in Storage.
// The file is lines of JSON under Brotli: the feed's cursor, then one line for each product.

import { hash } from 'node:crypto';
import { createBrotliDecompress } from 'node:zlib';
import { productPath, type Product } from '../domain/product.ts';
import type { FeedCursor } from './catalogue-feed.ts';
import { packOf, readProduct } from './read-product.ts';

export interface Listing {
  product: Product;
  starCounts: number[];
}

export type SnapshotItem = Listing | { path: string; state: 'unapproved' | 'unpriced' };

export function snapshotItem(path: string, raw: unknown): SnapshotItem {
  const reading = readProduct(path, raw);
  if (!reading?.approved) return { path, state: reading ? 'unapproved' : 'unpriced' };
  return { product: reading.product, starCounts: reading.starCounts };
}

/** Gives what an earlier version wrote the fields that it lacked. Returns whether there were any. */
export function completeItem(item: SnapshotItem): boolean {
  if (!('product' in item) || item.product.pack !== undefined) return false;
  item.product.pack = packOf(item.product);
  // The office's next scan brings it.
  item.product.leadDays = null;
  return true;
}

export function pathOfItem(item: SnapshotItem): string {
  return 'product' in item ? productPath(item.product) : item.path;
}

export function checksumOf(file: Uint8Array): string {
  return hash('sha256', file);
}

/** Goes through a file whose checksum has been verified, a line at a time. */
export async function readSnapshot(
  file: Uint8Array,
  onItem: (item: SnapshotItem, json: string) => void,
): Promise<FeedCursor> {
  const text = createBrotliDecompress({ chunkSize: 256 * 1024 })
    .end(file)
    .setEncoding('utf8');
  let cursor: FeedCursor | undefined;
  let rest = '';
  // Not `readline`, which also ends a line at the U+2028 that a description may hold.
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop()!;
    for (const line of lines) {
      if (cursor) onItem(JSON.parse(line) as SnapshotItem, line);
      else cursor = JSON.parse(line) as FeedCursor;
    }
  }
  return cursor!;
}
