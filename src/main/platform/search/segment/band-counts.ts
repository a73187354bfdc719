import { bitCount, endOfFull, type Bits, type Span } from './bits.ts';

/** A set in the form in which it is counted: stretches of full blocks, and a list of the partial ones. */
export class SplitSet {
  full: Span[] = [];
  partialCount = 0;
  readonly blocks: Int32Array;
  readonly members: Int32Array;

  constructor(blocks: number) {
    this.blocks = new Int32Array(blocks);
    this.members = new Int32Array(blocks);
  }

  read(bits: Bits, { from, to }: Span): void {
    const { blocks, members } = this;
    let count = 0;
    this.full = [];
    for (let block = from; block < to; block++) {
      const own = bits[block]!;
      if (own === -1) {
        const end = endOfFull(bits, block, to);
        this.full.push({ from: block, to: end });
        block = end - 1;
      } else if (own !== 0) {
        blocks[count] = block;
        members[count++] = own;
      }
    }
    this.partialCount = count;
  }
}

/** Counts a set's products in several fixed sets at once. */
export class BandCounts {
  readonly bands: readonly Bits[];
  /** Block by block, with the bands side by side: how many of a band's products come before it. */
  readonly #before: Int32Array;

  constructor(bands: readonly Bits[], blocks: number) {
    const width = bands.length;
    this.bands = bands;
    this.#before = new Int32Array((blocks + 1) * width);
    bands.forEach((band, offset) => {
      for (let block = 0, at = offset; block < blocks; block++, at += width)
        this.#before[at + width] = this.#before[at]! + bitCount(band[block]!);
    });
  }

  /** Adds to `counts`. A whole category is full blocks, which take one subtraction together. */
  add(counts: number[], set: SplitSet): void {
    const width = this.bands.length;
    const before = this.#before;
    this.bands.forEach((band, at) => {
      let count = countPartial(set, band);
      for (const { from, to } of set.full)
        count += before[to * width + at]! - before[from * width + at]!;
      counts[at]! += count;
    });
  }
}

/**
 * How many products of the set's partial blocks are in `band`. Counting bits is the dear
 * step, so four blocks are added place by place, as binary digits, and only the carry is counted.
 */
function countPartial({ blocks, members, partialCount: length }: SplitSet, band: Bits): number {
  let ones = 0;
  let twos = 0;
  let count = 0;
  let at = 0;
  for (; at + 4 <= length; at += 4) {
    const a = members[at]! & band[blocks[at]!]!;
    const b = members[at + 1]! & band[blocks[at + 1]!]!;
    const c = members[at + 2]! & band[blocks[at + 2]!]!;
    const d = members[at + 3]! & band[blocks[at + 3]!]!;
    const first = carryOf(ones, a, b);
    ones ^= a ^ b;
    const second = carryOf(ones, c, d);
    ones ^= c ^ d;
    count += 4 * bitCount(carryOf(twos, first, second));
    twos ^= first ^ second;
  }
  for (; at < length; at++) count += bitCount(members[at]! & band[blocks[at]!]!);
  return count + 2 * bitCount(twos) + bitCount(ones);
}

/** The places at which at least two of the three have a bit. */
function carryOf(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}
