import { bitCount, blockCount, setRun, type Bits, type Span } from './bits.ts';

/** A label for each product, kept as runs of products that share one. */
export class Runs {
  /** Where each run starts, and then where the last ends. */
  readonly starts: Uint32Array;
  readonly labels: Uint32Array;
  /** The run in which each block starts. */
  readonly #firstRuns: Uint32Array;

  constructor(starts: Uint32Array, labels: Uint32Array) {
    this.starts = starts;
    this.labels = labels;
    this.#firstRuns = new Uint32Array(blockCount(starts.at(-1)!));
    for (let block = 0, run = 0; block < this.#firstRuns.length; block++) {
      while (starts[run + 1]! <= block * 32) run++;
      this.#firstRuns[block] = run;
    }
  }

  labelOf(product: number): number {
    let run = this.#firstRuns[product >>> 5]!;
    while (this.starts[run + 1]! <= product) run++;
    return this.labels[run]!;
  }

  /** Adds to `target` the products of `span` whose label is wanted. */
  select(target: Bits, wanted: readonly boolean[], { from, to }: Span): Bits {
    if (from === to) return target;
    const { starts, labels } = this;
    for (let run = this.#firstRuns[from]!; run < labels.length && starts[run]! < to * 32; run++) {
      if (wanted[labels[run]!]) setRun(target, starts[run]!, starts[run + 1]!);
    }
    return target;
  }

  /** How many of `bits` have each label. */
  count(bits: Bits, { from, to }: Span, labelCount: number): number[] {
    const counts = new Array<number>(labelCount).fill(0);
    if (from === to) return counts;
    const { starts, labels } = this;
    let block = from;
    let inEarlierBlocks = 0;
    let inEarlierRuns = 0;
    for (let run = this.#firstRuns[from]!; run < labels.length && block < to; run++) {
      const end = Math.min(starts[run + 1]!, to << 5);
      for (; block < end >>> 5; block++) inEarlierBlocks += bitCount(bits[block]!);
      const upToEnd = inEarlierBlocks + (block < to ? bitCount(bits[block]! & ~(-1 << end)) : 0);
      counts[labels[run]!]! += upToEnd - inEarlierRuns;
      inEarlierRuns = upToEnd;
    }
    return counts;
  }
}
