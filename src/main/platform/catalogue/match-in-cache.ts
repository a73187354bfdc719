import type { Product, ProductSummary } from '../../../domain/product.ts';
import type { Listing } from '../../../marketplace/catalogue-snapshot.ts';
import { CandidateFinder } from '../matching/candidates.ts';
import { matchText, type TextMatch } from '../matching/match.ts';
import type { ProductIndex } from '../search/types.ts';
import type { View } from './browse.ts';
import { parseStored } from './cache.ts';
import { summaryOf } from './product-rows.ts';

const LISTINGS_IN_ORDER = `select listing, goods from json_each(?) as wanted
  cross join products on products.id = wanted.value cross join summaries on summaries.id = wanted.value`;

type Row = { listing: string; goods: string };

const finders = new WeakMap<ProductIndex, { size: number; finder: CandidateFinder }>();

export function matchIn({ cache, index, prices }: View, text: string): TextMatch<ProductSummary> {
  // A finder knows which words are rare, which changes with the products and not with their stock.
  if (finders.get(index)?.size !== index.size) {
    const products = (ids: readonly number[]): Product[] =>
      prices.add(
        (cache.prepare(LISTINGS_IN_ORDER).all(JSON.stringify(ids)) as Row[]).map(
          ({ listing, goods }) => Object.assign(parseStored<Listing>(listing).product, { goods }),
        ),
      );
    finders.set(index, { size: index.size, finder: new CandidateFinder({ index, products }) });
  }
  const match = matchText(finders.get(index)!.finder, text);
  return { ...match, candidates: prices.add(match.candidates.map(summaryOf)) };
}
