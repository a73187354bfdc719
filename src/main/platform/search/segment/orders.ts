import type { Sort } from '../../../../domain/search.ts';
import type { Arrays } from './layout.ts';
import { compareNames } from './names.ts';
import type { Comparison } from './sorting.ts';

export type ColumnSort = Exclude<Sort, 'relevance'>;

export type SortColumns = Pick<
  Arrays,
  | 'id'
  | 'price'
  | 'unit'
  | 'unitPrice'
  | 'discount'
  | 'rating'
  | 'createdAt'
  | 'name'
  | 'nameBytes'
  | 'nameGroups'
>;

export const ORDER_ARRAYS = {
  newest: 'byNewest',
  'price-asc': 'byPriceUp',
  'price-desc': 'byPriceDown',
  'unit-price': 'byUnitPrice',
  discount: 'byDiscount',
  rating: 'byRating',
  name: 'byName',
} as const satisfies Record<ColumnSort, keyof Arrays>;

/**
 * Compares a product of `a` with one of `b`. Ties go to the newer product and then to the higher
 * id, so no two are ever equal and pages neither overlap nor leave gaps.
 */
export function comparison(sort: ColumnSort, a: SortColumns, b: SortColumns): Comparison {
  const newest: Comparison = (x, y) => b.createdAt[y]! - a.createdAt[x]! || b.id[y]! - a.id[x]!;
  switch (sort) {
    case 'newest':
      return newest;
    case 'price-asc':
      return (x, y) => a.price[x]! - b.price[y]! || newest(x, y);
    case 'price-desc':
      return (x, y) => b.price[y]! - a.price[x]! || newest(x, y);
    case 'unit-price':
      // A metre is no cheaper than a kg: each unit has its own stretch of the order.
      return (x, y) => a.unit[x]! - b.unit[y]! || a.unitPrice[x]! - b.unitPrice[y]! || newest(x, y);
    case 'discount':
      return (x, y) => b.discount[y]! - a.discount[x]! || newest(x, y);
    case 'rating':
      return (x, y) => b.rating[y]! - a.rating[x]! || newest(x, y);
    case 'name':
      return (x, y) => compareNames(a, a.name[x]!, b, b.name[y]!) || newest(x, y);
  }
}

export type OfferColumns = Pick<Arrays, 'id' | 'shortage' | 'price' | 'days' | 'rating'>;

/** Of two offers of the same goods, the one that `bestOffer` takes comes first. */
export function compareOffers(a: OfferColumns, x: number, b: OfferColumns, y: number): number {
  return (
    a.shortage[x]! - b.shortage[y]! ||
    a.price[x]! - b.price[y]! ||
    a.days[x]! - b.days[y]! ||
    b.rating[y]! - a.rating[x]! ||
    a.id[x]! - b.id[y]!
  );
}
