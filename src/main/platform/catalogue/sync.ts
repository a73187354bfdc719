import type { CatalogueProgress } from '../../../domain/api/catalogue.ts';
import { messageOf, Refusal } from '../../../domain/refusal.ts';
import { FEED_OVERLAP, keyOfPath } from '../../../marketplace/catalogue-feed.ts';
import { manifestSchema, mostChangesByFeed } from '../../../marketplace/catalogue-manifest.ts';
import { RestDatabase } from '../../../marketplace/rest.ts';
import type { Events } from '../events.ts';
import type { Marketplace } from '../firebase/connection.ts';
import type { Stop } from '../firebase/live.ts';
import type { Logger } from '../host.ts';
import { isDamage, type Cache } from './cache.ts';
import { downloadProducts } from './download.ts';
import { followFeed, isFeedSettled } from './follow-feed.ts';
import { LiveIndex } from './live-index.ts';
import { noteFreshReads } from './load-snapshot.ts';
import { countUnpriced } from './product-rows.ts';
import { reach } from './reach.ts';
import { Repeater } from './repeater.ts';
import { saveProducts } from './save-products.ts';
import { covers, isOutdated, SnapshotProblem, Snapshots } from './snapshots.ts';

/** The socket tells of every change, so with it a check is only for one that died unnoticed. */
const CHECK_EVERY = { connected: 6 * 3_600_000, unconnected: 5 * 60_000 };
const RETRY = { first: 1_000, longest: 60_000 };

export interface SyncOptions {
  cache: Cache;
  folder: string;
  marketplace: Promise<Marketplace>;
  events: Events;
  log: Logger;
  onDamage(error: unknown): void;
}

/** Keeps one open cache, and its index, in step with the marketplace. */
export class CatalogueSync {
  readonly cache: Cache;
  readonly index: LiveIndex;
  readonly #options: SyncOptions;
  readonly #stop = new AbortController();
  readonly #checks = new Repeater(() => this.#check());
  readonly #snapshots: Snapshots;
  #phase: CatalogueProgress['phase'] = 'waiting';
  #problem: string | null = null;
  #isConnected = false;
  #wantsManifest = true;
  #wantsReload = false;
  #retryDelay = RETRY.first;
  #timer: NodeJS.Timeout | undefined;
  #stopWatching: Stop | undefined;

