import { STOCK_BANDS, type FacetCount, type Facets } from '../../../../domain/search.ts';
import { countBits, hasBit, intersect, type Bits, type Spanned } from '../segment/bits.ts';
import { FACET_BANDS } from '../segment/layout.ts';
import type { Segment } from '../segment/segment.ts';
import { labelKey } from '../text/fold.ts';
import type { IndexQuery } from '../types.ts';
import type { FilterName, Filters } from './filters.ts';
import type { Goods } from './goods.ts';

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

  /** Takes back one that was added twice. */
  drop(key: string): void {
    this.#counts.get(key)!.count--;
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
  passed: Bits;
  /** `passed` with one offer for each of its goods. */
  bits: Bits;
}

/** Each segment's products that pass every filter but one. */
export function passedWithout(parts: readonly Counted[], name: FilterName): Spanned[] {
  return parts.map(({ filters, candidates, passed }) => ({
    bits: filters.has(name) ? filters.apply(candidates, name) : passed,
    span: candidates.span,
  }));
}

/** The names that a run's label stands for, each with its key. */
type NamesOf = (segment: Segment, label: number) => [key: string, name: string][];

/** Goods count once under each name that any of their offers has. `sets` have one of each run. */
export function tallyOf(
  segments: readonly Segment[],
  sets: readonly Spanned[],
  goods: Goods | null,
  column: keyof Segment['keys'],
  namesOf: NamesOf,
): Tally {
  const tally = new Tally();
  segments.forEach((segment, at) => {
    const { bits, span } = sets[at]!;
    segment[column].count(bits, span, segment.keys[column].length).forEach((count, label) => {
      if (count > 0) for (const [key, name] of namesOf(segment, label)) tally.add(key, name, count);
    });
  });
  goods?.eachRepeat(
    sets.map(({ bits }) => bits),
    ({ segment, product }) =>
      namesOf(segment, segment[column].labelOf(product)).map(([key]) => key),
    (key) => tally.drop(key),
  );
  return tally;
}

export const brandNames: NamesOf = ({ keys, labels }, at) =>
  keys.brands[at] ? [[keys.brands[at], labels.brands[at]!]] : [];

const sizeNames: NamesOf = ({ keys, labels }, at) =>
  keys.sizes[at]!.flatMap((key, size, all): [string, string][] =>
    all.indexOf(key) === size ? [[key, labels.sizes[at]![size]!]] : [],
  );

/** A rare brand must show once it is typed, or it could never be ticked. */
function brandsToOffer(all: FacetCount[], typed = ''): FacetCount[] {
  const part = labelKey(typed);
  const named = part
    ? all.slice(MOST_BRANDS).filter(({ value }) => labelKey(value).includes(part))
    : [];
  return [...all.slice(0, MOST_BRANDS), ...named.slice(0, MOST_BRANDS)];
}

/** Null when no listed product has a contract price. */
function countContracted(parts: readonly Counted[], goods: Goods | null): number | null {
  const segments = parts.map(({ filters }) => filters.segment);
  const hasAny = segments.some(({ contracted, live }) =>
    contracted?.some((block, at) => (block & live[at]!) !== 0),
  );
  if (!hasAny) return null;
  const sets = parts.map(({ filters: { segment }, passed, candidates: { span } }) => {
    const bits = segment.borrowBits();
    if (segment.contracted) intersect(bits, passed, segment.contracted, span);
    return { bits, span };
  });
  const counted = goods?.oneOfEachRun(sets) ?? sets.map(({ bits }) => bits);
  let count = counted.reduce((sum, bits, at) => sum + countBits(bits, sets[at]!.span), 0);
  goods?.eachRepeat(
    counted,
    () => ['contract'],
    () => count--,
  );
  return count;
}

export function countFacets(
  parts: readonly Counted[],
  goods: Goods | null,
  query: IndexQuery,
): Omit<Facets, 'specs'> {
  const depth = query.category?.length ?? 0;
  const segments = parts.map(({ filters }) => filters.segment);
  const inRuns = (sets: Spanned[]): Spanned[] =>
    goods?.oneOfEachRun(sets).map((bits, at) => ({ bits, span: sets[at]!.span })) ?? sets;
  const passed = inRuns(parts.map(({ passed: bits, candidates: { span } }) => ({ bits, span })));
  const without = (name: FilterName): Spanned[] =>
    parts[0]!.filters.has(name) ? inRuns(passedWithout(parts, name)) : passed;

  const categories = tallyOf(
    segments,
    without('subcategory'),
    goods,
    'categories',
    ({ keys, labels }, at) => {
      const key = keys.categories[at]![depth];
      return key ? [[key, labels.categories[at]![depth]!]] : [];
    },
  );
  const brands = tallyOf(segments, without('brand'), goods, 'brands', brandNames);
  const sizes = tallyOf(segments, without('size'), goods, 'sizes', sizeNames);

  const lastRead: Bits[] = [];
  function countBands(column: keyof typeof FACET_BANDS): number[] {
    const counts = FACET_BANDS[column].map(() => 0);
    const sets = passedWithout(parts, column);
    segments.forEach(({ split, facetBands, offerRuns }, at) => {
      const { bits, span } = sets[at]!;
      if (bits !== lastRead[at]) {
        split.read((lastRead[at] = bits), span);
        if (goods) offerRuns.setAsideGaps(bits, split);
      }
      if (goods) offerRuns.countBands(counts, facetBands[column].bands, split);
      else facetBands[column].add(counts, split);
    });
    goods?.eachRepeat(
      sets.map(({ bits }) => bits),
      ({ segment, product }) =>
        segment.facetBands[column].bands.flatMap((band, at) => (hasBit(band, product) ? at : [])),
      (band) => counts[band]!--,
    );
    return counts;
  }
  const price = countBands('price');
  const stock = countBands('stock');

  return {
    categories: categories.commonest(),
    brands: brandsToOffer(brands.commonest(), query.brand),
    sizes: sizes.commonest(MOST_SIZES),
    price,
    stock: stock.slice(STOCK_BANDS.length),
    stockBands: stock.slice(0, STOCK_BANDS.length),
    discount: countBands('discount'),
    contracts: countContracted(parts, goods),
  };
}
