// Scans the catalogue, tells the feed what it had missed, and publishes the snapshot.

import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress } from 'node:zlib';
import { Refusal } from '../../domain/refusal.ts';
import {
  feedEnd,
  foundUpdate,
  isAfter,
  keyOfPath,
  type FeedCursor,
} from '../../marketplace/catalogue-feed.ts';
import {
  manifestSchema,
  SNAPSHOT_FOLDER,
  SNAPSHOT_FORMAT,
  SNAPSHOT_MANIFEST,
  type Manifest,
} from '../../marketplace/catalogue-manifest.ts';
import {
  checksumOf,
  snapshotItem,
  type SnapshotItem,
} from '../../marketplace/catalogue-snapshot.ts';
import { CATALOGUE_FEED } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import type { DatabaseReader } from '../../marketplace/rest.ts';
import type { Transact } from '../core/handlers.ts';
import { Comparison, type Change } from './comparison.ts';
import { scanProducts } from './scan.ts';

/** The marketplace's Storage. */
export interface Files {
  /** Null when there is no such file. */
  read(name: string): Promise<Uint8Array | null>;
  write(name: string, bytes: Buffer): Promise<void>;
  remove(name: string): Promise<void>;
}

export interface Publisher {
  database: DatabaseReader;
  transact: Transact;
  files: Files;
}

const ENTRIES_PER_WRITE = 200;
/** The most that still keeps up with the scan. */
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 22 };

/** It holds the compressed file, a fingerprint of each product and a few pages, but never the tree. */
export async function publishSnapshot(publisher: Publisher, takenAt: number): Promise<void> {
  const { database, transact, files } = publisher;
  const previous = manifestSchema.safeParse(await database.get(SNAPSHOT_MANIFEST)).data;
  // First, so that whatever changes during the scan comes after the cursor.
  const cursor = await feedEnd(database);
  const comparison = previous ? await compareWith(publisher, previous) : null;
  const { file, products } = await scanToFile(database, cursor, comparison);

  // Without a list of changes, `completeSince` makes every desk load this snapshot.
  const changes = comparison?.changes();
  if (changes) await announce(transact, changes, cursor, takenAt);
  const manifest: Manifest = {
    format: SNAPSHOT_FORMAT,
    file: `${SNAPSHOT_FOLDER}${takenAt}.jsonl.br`,
    previousFile: previous?.file,
    bytes: file.length,
    sha256: checksumOf(file),
    products,
    takenAt,
    feedTime: cursor.time,
    completeSince: changes && previous ? previous.completeSince : takenAt,
  };

  await files.write(manifest.file, file);
  const isPublished = await transact(async (work) => {
    const stored = (await work.load(SNAPSHOT_MANIFEST)).get(SNAPSHOT_MANIFEST);
    const current = manifestSchema.safeParse(stored).data;
    if (current?.takenAt !== previous?.takenAt) return current?.takenAt === takenAt;
    const leaf = `${SNAPSHOT_MANIFEST}/takenAt`;
    work.relyOn(leaf, work.data.get(leaf));
    work.write({ [SNAPSHOT_MANIFEST]: manifest });
    return true;
  });
  const unused = isPublished ? previous?.previousFile : manifest.file;
  if (unused) await files.remove(unused);
  if (!isPublished) throw new Refusal('conflict', 'Another scan was published meanwhile.');
}

async function compareWith(
  { database, files }: Publisher,
  previous: Manifest,
): Promise<Comparison | null> {
  const file = await files.read(previous.file);
  if (!file || checksumOf(file) !== previous.sha256) return null;
  return Comparison.with(previous, file, database);
}

async function scanToFile(
  database: DatabaseReader,
  cursor: FeedCursor,
  comparison: Comparison | null,
): Promise<{ file: Buffer; products: number }> {
  const keys = new Set<string>();
  function lineOf(key: string, item: SnapshotItem): string {
    // A key that is used at two paths is listed once.
    if (keys.has(key)) return '';
    keys.add(key);
    const json = JSON.stringify(item);
    comparison?.meet(key, item, json);
    return `${json}\n`;
  }

  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify(cursor)}\n`;
    // These come last, so that none takes the key of a product that can be bought.
    const unlisted: (SnapshotItem & { path: string })[] = [];
    for await (const page of scanProducts(database)) {
      let text = '';
      for (const [path, record] of page) {
        const item = snapshotItem(path, record);
        if ('product' in item) text += lineOf(item.product.key, item);
        else unlisted.push(item);
      }
      if (text) yield text;
    }
    while (unlisted.length > 0)
      yield unlisted
        .splice(-1_000)
        .map((item) => lineOf(keyOfPath(item.path), item))
        .join('');
  }

  const compressed = createBrotliCompress({ params: BROTLI });
  const [file] = await Promise.all([buffer(compressed), pipeline(lines, compressed)]);
  return { file, products: keys.size };
}

/**
 * An entry names a product and holds none of its data. One that an order or an import has written
 * since the scan began is newer than the scan, so it stays, and the next scan looks at it again.
 */
async function announce(
  transact: Transact,
  changes: readonly Change[],
  cursor: FeedCursor,
  takenAt: number,
): Promise<void> {
  const isNewer = isAfter(cursor);
  for (let start = 0; start < changes.length; start += ENTRIES_PER_WRITE) {
    await transact((work) =>
      readEach(changes.slice(start, start + ENTRIES_PER_WRITE), async ({ path, deleted }) => {
        const key = keyOfPath(path);
        const leaf = `${CATALOGUE_FEED}/${key}/at`;
        const at = await work.database.get(leaf);
        if (typeof at === 'number' && isNewer(key, at)) return;
        work.relyOn(leaf, at);
        work.write(foundUpdate(path, deleted, takenAt));
      }),
    );
  }
}
