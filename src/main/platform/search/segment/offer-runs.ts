import { bitCount, type Bits, type Span } from './bits.ts';
import { BandCounts, type SplitSet } from './band-counts.ts';
import type { Arrays } from './layout.ts';
import { lowerBound } from './sorting.ts';
import type { UpsetRuns } from './upset-runs.ts';

/**
 * The offers of the same goods that lie side by side, best first, with one category and brand.
 * The best offer in a set is then the first bit of each run, which a subtraction finds.
 */
export class OfferRuns {
  /** The goods that a change has taken out of the runs. */
  readonly dissolved = new Set<number>();
  readonly #arrays: Arrays;
  readonly #followers: Bits;
  readonly #upset: UpsetRuns | null;
  readonly #isEmpty: boolean;
  /** For each block, whether its runs are no longer those that were built. */
  readonly #altered: Uint8Array;
  readonly #bestInBands = new Map<readonly Bits[], BandCounts>();
  /** In threes: a block, the set's members there, and those of the run that reaches into it. */
  readonly #gaps: Int32Array;
  #gapsEnd = 0;

  /** Each of `bandLists` can then be counted. */
  constructor(arrays: Arrays, bandLists: readonly (readonly Bits[])[], upset: UpsetRuns | null) {
    this.#upset = upset;
    this.#arrays = arrays;
    this.#followers = arrays.followers.slice();
    this.#isEmpty = this.#followers.every((block) => block === 0);
    const blocks = this.#followers.length;
    this.#gaps = new Int32Array(blocks * 3);
    this.#altered = new Uint8Array(blocks);
    for (const bands of bandLists) {
      const sets = bands.map((band) =>
        this.firsts(band, { from: 0, to: blocks }, () => new Int32Array(blocks)),
      );
      this.#bestInBands.set(bands, new BandCounts(sets, blocks));
    }
  }

  /** The products that are these goods, live or not. */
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
  firsts(bits: Bits, { from, to }: Span, room: () => Bits): Bits {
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

  /** `firsts`, but with the best member where contract prices have upset a run's order. */
  best(bits: Bits, span: Span, room: () => Bits): Bits {
    const best = this.firsts(bits, span, room);
    this.#upset?.correct(best, bits, span, this.#followers);
    return best;
  }

  /**
   * Prepares `countBands`. A band's best offers, counted ahead, are right unless the set passes over
   * an offer and has a later one. Blocks in which it does are taken out of `split`.
   */
  setAsideGaps(bits: Bits, split: SplitSet): void {
    if (this.#isEmpty) return;
    const followers = this.#followers;
    const gaps = this.#gaps;
    let count = 0;
    const setAside = (block: number): boolean => {
      const own = bits[block]!;
      const tail = this.#tailBefore(block);
      const earlier = tail && tail & bits[block - 1]!;
      const hasGap = (own & followers[block]! & ~((own << 1) | 1)) !== 0 || earlier !== tail;
      if (!hasGap && this.#altered[block] === 0) return false;
      gaps[count++] = block;
      gaps[count++] = own;
      gaps[count++] = earlier;
      return true;
    };

    const { blocks, members, partialCount, full } = split;
    let kept = 0;
    for (let at = 0; at < partialCount; at++) {
      if (setAside(blocks[at]!)) continue;
      blocks[kept] = blocks[at]!;
      members[kept++] = members[at]!;
    }
    split.partialCount = kept;
    split.full = [];
    for (const { from, to } of full) {
      let start = from;
      // Further into a full stretch there is no gap.
      for (let block = from; block < (this.dissolved.size > 0 ? to : from + 1); block++) {
        if (!setAside(block)) continue;
        split.full.push({ from: start, to: block });
        start = block + 1;
      }
      split.full.push({ from: start, to });
    }
    this.#gapsEnd = count;
  }

  /** Adds, for each band, the runs and lone products that have a member in both it and the set. */
  countBands(counts: number[], bands: readonly Bits[], split: SplitSet): void {
    this.#bestInBands.get(bands)!.add(counts, split);
    bands.forEach((band, at) => (counts[at]! += this.#countInGaps(band)));
  }

  #countInGaps(band: Bits): number {
    const followers = this.#followers;
    const gaps = this.#gaps;
    let count = 0;
    for (let at = 0, end = this.#gapsEnd; at < end; at += 3) {
      const block = gaps[at]!;
      const earlier = block === 0 ? 0 : gaps[at + 2]! & band[block - 1]!;
      count += bitCount(firstOfRuns(gaps[at + 1]! & band[block]!, followers[block]!, earlier));
    }
    return count;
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
  // Without a branch, which the processor could not foresee.
  return first & ~(followers & ~(followers + 1) & ((earlier | -earlier) >> 31));
}
