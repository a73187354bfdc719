import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from '../host.ts';
import { DamagedIndexError, openIndex } from '../search/index.ts';
import type { ProductIndex } from '../search/types.ts';
import type { Cache } from './cache.ts';
import { loadIndex } from './index-file.ts';
import { runJob } from './jobs.ts';
import { changesSince, latestRevision } from './product-rows.ts';
import { Repeater } from './repeater.ts';

/** Changes are applied on this thread up to this many. More wait for a rebuild. */
const MAX_CHANGES = 2_000;
/** Every start replays the changes since the last build, so they are kept few. */
export const REBUILD_AT = 500;
const CHANGES_PER_TURN = 200;
/** Enough for the home page, while the first snapshot is loaded. */
const FIRST_SHOWN = 400;

export interface LiveIndexOptions {
  cache: Cache;
  folder: string;
  signal: AbortSignal;
  log: Logger;
  isLoading(): boolean;
  onChange(): void;
  onError(error: unknown): void;
}

/** Keeps the search index in step with the cache's rows, whoever wrote them. */
export class LiveIndex {
  current: ProductIndex = openIndex();
  readonly #options: LiveIndexOptions;
  readonly #updates = new Repeater(() => this.#update());
  readonly #rebuilds = new Repeater(() => this.#rebuild());
  #builtAt = 0;
  #revision = 0;

  constructor(options: LiveIndexOptions) {
    this.#options = options;
    this.#load();
    while (this.#applySome());
  }

  catchUp(): void {
    this.#updates.run().catch(this.#options.onError);
  }

  /** Settles when searches find every row that has been saved. */
  async settled(): Promise<void> {
    await this.#updates.run();
    while (this.#needsRebuild) {
      await this.#rebuilds.run();
      await this.#updates.run();
    }
  }

  async stopped(): Promise<void> {
    await Promise.all([this.#updates.idle(), this.#rebuilds.idle()]);
  }

  get #behind(): number {
    return latestRevision(this.#options.cache) - this.#revision;
  }

  /** A build during a snapshot's load would be out of date at once. */
  get #needsRebuild(): boolean {
    return !this.#options.isLoading() && this.#behind + this.current.changeCount > REBUILD_AT;
  }

  async #update(): Promise<void> {
    const { signal, onChange, onError } = this.#options;
    if (this.#load()) onChange();
    while (!signal.aborted && this.#applySome()) {
      onChange();
      await nextTurn();
    }
    signal.throwIfAborted();
    if (this.#needsRebuild) this.#rebuilds.run().catch(onError);
  }

  #applySome(): boolean {
    const behind = this.#behind;
    const hasRoom = this.#options.isLoading()
      ? this.current.size < FIRST_SHOWN && this.current.changeCount < MAX_CHANGES
      : behind + this.current.changeCount <= MAX_CHANGES;
    if (behind <= 0 || !hasRoom) return false;
    const changes = changesSince(this.#options.cache, this.#revision, CHANGES_PER_TURN);
    this.current.update(
      changes.flatMap(({ id, product }) => (product ? { ...product, id } : [])),
      changes.flatMap(({ id, product }) => (product ? [] : id)),
    );
    this.#revision = changes.at(-1)!.revision;
    return true;
  }

  async #rebuild(): Promise<void> {
    const { folder, signal, onChange } = this.#options;
    signal.throwIfAborted();
    if (!this.#needsRebuild) return;
    // A load, or another process, may have done the work already.
    if (!this.#load()) {
      await runJob(folder, { kind: 'index' }, signal);
      if (!this.#load()) throw new Error('A search index that was just built cannot be opened.');
    }
    this.#applySome();
    onChange();
    this.catchUp();
  }

  /** Takes the saved index, if it is newer than the one in use. */
  #load(): boolean {
    const { cache, log } = this.#options;
    if ((cache.fact('index')?.revision ?? 0) <= this.#builtAt) return false;
    const saved = loadIndex(cache);
    if (!saved) return false;
    try {
      this.current = openIndex(saved.blobs);
    } catch (error) {
      if (!(error instanceof DamagedIndexError)) throw error;
      log.warn('The saved search index cannot be used, and is built again', error);
      cache.setFact('index', null);
      return false;
    }
    this.#builtAt = this.#revision = saved.revision;
    return true;
  }
}
