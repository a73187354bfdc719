/** Longer than the pause between two keys. */
const LASTS = 500;
/** About as long as a key takes to be answered and drawn. */
export const STAND_STILL = 45;

/** Milliseconds on a clock that all threads share. */
const now = (): number => Number(process.hrtime.bigint() / 1_000_000n);

/**
 * Tells the catalogue's threads that the buyer is searching, so that they leave them the
 * processor. A low priority is not enough, and only Linux has one for a thread.
 */
export class Searching {
  /** When the last search was. Another thread makes its own `Searching` from this. */
  readonly shared: BigInt64Array;
  #worksUntil = 0;

  constructor(shared: BigInt64Array = new BigInt64Array(new SharedArrayBuffer(8))) {
    this.shared = shared;
  }

  noteSearch(): void {
    Atomics.store(this.shared, 0, BigInt(now()));
  }

  get isGoingOn(): boolean {
    return now() - Number(Atomics.load(this.shared, 0)) < LASTS;
  }

  /**
   * Called between small steps of work, it stops this thread for a moment after a search.
   * The thread then works at least as long, so that no stream of searches can hold it up for good.
   */
  giveWay(): void {
    const last = Atomics.load(this.shared, 0);
    const time = now();
    const left = Number(last) + STAND_STILL - time;
    if (left <= 0 || time < this.#worksUntil) return;
    Atomics.wait(this.shared, 0, last, left);
    this.#worksUntil = now() + left;
  }
}
