import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../../domain/refusal.ts';
import {
  counterOf,
  historyPath,
  NUMBERED_FORMAT,
  VERSION,
  versionOf,
  type RecordPlace,
} from '../../../marketplace/history.ts';
import { isRecord, looseInteger } from '../../../marketplace/loose-values.ts';
import { FORMAT } from '../../../marketplace/office-records.ts';
import type { Gap, History, HistoryChange, HistoryRecord } from '../history/history.ts';
import type { Link } from './link.ts';
import { doubled, pause, unlessAborted, type Timing } from './waiting.ts';

/** Further behind than this, the desk fetches pages: on the socket they would hold up the outbox. */
const MOST_OVER_SOCKET = 50;
/** The SDK keeps all that a listener has brought, so it is renewed after this many records. */
const MOST_PER_LISTENER = 1_000;
/** A page's size follows the line's speed, so that it never has the line for much longer than this. */
const PAGE = { first: 25, most: 500, milliseconds: 500 };
const SAVED_AT_ONCE = 50;
// A history that stays unreadable must not hold up the outbox for ever.
const FAILURES_AWAITED = 3;

interface FollowerOptions {
  owner: string;
  nodes: readonly string[];
  link: Link;
  history: History;
  timing: Timing;
  /** `live` is false for what happened before the desk was listening. No changes is progress too. */
  onSaved(changes: HistoryChange[], live: boolean): void;
  /** The marketplace is behind the cursor, as after it was restored from a backup. */
  onRewound(): void;
  onFailure(error: unknown): void;
}

/** Keeps a history current: it listens from the cursor on, and fills the gaps behind it. */
export class HistoryFollower {
  readonly #options: FollowerOptions;
  readonly #stopping = new AbortController();
  #round = new AbortController();
  #incoming: HistoryRecord[] = [];
  #isListening = false;
  #failures = 0;

  constructor(options: FollowerOptions) {
    this.#options = options;
    void this.#run();
  }

  get isListening(): boolean {
    return this.#isListening;
  }

  /** Whether a round trip now brings every change, as far as that can be hoped for. */
  get isReady(): boolean {
    return this.#isListening || this.#failures >= FAILURES_AWAITED;
  }

