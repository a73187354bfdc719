// Finds what desks have not been told. They hold the previous snapshot, and the feed since then.

import { hash } from 'node:crypto';
import {
  FEED_OVERLAP,
  feedPages,
  isAfter,
  keyOfPath,
  listingDigest,
  type FeedEntry,
} from '../../marketplace/catalogue-feed.ts';
import { mostChangesByFeed, type Manifest } from '../../marketplace/catalogue-manifest.ts';
import {
  pathOfItem,
  readSnapshot,
  type SnapshotItem,
} from '../../marketplace/catalogue-snapshot.ts';
import type { DatabaseReader } from '../../marketplace/rest.ts';

export interface Change {
  path: string;
  deleted: boolean;
}

/** What desks hold of a product. With neither `print` nor `restock`, that is not known. */
interface Held {
  path: string;
  print?: number;
  restock?: FeedEntry['restock'];
}

const printOf = (json: string): number => hash('sha1', json, 'buffer').readUIntBE(0, 6);

export class Comparison {
  readonly #held = new Map<string, Held>();
  readonly #limit: number;
  #changes: Change[] | null = [];

  private constructor(limit: number) {
    this.#limit = limit;
  }

  /** Null when the feed alone already holds too many changes. */
  static async with(
    previous: Manifest,
    file: Uint8Array,
    database: DatabaseReader,
  ): Promise<Comparison | null> {
    const comparison = new Comparison(mostChangesByFeed(previous.products));
    const held = comparison.#held;
    const cursor = await readSnapshot(file, (item, json) => {
      const path = pathOfItem(item);
      held.set(keyOfPath(path), { path, print: printOf(json) });
    });

    // A seller site may have changed a product again after its entry, even back to what it was.
    // Only an entry that gives the new stock says what desks took from it.
    const isNews = isAfter(cursor);
    let unknown = 0;
    for await (const page of feedPages(database, cursor.time - FEED_OVERLAP)) {
      for (const { key, at, path, deleted, restock, snapshot } of page) {
        if (!isNews(key, at) || snapshot === previous.takenAt) continue;
        if (deleted) held.delete(key);
        else held.set(key, { path, restock });
        if (!restock && ++unknown > comparison.#limit) return null;
      }
    }
    return comparison;
  }

  /** Takes each product that the scan finds, once. */
  meet(key: string, item: SnapshotItem, json: string): void {
    const held = this.#held.get(key);
    this.#held.delete(key);
    if (!held || !isSame(held, item, json)) this.#note({ path: pathOfItem(item), deleted: false });
  }

  /** After the scan. Null when there are too many for the feed. */
  changes(): Change[] | null {
    for (const { path } of this.#held.values()) this.#note({ path, deleted: true });
    this.#held.clear();
    return this.#changes;
  }

  #note(change: Change): void {
    if (this.#changes && this.#changes.push(change) > this.#limit) this.#changes = null;
  }
}

function isSame({ print, restock }: Held, item: SnapshotItem, json: string): boolean {
  if (!restock) return print === printOf(json);
  return (
    'product' in item &&
    item.product.stock === restock.stock &&
    listingDigest({ ...item, approved: true }) === restock.digest
  );
}
