import {
  LONGEST_SPEC,
  readMeasure,
  specKey,
  type Measure,
  type Specification,
} from '../../../../domain/specifications.ts';
import { Growing } from './growing.ts';
import type { Arrays } from './layout.ts';
import { stringAt, StringPool } from './strings.ts';

type SpecArrays = Pick<
  Arrays,
  'specStarts' | 'specPairs' | 'pairLabels' | 'pairBytes' | 'pairStarts'
>;

/** Keeps each distinct pair of label and value once, as bytes. */
export class SpecsBuilder {
  readonly labels: string[] = [];
  readonly #labelNumbers = new Map<string, number>();
  readonly #pool = new StringPool();
  readonly #pairLabels = new Growing(Uint32Array);
  readonly #pairs = new Growing(Uint32Array);
  readonly #ends = new Growing(Uint32Array);

  add(specifications: readonly Specification[]): void {
    for (const { label, value } of specifications) {
      if (value === '' || value.length > LONGEST_SPEC || label.length > LONGEST_SPEC) continue;
      let number = this.#labelNumbers.get(label);
      if (number === undefined)
        this.#labelNumbers.set(label, (number = this.labels.push(label) - 1));
      const pair = this.#pool.numberOf(`${number} ${value}`);
      if (pair === this.#pairLabels.length) this.#pairLabels.push(number);
      this.#pairs.push(pair);
    }
    this.#ends.push(this.#pairs.length);
  }

  finish(order: Uint32Array): SpecArrays {
    const specStarts = new Uint32Array(order.length + 1);
    const specPairs = new Uint32Array(this.#pairs.length);
    const [pairs, ends] = [this.#pairs.items, this.#ends.items];
    let count = 0;
    order.forEach((product, at) => {
      for (let own = product === 0 ? 0 : ends[product - 1]!; own < ends[product]!; own++)
        specPairs[count++] = pairs[own]!;
      specStarts[at + 1] = count;
    });
    const table = this.#pool.close();
    const pairStarts = Uint32Array.from(table.starts.subarray(0, this.#pool.size + 1));
    const pairBytes = new Uint8Array(table.bytes.subarray(0, pairStarts.at(-1)));
    for (const used of [this.#pool, this.#pairs, this.#ends]) used.release();
    return { specStarts, specPairs, pairBytes, pairStarts, pairLabels: this.#pairLabels.take() };
  }
}

export interface SpecValue {
  text: string;
  key: string;
  measure: Measure | null;
}

/** A segment's specifications. Each is decoded when a query first meets it. */
export class Specs {
  readonly #arrays: SpecArrays;
  readonly #labels: readonly string[];
  readonly #labelKeys = new Map<number, string>();
  readonly #values = new Map<number, SpecValue>();

  constructor(arrays: SpecArrays, labels: readonly string[]) {
    this.#arrays = arrays;
    this.#labels = labels;
  }

  labelKey(label: number): string {
    let key = this.#labelKeys.get(label);
    if (key === undefined) this.#labelKeys.set(label, (key = specKey(this.#labels[label]!)));
    return key;
  }

  valueOf(pair: number): SpecValue {
    let value = this.#values.get(pair);
    if (!value) {
      const stored = stringAt(
        { bytes: this.#arrays.pairBytes, starts: this.#arrays.pairStarts },
        pair,
      );
      const text = stored.slice(stored.indexOf(' ') + 1);
      this.#values.set(pair, (value = { text, key: specKey(text), measure: readMeasure(text) }));
    }
    return value;
  }
}