  /** Throws when the disk does not take it; the records are then kept for the next attempt. */
  save(): void {
    if (this.#incoming.length === 0 || this.#stopping.signal.aborted) return;
    const changes = this.#options.history.save(this.#incoming);
    this.#incoming = [];
    this.#options.onSaved(changes, this.#isListening);
  }

  /** Fetches one record now, ahead of the gap that it may be in. */
  async fetch(place: RecordPlace, signal: AbortSignal): Promise<void> {
    const { rest } = await this.#options.link.marketplace;
    const value = await rest.get(historyPath(place), {}, signal);
    if (value !== null) this.#incoming.push({ ...place, value });
    this.save();
  }

  /** By itself the SDK would fetch all that was missed in one piece, on reconnecting. */
  startAgain(): void {
    this.#round.abort();
  }

  stop(): void {
    this.#stopping.abort();
    this.#round.abort();
  }

  async #run(): Promise<void> {
    const { timing, onFailure } = this.#options;
    while (!this.#stopping.signal.aborted) {
      const round = (this.#round = new AbortController());
      round.signal.addEventListener('abort', () => (this.#isListening = false));
      try {
        await this.#listen(round);
        await this.#fillGaps(round.signal);
        if (!round.signal.aborted) await once(round.signal, 'abort');
      } catch (error) {
        if (round.signal.aborted) continue;
        round.abort();
        onFailure(error);
        await pause(doubled(timing.retry, this.#failures++), this.#stopping.signal);
      }
    }
  }

  async #listen(round: AbortController): Promise<void> {
    const { owner, nodes, link, history, onSaved, onRewound } = this.#options;
    const { signal } = round;
    const { live } = await unlessAborted(link.marketplace, signal);
    const numberAt = async (path: string): Promise<number> =>
      looseInteger(await unlessAborted(live.read(path), signal)) ?? 0;
    if (history.cursor === null && (await numberAt(FORMAT)) < NUMBERED_FORMAT)
      throw new Refusal('unavailable', 'The marketplace has not been upgraded yet.');
    const head = await numberAt(counterOf(owner));
    if (head < (history.cursor ?? 0)) onRewound();
    signal.throwIfAborted();
    history.include(nodes);
    if (head - (history.cursor ?? 0) > MOST_OVER_SOCKET) history.skipTo(head, nodes);

    let received = 0;
    const receive = (record: HistoryRecord): void => {
      if (this.#incoming.push(record) === 1) queueMicrotask(() => void this.#settle(signal));
      if (++received > MOST_PER_LISTENER && this.#isListening) round.abort();
    };
    const first = (history.cursor ?? 0) + 1;
    const loads = nodes.map(
      (node) =>
        new Promise((loaded, denied) => {
          const stop = live.watchFrom(`${owner}/${node}`, VERSION, first, {
            // A deletion comes as its marker.
            child: (key, value) => value !== null && receive({ node, key, value }),
            loaded,
            denied: (error) => (this.#isListening ? round.abort() : denied(error)),
          });
          signal.addEventListener('abort', stop);
        }),
    );
    await unlessAborted(Promise.all(loads), signal);
    this.save();
    history.advanceTo(head);
    [this.#isListening, this.#failures] = [true, 0];
    onSaved([], false);
  }

  /** One write reaches the listeners in parts. After a round trip all of it is here, so the cursor moves then. */
  async #settle(signal: AbortSignal): Promise<void> {
    const { link, history, onFailure } = this.#options;
    const newest = this.#incoming.reduce((most, { value }) => Math.max(most, versionOf(value)), 0);
    try {
      this.save();
      await link.roundTrip(signal);
      this.save();
      if (this.#isListening && !signal.aborted) history.advanceTo(newest);
    } catch (error) {
      if (signal.aborted) return;
      onFailure(error);
      this.#round.abort();
    }
  }

  async #fillGaps(signal: AbortSignal): Promise<void> {
    const { history, timing, onSaved, onFailure } = this.#options;
    let [size, failures] = [PAGE.first, 0];
    for (let gap; !signal.aborted && (gap = history.newestGap);) {
      try {
        const took = await this.#fetchPage(gap, size, signal);
        size = took < PAGE.milliseconds ? Math.min(PAGE.most, size * 2) : Math.ceil(size / 2);
        failures = 0;
      } catch (error) {
        signal.throwIfAborted();
        onFailure(error);
        size = Math.ceil(size / 4);
        await pause(doubled(timing.retry, failures++), signal);
      }
    }
    signal.throwIfAborted();
    if (history.dropUnnumbered()) onSaved([], false);
  }

  /** The newest records of a gap. Returns how many milliseconds their download took. */
  async #fetchPage(gap: Gap, size: number, signal: AbortSignal): Promise<number> {
    const { owner, link, history, onSaved } = this.#options;
    const { node, low, high } = gap;
    const { rest } = await link.marketplace;
    const start = performance.now();
    const query = { orderBy: VERSION, startAt: low, endAt: high, limitToLast: size };
    const page = await rest.get(`${owner}/${node}`, query, signal);
    const took = performance.now() - start;

    const records = Object.entries(isRecord(page) ? page : {})
      .flatMap(([key, value]) => (value === null ? [] : { node, key, value }))
      .sort((a, b) => versionOf(b.value) - versionOf(a.value));
    const changes: HistoryChange[] = [];
    for (let at = 0; at < records.length; at += SAVED_AT_ONCE) {
      signal.throwIfAborted();
      changes.push(...history.save(records.slice(at, at + SAVED_AT_ONCE)));
      await setImmediate();
    }
    signal.throwIfAborted();
    history.narrow(gap, records.length < size ? low : versionOf(records.at(-1)!.value));
    onSaved(changes, false);
    return took;
  }
}
