import { hasBit, type Bits, type Span } from './bits.ts';
import { LONGEST_RUN } from './build-goods.ts';
import type { Arrays } from './layout.ts';
import { compareOffers } from './orders.ts';
import { lowerBound } from './sorting.ts';

/**
 * The runs of offers that contract prices have put out of order. They still count as runs, since a
 * count does not ask which offer stands for the goods. Only the choice of that offer is put right.
 */
export class UpsetRuns {
  /** Each run's first product, rising. */
  readonly #firsts: number[] = [];
  /** Each run's products, best first, and where in that list each run starts. */
  readonly #ranked: number[] = [];
  readonly #starts = [0];

  constructor(arrays: Arrays) {
    const size = arrays.id.length;
    const compare = (a: number, b: number): number => compareOffers(arrays, a, arrays, b);
    for (let first = 0, end = 1; first < size; first = end++) {
      let isUpset = false;
      for (; end < size && hasBit(arrays.followers, end); end++)
        isUpset ||= compare(end - 1, end) > 0;
      if (!isUpset) continue;
      const run = Array.from({ length: end - first }, (_, at) => first + at);
      this.#firsts.push(first);
      this.#starts.push(this.#ranked.push(...run.sort(compare)));
    }
  }

  /** `best` has each run's first member of `bits`, and gets its best one. A run without `followers` is dissolved. */
  correct(best: Bits, bits: Bits, { from, to }: Span, followers: Bits): void {
    const firsts = this.#firsts;
    const ranked = this.#ranked;
    const starts = this.#starts;
    let run = lowerBound(firsts.length, (at) => firsts[at]! + LONGEST_RUN <= from * 32);
    for (; run < firsts.length && firsts[run]! < to * 32; run++) {
      const end = starts[run + 1]!;
      let at = starts[run]!;
      while (at < end && !hasBit(bits, ranked[at]!)) at++;
      let first = firsts[run]!;
      if (at === end || !hasBit(followers, first + 1)) continue;
      while (!hasBit(bits, first)) first++;
      const winner = ranked[at]!;
      best[first >>> 5]! &= ~(1 << first);
      best[winner >>> 5]! |= 1 << winner;
    }
  }
}
