import { bitCount, type Bits, type Span } from './bits.ts';
import { BandCounts, type SplitSet } from './band-counts.ts';
import type { Arrays } from './layout.ts';
import { lowerBound } from './sorting.ts';

/**
 * The offers of the same goods that lie side by side, best first, with one category and brand.
 * The best offer in a set is then the first bit of each run, which a subtraction finds.
 */
export class OfferRuns {
  /** The goods that a change has taken out of the runs. */
  readonly dissolved = new Set<number>();
  readonly #arrays: Arrays;
  readonly #followers: Bits;
  readonly #isEmpty: boolean;
  /** For each block, whether its runs are no longer those that were built. */
  readonly #altered: Uint8Array;
  readonly #bestInBands = new Map<readonly Bits[], { sets: Bits[]; counts: BandCounts }>();

  /** Each of `bandLists` can then be counted. */
  constructor(arrays: Arrays, bandLists: readonly (readonly Bits[])[]) {
    this.#arrays = arrays;
    this.#followers = arrays.followers.slice();
    this.#isEmpty = this.#followers.every((block) => block === 0);
    const blocks = this.#followers.length;
    this.#altered = new Uint8Array(blocks);
    for (const bands of bandLists) {
      const sets = bands.map((band) =>
        this.best(band, { from: 0, to: blocks }, () => new Int32Array(blocks)),
      );
      this.#bestInBands.set(bands, { sets, counts: new BandCounts(sets, blocks) });
    }
  }

  /** The products that are these goods, live or not, best first. */
  offersOf(wanted: number): Uint32Array {
    const { byGoods, goods } = this.#arrays;
    const start = lowerBound(byGoods.length, (at) => goods[byGoods[at]!]! < wanted);
    let end = start;
    while (end < byGoods.length && goods[byGoods[end]!] === wanted) end++;
    return byGoods.subarray(start, end);
  }

  /** Leaves these goods to be looked after one by one. */
  dissolve(goods: number): void {
    if (this.dissolved.has(goods)) return;
    this.dissolved.add(goods);
    for (const product of this.offersOf(goods)) {
      this.#followers[product >>> 5]! &= ~(1 << product);
      this.#altered[product >>> 5] = 1;
    }
  }

  /** `bits` with only the first member of each run: itself if there are no runs, or else in `room`. */
  best(bits: Bits, { from, to }: Span, room: () => Bits): Bits {
    if (this.#isEmpty) return bits;
    const best = room();
    const followers = this.#followers;
    for (let block = from, before = 0; block < to; block++) {
      const own = bits[block]!;
      if (own !== 0)
        best[block] = firstOfRuns(own, followers[block]!, before & this.#tailBefore(block));
      before = own;
    }
    return best;
  }

  /** Adds, for each band, the runs and lone products that have a member in both it and `bits`. */
  countBands(counts: number[], bands: readonly Bits[], bits: Bits, split: SplitSet): void {
    const { sets, counts: ready } = this.#bestInBands.get(bands)!;
    ready.add(counts, split);
    if (this.#isEmpty) return;
    // That counted each band's best offers, which is right unless `bits` passes over one of a run.
    const recount = (block: number): void => {
      const own = bits[block]!;
      const followers = this.#followers[block]!;
      const tail = this.#tailBefore(block);
      const before = tail && bits[block - 1]!;
      const hasGap = (own & followers & ~((own << 1) | 1)) !== 0 || (tail & ~before) !== 0;
      if (!hasGap && !this.#altered[block]) return;
      for (let at = 0; at < bands.length; at++) {
        const band = bands[at]!;
        const best = firstOfRuns(
          own & band[block]!,
          followers,
          tail && before & tail & band[block - 1]!,
        );
        counts[at]! += bitCount(best) - bitCount(own & sets[at]![block]!);
      }
    };
    for (let at = 0; at < split.partialCount; at++) recount(split.blocks[at]!);
    for (const { from, to } of split.full) {
      recount(from);
      if (this.dissolved.size === 0) continue;
      for (let block = from + 1; block < to; block++) if (this.#altered[block]) recount(block);
    }
  }

  /** The products of the block before this one whose run goes on into it. */
  #tailBefore(block: number): number {
    if ((this.#followers[block]! & 1) === 0) return 0;
    return -1 << (31 - Math.clz32(~this.#followers[block - 1]!));
  }
}

/** `earlier` is not 0 when the run that reaches into this block already has a member. */
function firstOfRuns(members: number, followers: number, earlier: number): number {
  const ends = ~(followers >>> 1);
  const first = members & ~((members | ends) - (~followers | 1));
  return earlier === 0 ? first : first & ~(followers & ~(followers + 1));
}