  constructor(options: SyncOptions) {
    const { cache, folder, events, log } = options;
    this.#options = options;
    this.cache = cache;
    this.#snapshots = new Snapshots({
      cache,
      folder,
      signal: this.#stop.signal,
      onStep: () => {
        this.index.catchUp();
        this.#enter('scanning');
      },
    });
    this.index = new LiveIndex({
      cache,
      folder,
      log,
      signal: this.#stop.signal,
      isLoading: () => this.#snapshots.fraction !== null,
      onChange: () => events.changed('catalogue', 'catalogue-progress'),
      onError: (error) => this.#failed(error),
    });
    this.index.catchUp();
    this.#wake();
  }

  progress(): CatalogueProgress {
    return {
      phase: this.#phase,
      products: this.index.current.size,
      fraction: this.#snapshots.fraction,
      skipped: countUnpriced(this.cache),
      syncedAt: this.cache.fact('syncedAt'),
      problem: this.#problem,
    };
  }

  /** Settles when searches find all that the marketplace has told of. */
  upToDate(): Promise<void> {
    this.#wantsManifest = true;
    return this.#sync();
  }

  /** Loads the newest snapshot again, and then follows the feed. */
  reload(): void {
    // After a failure the buyer is asking for another try, which need not download everything.
    this.#wantsReload ||= this.#phase !== 'failed';
    this.#wantsManifest = true;
    this.#snapshots.forgetProblem();
    this.#wake();
  }

  async refresh(paths: readonly string[], signal?: AbortSignal): Promise<void> {
    const stop = signal ? AbortSignal.any([signal, this.#stop.signal]) : this.#stop.signal;
    const { address } = await this.#marketplace(stop);
    const ticket = this.cache.takeTicket();
    const found = await downloadProducts(new RestDatabase(address), paths, stop);
    if (!saveProducts(this.cache, found, ticket, { kind: 'refresh' })) return;
    noteFreshReads(this.cache, paths.map(keyOfPath));
    this.#saved();
  }

  /** Settles when no thread of this sync has the cache open any more. */
  async stop(): Promise<void> {
    this.#stop.abort(new Refusal('offline', 'The catalogue was closed.'));
    clearTimeout(this.#timer);
    this.#stopWatching?.();
    await Promise.all([this.#checks.idle(), this.index.stopped()]);
  }

  async #sync(): Promise<void> {
    try {
      await this.#checks.run();
      await this.index.settled();
      if (this.#snapshots.fraction !== null) return;
      this.cache.setFact('syncedAt', Date.now());
      this.#retryDelay = RETRY.first;
      this.#enter('current');
      const every = CHECK_EVERY[this.#isConnected ? 'connected' : 'unconnected'];
      // The socket does not tell of an entry that lands behind the last one.
      this.#wakeIn(isFeedSettled(this.cache) ? every : 2 * FEED_OVERLAP);
    } catch (error) {
      this.#failed(error);
      throw error;
    }
  }

  #wake(): void {
    // `#sync` has dealt with its own failure.
    if (!this.#stop.signal.aborted) this.#sync().catch(() => {});
  }

  #wakeIn(delay: number): void {
    clearTimeout(this.#timer);
    if (this.#stop.signal.aborted) return;
    this.#timer = setTimeout(() => {
      this.#wantsManifest ||= !this.#isConnected;
      this.#wake();
    }, delay).unref();
  }

  #marketplace(signal = this.#stop.signal): Promise<Marketplace> {
    return reach(this.#options.marketplace, signal);
  }

  async #check(): Promise<void> {
    const marketplace = await this.#marketplace();
    this.#stopWatching ??= this.#watch(marketplace);
    const { cache } = this;
    const { address } = marketplace;
    // The catalogue is public, so syncing never waits for a sign-in.
    const rest = new RestDatabase(address);

    // Without a snapshot, the feed still keeps current what the cache has.
    let problem: SnapshotProblem | undefined;
    const loadIf = (isWanted: Parameters<Snapshots['loadIf']>[1]): Promise<boolean> =>
      this.#snapshots.loadIf(address, isWanted).catch((error: unknown) => {
        if (!(error instanceof SnapshotProblem)) throw error;
        problem = error;
        return false;
      });

    if (this.#wantsManifest || this.#phase === 'failed') {
      this.#wantsManifest = false;
      await loadIf((manifest) => this.#wantsReload || isOutdated(cache, manifest));
      if (!problem) this.#wantsReload = false;
    }
    for (let isDone = cache.fact('feedTime') === null; !isDone;) {
      isDone = await followFeed(cache, rest, {
        limit: mostChangesByFeed(this.index.current.size),
        signal: this.#stop.signal,
        skipAhead: (backlog) => loadIf((manifest) => covers(cache, manifest, backlog)),
        onSaved: () => this.#saved(),
      });
    }
    if (!problem) return;
    await this.index.settled();
    throw problem;
  }

  #watch({ watchCatalogue }: Marketplace): Stop {
    return watchCatalogue({
      changed: () => this.#wake(),
      connection: (isConnected) => {
        const wasConnected = this.#isConnected;
        this.#isConnected = isConnected;
        if (isConnected) this.#wake();
        else if (wasConnected && this.#phase === 'current') this.#wakeIn(CHECK_EVERY.unconnected);
      },
      manifest: (stored) => this.#heardOf(stored),
      taxonomy: (name, value) => this.#saveTaxonomy(name, value),
    });
  }

  /** Most new snapshots are nothing to a desk that follows the feed. */
  #heardOf(stored: unknown): void {
    try {
      const manifest = manifestSchema.safeParse(stored).data;
      if (manifest && this.#phase !== 'failed' && !isOutdated(this.cache, manifest)) return;
      this.#wantsManifest = true;
      this.#wake();
    } catch (error) {
      this.#failed(error);
    }
  }

  #saved(): void {
    this.index.catchUp();
    this.#options.events.changed('catalogue');
  }

  #saveTaxonomy(name: 'levels2' | 'levels3', value: unknown): void {
    try {
      if (JSON.stringify(this.cache.fact(name)) === JSON.stringify(value)) return;
      this.cache.setFact(name, value);
      this.#options.events.changed('catalogue');
    } catch (error) {
      this.#failed(error);
    }
  }

  #enter(phase: CatalogueProgress['phase'], problem: string | null = null): void {
    this.#phase = phase;
    this.#problem = problem;
    this.#options.events.changed('catalogue-progress');
  }

  #failed(error: unknown): void {
    if (this.#stop.signal.aborted) return;
    if (isDamage(error)) this.#options.onDamage(error);
    const problem = messageOf(error);
    if (problem !== this.#problem) this.#options.log.warn('The catalogue sync stopped', error);
    this.#enter('failed', problem);
    this.#wakeIn(this.#retryDelay);
    this.#retryDelay = Math.min(RETRY.longest, this.#retryDelay * 2);
  }
}
