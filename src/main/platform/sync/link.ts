import type { DeskStatus } from '../../../domain/api/app.ts';
import type { MarketplaceAddress } from '../../../domain/marketplace.ts';
import { isRefusal, messageOf, Refusal } from '../../../domain/refusal.ts';
import { officeUrlOf } from '../../../marketplace/office-client.ts';
import { SETTINGS } from '../../../marketplace/paths.ts';
import type { Events } from '../events.ts';
import type { Logger } from '../host.ts';
import type { Marketplace } from '../firebase/connection.ts';
import type { SessionStore } from '../firebase/session-store.ts';
import type { MarketplaceSource } from '../firebase/source.ts';
import { CutOff } from '../network/cut-off.ts';
import { isLoopback } from '../network/routes.ts';
import { doubled, finishesWithin, pause, type Timing } from './waiting.ts';

const FIRST_ATTEMPT = 5_000;
const LINE_CHECK = 3_000;
const SANDBOX_START = 120_000;
/** Shares of `patience`: when an answer is late (1.5 s), and when silence means a dead line (10 s). */
const LATE = 1 / 10;
const DEAD = 2 / 3;

interface LinkOptions {
  source: MarketplaceSource;
  sessionStore: SessionStore;
  events: Events;
  log: Logger;
  timing: Timing;
}

/** Null for a sandbox elsewhere, which the desktop app reaches through Chromium. */
function cutOffFrom(address: MarketplaceAddress, closing: AbortSignal): CutOff | null {
  const services = [...Object.values(address.emulators ?? {}), officeUrlOf(address)];
  return services.every((url) => isLoopback(new URL(url))) ? new CutOff(services, closing) : null;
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
  #isProbing = false;
  /** Only a sandbox has one. */
  #cutOff: CutOff | null = null;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.marketplace = new Promise((resolve) => void this.#locate(resolve));
  }

  get state(): DeskStatus['connection'] {
    return this.#state;
  }

  get isWorkingOffline(): boolean {
    return this.#cutOff?.isCut ?? false;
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

  /**
   * Waits, however long it takes, until the socket has delivered all that happened before now.
   * A socket that stays silent meanwhile is replaced. One that is only slow is left to finish.
   */
  async roundTrip(signal: AbortSignal): Promise<void> {
    const first = this.#options.timing.patience * DEAD;
    const trip = this.marketplace.then(({ live }) => live.roundTrip());
    for (let failures = 0, wait = first; !(await finishesWithin(trip, wait, signal));) {
      const left = doubled(first, failures) - (this.#located?.live.silence ?? Infinity);
      if (left <= 0 && this.#state === 'online') {
        this.#located?.live.reconnect();
        failures++;
      }
      wait = left > 0 ? left : doubled(first, failures);
    }
  }

  /** Tests the line for as long as `work` is late. The work itself is not touched. */
  awaiting<T>(work: Promise<T>): Promise<T> {
    const timer = setInterval(() => this.#probe(), this.#options.timing.patience * LATE).unref();
    return work.finally(() => clearInterval(timer));
  }

  /** For when the network may have changed: finds out now whether the marketplace is there. */
  check(): void {
    this.nudge();
    this.#probe();
  }

  /** Cuts the desk off from the sandbox, as an outage would, until it is undone or the desk closes. */
  async workOffline(isOn: boolean): Promise<void> {
    const { live } = await this.reach();
    if (!this.#cutOff)
      throw new Refusal('forbidden', 'Work offline is only for a sandbox on this computer.');
    if (isOn === this.#cutOff.isCut) return;
    this.#cutOff.set(isOn);
    live.hold(isOn);
    if (isOn) this.#become('offline');
    this.#options.events.changed('status');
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
        this.#cutOff = source.sandbox ? cutOffFrom(address, signal) : null;
        this.#located = connectMarketplace(address, sessionStore, () => this.#checkLine());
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

  /**
   * Refuses work that cannot wait, or its repeats would carry it out once the line is back. The
   * state is only the socket's, which a proxy may block by itself, so a read over HTTPS decides.
   */
  async #checkLine(): Promise<void> {
    if (this.#state !== 'offline') return;
    const answered = this.#located!.rest.keys(SETTINGS, AbortSignal.timeout(LINE_CHECK)).then(
      () => true,
      (error: unknown) => !isRefusal(error, 'offline'),
    );
    // Renewing the sign-in comes first, and takes no signal.
    if ((await finishesWithin(answered, LINE_CHECK, this.#closing.signal)) && (await answered))
      return;
    throw new Refusal('offline', 'You are offline, and this needs a connection. It was not sent.');
  }

  #probe(): void {
    if (this.#isProbing || this.#state !== 'online') return;
    this.#isProbing = true;
    void this.roundTrip(this.#closing.signal)
      // It rejects only when the desk closes.
      .catch(() => {})
      .finally(() => (this.#isProbing = false));
  }

  #become(state: DeskStatus['connection']): void {
    if (state === this.#state || this.#closing.signal.aborted) return;
    this.#state = state;
    this.#options.events.changed('status');
  }
}
