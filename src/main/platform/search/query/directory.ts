import type { FacetCount } from '../../../../domain/search.ts';
import { hasBit, type Spanned } from '../segment/bits.ts';
import type { Segment } from '../segment/segment.ts';
import { addTextTerms, FIELD } from '../text/product-terms.ts';
import type { CategoryCount, IndexSuggestions } from '../types.ts';
import { brandNames, tallyOf } from './facets.ts';
import type { Goods } from './goods.ts';
import type { QueryWord } from './words.ts';

const SUGGESTED = 4;

/** The brands and categories of the live products, which are counted as goods. */
export class Directory {
  readonly categories: CategoryCount[];
  readonly #brands: FacetCount[];
  readonly #termsOfLabel: Map<string, string[]>;

  /** Takes over what an `earlier` one has worked out about its labels. */
  constructor(segments: readonly Segment[], goods: Goods, earlier?: Directory) {
    for (const segment of segments) segment.releaseBits();
    const sets = goods
      .oneOfEachRun(segments.map(({ live, whole }) => ({ bits: live, span: whole })))
      .map((bits, at) => ({ bits, span: segments[at]!.whole }));
    this.categories = categoriesOf(segments, sets, goods);
    this.#brands = tallyOf(segments, sets, goods, 'brands', brandNames).commonest();
    this.#termsOfLabel = earlier ? earlier.#termsOfLabel : new Map<string, string[]>();
  }

  /** The largest brands and categories that are named by every required word. */
  suggest(words: readonly QueryWord[]): Pick<IndexSuggestions, 'brands' | 'categories'> {
    const required = words.filter((word) => word.required);
    if (required.length === 0) return { brands: [], categories: [] };
    const brands = this.#brands
      .filter(({ value }) => required.every((word) => this.#names(word, value)))
      .map(({ value, count }) => ({ name: value, count }));
    const categories = this.categories
      .filter(
        ({ path }) =>
          required.some((word) => this.#names(word, path.at(-1)!)) &&
          required.every((word) => path.some((level) => this.#names(word, level))),
      )
      .sort((a, b) => b.count - a.count)
      .map(({ path, count }) => ({ path, count }));
    return { brands: brands.slice(0, SUGGESTED), categories: categories.slice(0, SUGGESTED) };
  }

  #names({ readings }: QueryWord, label: string): boolean {
    const terms = this.#termsOf(label);
    return readings.some(({ isPrefix, term }) =>
      isPrefix ? terms.some((own) => own.startsWith(term)) : terms.includes(term),
    );
  }

  #termsOf(label: string): string[] {
    let terms = this.#termsOfLabel.get(label);
    if (!terms) {
      const found: string[] = [];
      addTextTerms(label, FIELD.category, (term) => found.push(term));
      this.#termsOfLabel.set(label, (terms = found));
    }
    return terms;
  }
}

function levelKeys(levels: readonly string[]): string[] {
  return levels.map((_, depth) => levels.slice(0, depth + 1).join('\0'));
}

function categoriesOf(
  segments: readonly Segment[],
  sets: readonly Spanned[],
  goods: Goods,
): CategoryCount[] {
  const nodes = new Map<string, CategoryCount>();
  for (const [at, { categories, live, whole, keys, labels, arrays }] of segments.entries()) {
    const counts = categories.count(sets[at]!.bits, whole, keys.categories.length);
    categories.labels.forEach((label, run) => {
      const count = counts[label]!;
      if (count === 0) return;
      let cover = categories.starts[run]!;
      while (!hasBit(live, cover)) cover++;
      let path: string[] = [];
      labels.categories[label]!.forEach((level, depth) => {
        const key = levelKeys(keys.categories[label]!)[depth]!;
        const node = nodes.get(key) ?? {
          path: [...path, level],
          count: 0,
          coverId: arrays.id[cover]!,
        };
        nodes.set(key, node);
        node.count += count;
        path = node.path;
      });
    });
  }
  goods.eachRepeat(
    sets.map(({ bits }) => bits),
    ({ segment, product }) =>
      levelKeys(segment.keys.categories[segment.categories.labelOf(product)]!),
    (key) => nodes.get(key)!.count--,
  );
  return [...nodes.keys()].sort().map((key) => nodes.get(key)!);
}
