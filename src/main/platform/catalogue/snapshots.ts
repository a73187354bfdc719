// When a desk needs the office's snapshot, and how it gets it.

import { createHash } from 'node:crypto';
import type { MarketplaceAddress } from '../../../domain/marketplace.ts';
import { isRefusal, messageOf, Refusal } from '../../../domain/refusal.ts';
import { feedPages, type FeedEntry } from '../../../marketplace/catalogue-feed.ts';
import {
  manifestSchema,
  SNAPSHOT_FORMAT,
  SNAPSHOT_MANIFEST,
  type Manifest,
} from '../../../marketplace/catalogue-manifest.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { storedFileUrl } from '../../../marketplace/product-files.ts';
import { RestDatabase } from '../../../marketplace/rest.ts';
import type { Cache } from './cache.ts';
import { runLoad } from './jobs.ts';
import { REBUILD_AT } from './live-index.ts';
import { freshlyReadSince } from './load-snapshot.ts';
import { latestRevision } from './product-rows.ts';

/** An earlier version noted when its scan ended, by its own clock, and not when it began. */
const SCAN_MARGIN = 3_600_000;
/** Downloads are billed, so a file that keeps arriving damaged is tried ever more seldom. */
const DAMAGED_RETRY = { first: 5_000, longest: 6 * 3_600_000 };
const STEP_INTERVAL = 250;
const REMEDY = 'Its operator can mend that by publishing the catalogue again.';

/** The marketplace answers, but has no snapshot that can be used. */
export class SnapshotProblem extends Refusal {
  constructor(message: string) {
    super('unavailable', message);
  }
}

/** Whether the feed alone cannot make the cache complete. */
export function isOutdated(cache: Cache, { completeSince }: Manifest): boolean {
  if (cache.fact('loading') || cache.fact('feedTime') === null) return true;
  const asOf = cache.fact('snapshot')?.takenAt ?? (cache.fact('scannedAt') ?? 0) - SCAN_MARGIN;
  return asOf < completeSince;
}

/** Whether loading the snapshot would spare most of these downloads. */
export function covers(cache: Cache, manifest: Manifest, backlog: readonly FeedEntry[]): boolean {
  const { takenAt, feedTime } = manifest;
  if (cache.fact('snapshot')?.takenAt === takenAt) return false;
  const spared = backlog.filter(({ at, snapshot }) => at <= feedTime || snapshot === takenAt);
  return spared.length > backlog.length / 2;
}

export interface SnapshotOptions {
  cache: Cache;
  folder: string;
  signal: AbortSignal;
  onStep(): void;
}

export class Snapshots {
  /** How much of a load is done, from 0 to 1; null between loads. */
  fraction: number | null = null;
  readonly #options: SnapshotOptions;
  #damaged: { file: string; at: number; pause: number } | null = null;
  #steppedAt = 0;

  constructor(options: SnapshotOptions) {
    this.#options = options;
  }

  /** Lets the next try download a file that was damaged. */
  forgetProblem(): void {
    this.#damaged = null;
  }

  /** The cache is not touched until the whole file is here and its checksum is right. */
  async loadIf(
    address: MarketplaceAddress,
    isWanted: (manifest: Manifest) => boolean,
  ): Promise<boolean> {
    const { cache, folder, signal } = this.#options;
    const rest = new RestDatabase(address);
    const manifest = await readManifest(rest, signal);
    if (!isWanted(manifest)) return false;
    try {
      const file = await this.#download(address, manifest);
      const ticket = cache.takeTicket();
      const newer = await this.#newerThan(manifest, rest);
      const isFirst = latestRevision(cache) === 0 && manifest.products > REBUILD_AT;
      const load = { file, takenAt: manifest.takenAt, ticket, newer, isFirst };
      // The last fifth is the search index.
      await runLoad(folder, load, signal, (done) =>
        this.#step(0.4 + (0.4 * done) / (manifest.products || 1)),
      );
      return true;
    } finally {
      this.fraction = null;
    }
  }

  async #download(
    address: MarketplaceAddress,
    manifest: Manifest,
  ): Promise<Uint8Array<ArrayBuffer>> {
    const last = this.#damaged?.file === manifest.file ? this.#damaged : null;
    if (!last || performance.now() - last.at >= last.pause) {
      const file = await download(address, manifest, this.#options.signal, (bytes) =>
        this.#step((0.4 * bytes) / manifest.bytes),
      );
      if (file) return file;
      const pause = Math.min(DAMAGED_RETRY.longest, last ? last.pause * 4 : DAMAGED_RETRY.first);
      this.#damaged = { file: manifest.file, at: performance.now(), pause };
    }
    throw new SnapshotProblem(
      `The marketplace's catalogue file arrived damaged, and was not used. ${REMEDY}`,
    );
  }

  /** The products that changed after the snapshot was taken. The feed brings those afterwards. */
  async #newerThan({ takenAt, feedTime }: Manifest, rest: RestDatabase): Promise<Set<string>> {
    const { cache, signal } = this.#options;
    const keys = new Set(freshlyReadSince(cache, takenAt));
    if (latestRevision(cache) === 0) return keys;
    for await (const page of feedPages(rest, feedTime + 1, signal)) {
      for (const { key, snapshot } of page) {
        if (snapshot === takenAt) keys.delete(key);
        else keys.add(key);
      }
    }
    return keys;
  }

  #step(fraction: number): void {
    const isFirst = this.fraction === null;
    this.fraction = fraction;
    if (!isFirst && performance.now() - this.#steppedAt < STEP_INTERVAL) return;
    this.#steppedAt = performance.now();
    this.#options.onStep();
  }
}

async function readManifest(rest: RestDatabase, signal: AbortSignal): Promise<Manifest> {
  const stored = await rest.get(SNAPSHOT_MANIFEST, {}, signal).catch((error: unknown) => {
    // So it is under the rules of a marketplace that has not been upgraded.
    if (isRefusal(error, 'forbidden')) return null;
    throw error;
  });
  const manifest = manifestSchema.safeParse(stored).data;
  if (manifest) return manifest;
  if (isRecord(stored) && Number(stored.format) > SNAPSHOT_FORMAT)
    throw new SnapshotProblem("Update Wholesale to read this marketplace's catalogue.");
  const fault =
    stored === null ? 'has not published its catalogue' : 'names no usable catalogue file';
  throw new SnapshotProblem(`The marketplace ${fault}. ${REMEDY}`);
}

/** Null when it is not the file that the manifest describes. */
async function download(
  address: MarketplaceAddress,
  manifest: Manifest,
  signal: AbortSignal,
  onStep: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer> | null> {
  try {
    const response = await fetch(storedFileUrl(address, manifest.file), { signal });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      const fault =
        response.status === 404
          ? `is missing. ${REMEDY}`
          : `cannot be downloaded (HTTP ${response.status}).`;
      throw new SnapshotProblem(`The marketplace's catalogue file ${fault}`);
    }
    const file = new Uint8Array(manifest.bytes);
    const checksum = createHash('sha256');
    let bytes = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      if (bytes + chunk.length > file.length) return null;
      file.set(chunk, bytes);
      checksum.update(chunk);
      onStep((bytes += chunk.length));
    }
    return checksum.digest('hex') === manifest.sha256 ? file : null;
  } catch (error) {
    if (error instanceof SnapshotProblem) throw error;
    signal.throwIfAborted();
    // The database has just answered, so this is no reason to leave the feed unread.
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
    throw new SnapshotProblem(`The marketplace's catalogue file cannot be downloaded (${cause}).`);
  }
}
