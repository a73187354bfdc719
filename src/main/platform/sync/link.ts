import type { DeskStatus } from '../../../domain/api/app.ts';
import { messageOf, Refusal } from '../../../domain/refusal.ts';
import type { Events } from '../events.ts';
import type { Logger } from '../host.ts';
import type { Marketplace } from '../firebase/connection.ts';
import type { SessionStore } from '../firebase/session-store.ts';
import type { MarketplaceSource } from '../firebase/source.ts';
import { doubled, finishesWithin, pause, type Timing } from './waiting.ts';

const FIRST_ATTEMPT = 5_000;
const SANDBOX_START = 120_000;

interface LinkOptions {
  source: MarketplaceSource;
  sessionStore: SessionStore;
  events: Events;
  log: Logger;
  timing: Timing;
}

/** Finds the marketplace, and keeps the connection to it alive. */
export class Link {
  /** Stays pending for as long as the marketplace cannot be located. */
  readonly marketplace: Promise<Marketplace>;
  readonly #options: LinkOptions;
  readonly #closing = new AbortController();
  #located: Marketplace | null = null;
  #problem: string | null = null;
  #state: DeskStatus['connection'] = 'connecting';
  #clockOffset = 0;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.marketplace = new Promise((resolve) => void this.#locate(resolve));
  }

  get state(): DeskStatus['connection'] {
    return this.#state;
  }

  /** Aborts when the desk closes. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  get located(): Marketplace | null {
    return this.#located;
  }

  /** The time by the marketplace's clock, once that has been seen. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** The marketplace, for work that cannot wait in the outbox. It may still turn out to be offline. */
  async reach(): Promise<Marketplace> {
    const wait = this.#problem === null ? SANDBOX_START : 0;
    if (await finishesWithin(this.marketplace, wait, this.#closing.signal)) return this.marketplace;
    throw new Refusal('offline', this.#problem ?? 'The marketplace is still starting. Try again.');
  }

  /** Waits, however long it takes, until the socket has delivered all that happened before now. */
  async roundTrip(signal: AbortSignal): Promise<void> {
    const { patience } = this.#options.timing;
    const trip = this.marketplace.then(({ live }) => live.roundTrip());
    for (let failures = 0; !(await finishesWithin(trip, doubled(patience, failures), signal));) {
      if (this.#state !== 'online') continue;
      this.#located?.live.reconnect();
      failures++;
    }
  }

  /** Tries to connect now, if there is no connection. */
  nudge(): void {
    if (this.#state === 'offline') this.#located?.live.reconnect();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#located?.close();
  }

  async #locate(found: (marketplace: Marketplace) => void): Promise<void> {
    const { source, sessionStore, log, timing } = this.#options;
    const { signal } = this.#closing;
    for (let failures = 0; !signal.aborted && !this.#located; failures++) {
      try {
        // Firebase is half of the desk's code, and the first screen needs none of it.
        const [address, { connectMarketplace }] = await Promise.all([
          source.locate(),
          import('../firebase/connection.ts'),
        ]);
        if (signal.aborted) return;
        this.#located = connectMarketplace(address, sessionStore);
        found(this.#located);
        void this.#watch(this.#located);
      } catch (error) {
        log.warn('The marketplace could not be located', error);
        this.#problem = `The marketplace cannot be reached: ${messageOf(error)}`;
        this.#become('offline');
        await pause(doubled(timing.retry, failures), signal);
      }
    }
  }

  async #watch({ live }: Marketplace): Promise<void> {
    const { signal } = this.#closing;
    live.watchClock((offset) => (this.#clockOffset = offset));
    live.watchConnection((connected) => {
      if (connected || this.#state === 'online') this.#become(connected ? 'online' : 'offline');
    });
    await pause(FIRST_ATTEMPT, signal);
    if (this.#state === 'connecting') this.#become('offline');
    while (!signal.aborted) {
      await pause(this.#options.timing.patience, signal);
      this.nudge();
    }
  }

  #become(state: DeskStatus['connection']): void {
    if (state === this.#state || this.#closing.signal.aborted) return;
    this.#state = state;
    this.#options.events.changed('status');
  }
}
