import type { Bits, Spanned } from '../segment/bits.ts';
import type { Band } from '../segment/layout.ts';
import { comparison, ORDER_ARRAYS, type ColumnSort } from '../segment/orders.ts';
import type { Segment } from '../segment/segment.ts';
import { lowerBound, type Comparison } from '../segment/sorting.ts';
import type { TextMatch } from './text-match.ts';

/** The products of one segment that a query found. */
export interface Found extends Spanned {
  segment: Segment;
  count: number;
  /** The prices to which a filter confines them. */
  prices: Band | undefined;
}

interface Hit {
  product: number;
  score: number;
}

/** Sorting a product costs about as much as passing this many in a saved order. */
const SORTING_COST = 100;
/** With fewer matches than this for each that is wanted, all of them are scored. */
const WORTH_BOUNDING = 100;
/** How many of the most promising blocks are scored first, for each product that is wanted. */
const TRIAL_BLOCKS = 4;

/**
 * The ids at places `from..to` of the base's and the changes' products together, in the order of
 * a column or by their match with a text.
 */
export function pageOf(
  [base, changes]: readonly Found[],
  order: ColumnSort | TextMatch,
  from: number,
  to: number,
): number[] {
  if (!base || from >= to) return [];
  const slice = (found: Found, at: number, start: number, end: number): Hit[] => {
    if (start >= Math.min(end, found.count)) return [];
    return typeof order === 'string'
      ? sortedSlice(found, order, start, Math.min(end, found.count))
      : bestSlice(found, order, at, start, end);
  };
  const baseIds = base.segment.arrays.id;
  if (!changes?.count) return slice(base, 0, from, to).map(({ product }) => baseIds[product]!);

  // At most all of the changed products come before the page, so the base's earlier ones cannot be on it.
  const skipped = Math.max(0, from - changes.count);
  const older = slice(base, 0, skipped, to);
  const newer = slice(changes, 1, 0, to);
  const sort = typeof order === 'string' ? order : 'newest';
  const compare = comparison(sort, base.segment.arrays, changes.segment.arrays);
  const ids: number[] = [];
  for (let a = 0, b = 0; skipped + a + b < to && a + b < older.length + newer.length;) {
    const old = older[a];
    const fresh = newer[b];
    if (old && (!fresh || (fresh.score - old.score || compare(old.product, fresh.product)) < 0)) {
      ids.push(baseIds[old.product]!);
      a++;
    } else {
      ids.push(changes.segment.arrays.id[fresh!.product]!);
      b++;
    }
  }
  return ids.slice(from - skipped);
}

function sortedSlice(found: Found, sort: ColumnSort, from: number, to: number): Hit[] {
  const { segment, bits, span, count } = found;
  const order = segment.arrays[ORDER_ARRAYS[sort]];
  const stretch = found.prices
    ? withinPrices(order, sort, segment.arrays.price, found.prices)
    : order;
  const stepsToPage = (Math.min(to, count - from) * stretch.length) / count;
  const products =
    count * SORTING_COST < stepsToPage
      ? firstOf(
          segment.membersOf(bits, span),
          to,
          comparison(sort, segment.arrays, segment.arrays),
        ).slice(from)
      : walk(stretch, found, from, to);
  return products.map((product) => ({ product, score: 0 }));
}

/** In an order by price, the stretch that a price filter leaves. */
function withinPrices(
  order: Uint32Array,
  sort: ColumnSort,
  price: Float64Array,
  { min, max }: Band,
): Uint32Array {
  const endOf = (holds: (price: number) => boolean): number =>
    lowerBound(order.length, (at) => holds(price[order[at]!]!));
  if (sort === 'price-asc')
    return order.subarray(
      endOf((own) => own < min),
      endOf((own) => own <= max),
    );
  if (sort === 'price-desc')
    return order.subarray(
      endOf((own) => own > max),
      endOf((own) => own >= min),
    );
  return order;
}

/** Picks the members of `bits` out of a saved order, from whichever end is nearer. */
function walk(order: Uint32Array, { bits, count }: Found, from: number, to: number): number[] {
  const backwards = count - to < from;
  const step = backwards ? -1 : 1;
  let at = backwards ? order.length - 1 : 0;
  for (let toSkip = backwards ? count - to : from; toSkip > 0; at += step) {
    const product = order[at]!;
    toSkip -= (bits[product >>> 5]! >>> product) & 1;
  }
  const products: number[] = [];
  for (; products.length < to - from; at += step) {
    const product = order[at]!;
    if ((bits[product >>> 5]! >>> product) & 1) products.push(product);
  }
  return backwards ? products.reverse() : products;
}

/**
 * Among many matches, the most promising blocks show what score is enough for the page. Blocks that
 * cannot reach it are then left unscored.
 */
function bestSlice(
  found: Found,
  match: TextMatch,
  segmentAt: number,
  from: number,
  to: number,
): Hit[] {
  const { segment, bits, span, count } = found;
  const { scores, ceilings, arrays } = segment;
  const newest = comparison('newest', arrays, arrays);
  const bestOf = (some: Bits): number[] => {
    const products = segment.membersOf(some, span);
    match.score(segmentAt, some, products);
    return firstOf(products, to, (a, b) => scores[b]! - scores[a]! || newest(a, b), scores);
  };

  let contenders = bits;
  if (count > to * WORTH_BOUNDING) {
    const blocks = segment.blocksOf(bits, span);
    match.bound(segmentAt, bits, blocks);
    const higher: Comparison = (a, b) => ceilings[b]! - ceilings[a]! || a - b;
    contenders = segment.borrowBits();
    for (const block of firstOf(blocks, to * TRIAL_BLOCKS, higher, ceilings))
      contenders[block] = bits[block]!;
    const enough = scores[bestOf(contenders).at(-1)!]!;
    for (let block = span.from; block < span.to; block++)
      contenders[block] = ceilings[block]! >= enough ? bits[block]! : 0;
  }
  return bestOf(contenders)
    .slice(from)
    .map((product) => ({ product, score: scores[product]! }));
}

/**
 * The first `count` of `products` in the order of `compare`, without sorting the rest. Where that
 * order starts with `scores`, most products are ruled out without a call.
 */
function firstOf(
  products: Uint32Array,
  count: number,
  compare: Comparison,
  scores?: Uint32Array,
): number[] {
  const kept: number[] = [];
  let last = -1;
  for (let at = 0; at < products.length; at++) {
    const product = products[at]!;
    if (last >= 0 && ((scores && scores[product]! < scores[last]!) || compare(product, last) > 0))
      continue;
    if (kept.push(product) < count * 2) continue;
    kept.sort(compare).length = count;
    last = kept[count - 1]!;
  }
  return kept.sort(compare).slice(0, count);
}
