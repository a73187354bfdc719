import type { SpecFilter } from '../../../../domain/search.ts';
import { isInRange, specKey } from '../../../../domain/specifications.ts';
import { intersect, setRun, type Bits, type Spanned } from '../segment/bits.ts';
import { bandOf, discountBand, type Band } from '../segment/layout.ts';
import type { Segment } from '../segment/segment.ts';
import { labelKey } from '../text/fold.ts';
import type { IndexQuery } from '../types.ts';

export type FilterName =
  | 'subcategory'
  | 'seller'
  | 'brand'
  | 'size'
  | 'price'
  | 'stock'
  | 'discount'
  | 'contract'
  | `spec ${string}`;

/** A query's category and filters, as sets of one segment's products. */
export class Filters {
  readonly segment: Segment;
  /** The live products of the category. */
  readonly scope: Spanned;
  readonly prices: Band | undefined;
  readonly #sets = new Map<FilterName, Bits>();

  constructor(segment: Segment, query: IndexQuery) {
    const { keys } = segment;
    const path = (query.category ?? []).map(labelKey);
    this.segment = segment;
    this.scope =
      path.length === 0
        ? { bits: segment.live, span: segment.whole }
        : categoryScope(segment, path);

    const subcategory = labelKey(query.subcategory ?? '');
    if (subcategory) {
      const wanted = keys.categories.map((levels) => levels[path.length] === subcategory);
      this.#select('subcategory', segment.categories, wanted);
    }
    if (query.seller !== undefined) this.#selectSeller(query.seller);
    const brand = labelKey(query.brand ?? '');
    if (brand) {
      const wanted = keys.brands.map((name) => name.includes(brand));
      this.#select('brand', segment.brands, wanted);
    }
    const size = labelKey(query.size ?? '');
    if (size) {
      const wanted = keys.sizes.map((sizes) => sizes.includes(size));
      this.#select('size', segment.sizes, wanted);
    }
    this.prices = query.price && bandOf('price', query.price);
    if (this.prices) this.#selectBand(this.prices);
    if (query.stock) this.#selectBand(bandOf('stock', query.stock));
    if (query.minDiscount) this.#selectBand(discountBand(query.minDiscount));
    if (query.contractsOnly) this.#sets.set('contract', segment.contracted ?? segment.borrowBits());
    for (const filter of query.specs ?? [])
      if (filter.values.length > 0 || filter.range) this.#selectSpec(filter);
  }

  has(name: FilterName): boolean {
    return this.#sets.has(name);
  }

  /** Those of `bits` that pass every filter but `except`. */
  apply({ bits, span }: Spanned, except?: FilterName): Bits {
    let passed = bits;
    for (const [name, set] of this.#sets) {
      if (name === except) continue;
      passed = intersect(passed === bits ? this.segment.borrowBits() : passed, passed, set, span);
    }
    return passed;
  }

  /** Those of `bits` that pass the seller filter. */
  ofSeller({ bits, span }: Spanned): Bits {
    const own = this.#sets.get('seller');
    return own ? intersect(this.segment.borrowBits(), bits, own, span) : bits;
  }

  #select(name: FilterName, runs: Segment['brands'], wanted: readonly boolean[]): void {
    this.#sets.set(name, runs.select(this.segment.borrowBits(), wanted, this.scope.span));
  }

  #selectSeller(id: string): void {
    const seller = this.segment.labels.sellers.indexOf(id);
    this.#sets.set('seller', this.#between(this.segment.arrays.seller, seller, seller));
  }

  #selectSpec({ label, values, range }: SpecFilter): void {
    const { specs, arrays, labels, size } = this.segment;
    const { specStarts, specPairs, pairLabels } = arrays;
    const key = specKey(label);
    const isLabel = labels.specs.map((_, own) => specs.labelKey(own) === key);
    const wanted = new Set(values.map(specKey));
    const verdicts = new Map<number, boolean>();
    const passes = (pair: number): boolean => {
      let verdict = verdicts.get(pair);
      if (verdict === undefined) {
        const value = specs.valueOf(pair);
        verdict =
          (wanted.size === 0 || wanted.has(value.key)) &&
          (!range || isInRange(value.measure, range));
        verdicts.set(pair, verdict);
      }
      return verdict;
    };

    const bits = this.segment.borrowBits();
    const { span } = this.scope;
    for (
      let product = span.from * 32, end = Math.min(span.to * 32, size);
      product < end;
      product++
    ) {
      for (let at = specStarts[product]!; at < specStarts[product + 1]!; at++) {
        const pair = specPairs[at]!;
        if (isLabel[pairLabels[pair]!] && passes(pair)) bits[product >>> 5]! |= 1 << product;
      }
    }
    const earlier = this.#sets.get(`spec ${key}`);
    this.#sets.set(`spec ${key}`, earlier ? intersect(bits, bits, earlier, span) : bits);
  }

  #selectBand(band: Band): void {
    const { column, min, max } = band;
    this.#sets.set(
      column,
      this.segment.band(band) ?? this.#between(this.segment.arrays[column], min, max),
    );
  }

  #between(values: ArrayLike<number>, min: number, max: number): Bits {
    const bits = this.segment.borrowBits();
    const { size } = this.segment;
    const { from, to } = this.scope.span;
    for (let product = from * 32, end = Math.min(to * 32, size); product < end; product++) {
      const value = values[product]!;
      bits[product >>> 5]! |= (Number(value >= min) & Number(value <= max)) << product;
    }
    return bits;
  }
}

function categoryScope(segment: Segment, path: readonly string[]): Spanned {
  const { starts, labels } = segment.categories;
  const bits = segment.borrowBits();
  const span = { from: 0, to: 0 };
  for (let run = 0; run < labels.length; run++) {
    const levels = segment.keys.categories[labels[run]!]!;
    if (!path.every((level, depth) => levels[depth] === level)) continue;
    if (span.to === 0) span.from = starts[run]! >>> 5;
    span.to = (starts[run + 1]! + 31) >>> 5;
    setRun(bits, starts[run]!, starts[run + 1]!);
  }
  return { bits: intersect(bits, bits, segment.live, span), span };
}
