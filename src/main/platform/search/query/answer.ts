import { LIMITS } from '../../../../domain/limits.ts';
import { sumOf } from '../../../../domain/money.ts';
import { PAGE_SIZE, type Facets } from '../../../../domain/search.ts';
import { countBits, hasBit, subtract, type Bits, type Spanned } from '../segment/bits.ts';
import type { Segment } from '../segment/segment.ts';
import type { IndexQuery, Listing } from '../types.ts';
import { countFacets, type Counted } from './facets.ts';
import { Filters } from './filters.ts';
import type { Goods } from './goods.ts';
import { pageOf, type Found } from './paging.ts';
import { countSpecs } from './spec-facets.ts';
import { TextMatch } from './text-match.ts';
import { readText, type QueryText } from './words.ts';

export interface Answer {
  listing: Listing;
  text: QueryText | null;
  /** Valid until the next query. */
  facets(): Facets;
}

type Part = Counted & Found;

export function answer(segments: readonly Segment[], allGoods: Goods, query: IndexQuery): Answer {
  // A seller's list has every offer of theirs.
  const goods = query.seller === undefined && !query.everyOffer ? allGoods : null;
  const { sort = 'relevance', pageSize = PAGE_SIZE } = query;
  for (const segment of segments) segment.releaseBits();
  const typed = (query.text ?? '').trimStart();
  const text = typed === '' ? null : readText(typed.slice(0, LIMITS.query), segments);
  const match = text && new TextMatch(text, segments);
  const filters = segments.map((segment) => new Filters(segment, query));

  const full = partsOf(filters, goods, match, (scope, at) =>
    match ? match.withEveryWord(at, scope) : scope,
  );
  const exactTotal = totalOf(full);
  const wider = match && exactTotal < pageSize ? widened(match, filters, goods, pageSize) : null;
  const near = wider ? without(wider, full, goods) : [];
  const total = exactTotal + totalOf(near);

  const pageCount = Math.max(1, Math.ceil(total / pageSize));
  const page = Math.min(Math.max(1, query.page ?? 1), pageCount);
  const from = (page - 1) * pageSize;
  const to = Math.min(from + pageSize, total);
  const order = sort === 'relevance' ? (match ?? 'newest') : sort;
  let items = pageOf(full, order, from, Math.min(to, exactTotal));
  items = items.concat(pageOf(near, order, Math.max(0, from - exactTotal), to - exactTotal));

  return {
    listing: {
      items,
      total,
      exactTotal,
      page,
      pageCount,
      textCut: typed.trimEnd().length > LIMITS.query,
    },
    text,
    facets() {
      // When only a filter left the page short, near matches would swell its other choices' counts.
      const counted = wider && unfilteredTotalOf(full, goods) < pageSize ? wider : full;
      return {
        ...countFacets(counted, goods, query),
        specs: query.withSpecs ? countSpecs(counted, goods, query) : [],
      };
    },
  };
}

/** The products with half of the words that the catalogue knows, or else with any of them. */
function widened(
  match: TextMatch,
  filters: readonly Filters[],
  goods: Goods | null,
  pageSize: number,
): Part[] {
  const withSome = (least: number): Part[] =>
    partsOf(filters, goods, match, (scope, at) => match.withSomeWords(at, least, scope));
  const half = Math.ceil(match.admitGuesses() / 2);
  if (half <= 1) return withSome(1);
  const parts = withSome(half);
  return unfilteredTotalOf(parts, goods) >= pageSize ? parts : withSome(1);
}

function partsOf(
  filters: readonly Filters[],
  goods: Goods | null,
  match: TextMatch | null,
  candidatesIn: (scope: Spanned, at: number) => Spanned,
): Part[] {
  const candidates = filters.map(({ scope }, at) => candidatesIn(scope, at));
  const passed = candidates.map((own, at) => ({ bits: filters[at]!.apply(own), span: own.span }));
  const shown = goods
    ? standIns(passed, goods, match?.coded ?? [])
    : passed.map(({ bits }) => bits);
  return filters.map((own, at) => {
    const { segment, prices } = own;
    const { span } = passed[at]!;
    const bits = shown[at]!;
    return {
      filters: own,
      candidates: candidates[at]!,
      passed: passed[at]!.bits,
      segment,
      prices,
      span,
      bits,
      count: countBits(bits, span),
    };
  });
}

/** The best offer stands for its goods, unless the text is the code of another. */
function standIns(passed: readonly Spanned[], goods: Goods, coded: readonly number[][]): Bits[] {
  if (coded.every((products) => products.length === 0)) return goods.best(passed);
  const named = passed.map(({ bits, span }, at) => ({ bits: goods.copyOf(at, bits), span }));
  const sets = named.map(({ bits }) => bits);
  const isNamed = coded.map((products, at) =>
    products.filter((product) => hasBit(sets[at]!, product)),
  );
  isNamed.forEach((products, at) =>
    products.forEach((product) => goods.removeRivals(sets, at, product)),
  );
  // Sellers may share a code, and then the best of them stands.
  isNamed.forEach((products, at) =>
    products.forEach((product) => (sets[at]![product >>> 5]! |= 1 << product)),
  );
  return goods.best(named);
}

/** What `wider` adds to the goods of `full`, which are few. */
function without(wider: readonly Found[], full: readonly Found[], goods: Goods | null): Found[] {
  const rest = wider.map(({ segment, bits, span }, at) =>
    subtract(segment.borrowBits(), bits, full[at]!.bits, span),
  );
  full.forEach(({ segment, bits, span }, at) => {
    for (const product of segment.membersOf(bits, span)) goods?.removeRivals(rest, at, product);
  });
  return wider.map(({ segment, prices, span }, at) => ({
    segment,
    prices,
    span,
    bits: rest[at]!,
    count: countBits(rest[at]!, span),
  }));
}

function totalOf(parts: readonly Found[]): number {
  return sumOf(parts, (part) => part.count);
}

function unfilteredTotalOf(parts: readonly Part[], goods: Goods | null): number {
  const candidates = parts.map((part) => part.candidates);
  const best = goods?.best(candidates);
  return sumOf(
    candidates.map(({ bits, span }, at) => countBits(best?.[at] ?? bits, span)),
    (count) => count,
  );
}
