import { sumOf } from '../../../../domain/money.ts';
import type { FacetCount, Facets } from '../../../../domain/search.ts';
import type { Bits, Spanned } from '../segment/bits.ts';
import { FACET_BANDS } from '../segment/layout.ts';
import { labelKey } from '../text/fold.ts';
import type { IndexQuery } from '../types.ts';
import type { FilterName, Filters } from './filters.ts';

const MOST_BRANDS = 50;
const MOST_SIZES = 50;

/** Adds up counts under labels that differ only in case. */
export class Tally {
  readonly #counts = new Map<string, FacetCount>();

  add(key: string, value: string, count: number): void {
    const entry = this.#counts.get(key);
    if (!entry) {
      this.#counts.set(key, { value, count });
      return;
    }
    entry.count += count;
    if (value < entry.value) entry.value = value;
  }

  /** Most products first. */
  commonest(limit = Infinity): FacetCount[] {
    return [...this.#counts.values()]
      .sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1))
      .slice(0, limit);
  }
}

/** One segment's part in a query. */
export interface Counted {
  filters: Filters;
  /** The products that match the text and the category, before the filters and after them. */
  candidates: Spanned;
  bits: Bits;
}

/** A rare brand must show once it is typed, or it could never be ticked. */
function brandsToOffer(all: FacetCount[], typed = ''): FacetCount[] {
  const part = labelKey(typed);
  const named = part
    ? all.slice(MOST_BRANDS).filter(({ value }) => labelKey(value).includes(part))
    : [];
  return [...all.slice(0, MOST_BRANDS), ...named.slice(0, MOST_BRANDS)];
}

export function countFacets(parts: readonly Counted[], query: IndexQuery): Facets {
  const depth = query.category?.length ?? 0;
  const categories = new Tally();
  const brands = new Tally();
  const sizes = new Tally();
  const bands = {
    price: FACET_BANDS.price.map(() => 0),
    stock: FACET_BANDS.stock.map(() => 0),
    discount: FACET_BANDS.discount.map(() => 0),
  };

  for (const { filters, candidates, bits } of parts) {
    const { segment } = filters;
    const { span } = candidates;
    const { labels, keys } = segment;
    const without = (name: FilterName): Bits =>
      filters.has(name) ? filters.apply(candidates, name) : bits;

    segment.categories
      .count(without('subcategory'), span, keys.categories.length)
      .forEach((count, at) => {
        const key = keys.categories[at]![depth];
        if (count > 0 && key) categories.add(key, labels.categories[at]![depth]!, count);
      });
    segment.brands.count(without('brand'), span, keys.brands.length).forEach((count, at) => {
      if (count > 0 && keys.brands[at]) brands.add(keys.brands[at], labels.brands[at]!, count);
    });
    segment.sizes.count(without('size'), span, keys.sizes.length).forEach((count, at) => {
      if (count === 0) return;
      keys.sizes[at]!.forEach((key, size, all) => {
        if (all.indexOf(key) === size) sizes.add(key, labels.sizes[at]![size]!, count);
      });
    });

    let last: Bits | undefined;
    for (const column of ['price', 'stock', 'discount'] as const) {
      const set = without(column);
      if (set !== last) segment.split.read((last = set), span);
      segment.facetBands[column].add(bands[column], segment.split);
    }
  }

  return {
    categories: categories.commonest(),
    brands: brandsToOffer(brands.commonest(), query.brand),
    sizes: sizes.commonest(MOST_SIZES),
    price: bands.price,
    stock: bands.stock.map((_, step) => sumOf(bands.stock.slice(step), (count) => count)),
    stockBands: bands.stock,
    discount: bands.discount,
  };
}
