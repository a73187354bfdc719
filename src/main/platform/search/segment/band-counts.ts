import { bitCount, endOfFull, type Bits, type Span } from './bits.ts';

/** Counts a set's products in several fixed sets at once. */
export class BandCounts {
  readonly #bands: readonly Bits[];
  /** Block by block, with the bands side by side: how many of a band's products come before it. */
  readonly #before: Int32Array;
  /** Room to list a set's partly filled blocks. */
  readonly #partial: Int32Array;

  constructor(bands: readonly Bits[], blocks: number) {
    const width = bands.length;
    this.#bands = bands;
    this.#before = new Int32Array((blocks + 1) * width);
    this.#partial = new Int32Array(blocks);
    bands.forEach((band, offset) => {
      for (let block = 0, at = offset; block < blocks; block++, at += width)
        this.#before[at + width] = this.#before[at]! + bitCount(band[block]!);
    });
  }

  /** Adds to `counts`. A whole category is full blocks, which take one subtraction together. */
  add(counts: number[], bits: Bits, { from, to }: Span): void {
    const width = this.#bands.length;
    const before = this.#before;
    const partial = this.#partial;
    let length = 0;
    for (let block = from; block < to; block++) {
      const members = bits[block]!;
      if (members === -1) {
        const end = endOfFull(bits, block, to);
        for (let band = 0; band < width; band++)
          counts[band]! += before[end * width + band]! - before[block * width + band]!;
        block = end - 1;
      } else if (members !== 0) partial[length++] = block;
    }
    for (let band = 0; band < width; band++)
      counts[band]! += countCommon(bits, this.#bands[band]!, partial, length);
  }
}

/**
 * How many products both sets have in the first `length` of `blocks`. Counting bits is the dear
 * step, so four blocks are added place by place, as binary digits, and only the carry is counted.
 */
function countCommon(left: Bits, right: Bits, blocks: Int32Array, length: number): number {
  let ones = 0;
  let twos = 0;
  let count = 0;
  let at = 0;
  for (; at + 4 <= length; at += 4) {
    const a = left[blocks[at]!]! & right[blocks[at]!]!;
    const b = left[blocks[at + 1]!]! & right[blocks[at + 1]!]!;
    const c = left[blocks[at + 2]!]! & right[blocks[at + 2]!]!;
    const d = left[blocks[at + 3]!]! & right[blocks[at + 3]!]!;
    const first = carryOf(ones, a, b);
    ones ^= a ^ b;
    const second = carryOf(ones, c, d);
    ones ^= c ^ d;
    count += 4 * bitCount(carryOf(twos, first, second));
    twos ^= first ^ second;
  }
  for (; at < length; at++) count += bitCount(left[blocks[at]!]! & right[blocks[at]!]!);
  return count + 2 * bitCount(twos) + bitCount(ones);
}

/** The places at which at least two of the three have a bit. */
function carryOf(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}
