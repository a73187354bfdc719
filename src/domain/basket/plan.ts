import { groupBy } from '../group-by.ts';
import { sumOf } from '../money.ts';
import { byOffer, daysToDispatch, goodsKey } from '../offers.ts';
import type { ProductSummary } from '../product.ts';
import { fewestSellers, type Need } from './fewest-sellers.ts';
import {
  supplySplit,
  supplyWhole,
  type Demand,
  type Effort,
  type Source,
  type Supply,
} from './supply.ts';

export const GOALS = ['cheapest', 'fewest-sellers', 'soonest'] as const;
export type Goal = (typeof GOALS)[number];

export interface Market {
  /** By each line's product key, every listing of the same goods. */
  offers: ReadonlyMap<string, readonly ProductSummary[]>;
  /** What is being bought of a product beside these lines. It takes stock, and counts towards the minimum and a break. */
  held?: (productKey: string) => number;
}

export interface Plan {
  /** What is bought for each line. Lines of goods that cannot be supplied in full are absent. */
  parts: Map<Demand, Demand[]>;
  /** False when a search was cut short, so that a better plan may exist. */
  proven: boolean;
}

/** The lines of one kind of goods, which share the stock of its offers. */
interface Goods {
  lines: Demand[];
  sources: Source[];
  cheapest: Supply;
  supply(sources: readonly Source[]): Supply | null;
}

const sellerOf = ({ product }: { product: ProductSummary }): string => product.seller.id;

function goodsOf(given: Demand[], { offers, held }: Market, effort: Effort): Goods | null {
  const lines = given.toSorted((a, b) => b.quantity - a.quantity);
  const total = sumOf(lines, ({ quantity }) => quantity);
  const sources = offers
    .get(lines[0]!.product.key)!
    .toSorted((a, b) => byOffer(a, b, total))
    .map((product) => {
      const taken = held?.(product.key) ?? 0;
      const least = Math.max(1, product.minOrderQty - taken);
      return { product, held: taken, least, most: product.stock - taken };
    })
    .filter(({ least, most }) => least <= most);
  // Splitting is for goods whose lines cannot all be bought whole, and never just to save.
  for (const method of [supplyWhole, supplySplit]) {
    const cheapest = method(lines, sources, effort);
    if (cheapest)
      return { lines, sources, cheapest, supply: (some) => method(lines, some, effort) };
  }
  return null;
}

/** The cheapest of all needs no second search where it is allowed. */
function cheapestWithin(goods: Goods, allows: (offer: Demand | Source) => boolean): Supply | null {
  const { cheapest, sources } = goods;
  return cheapest.parts.every((parts) => parts.every(allows))
    ? cheapest
    : goods.supply(sources.filter(allows));
}

function soonest(goods: Goods): Supply {
  const days = new Set(goods.sources.map(({ product }) => daysToDispatch(product)));
  for (const most of [...days].sort((a, b) => a - b)) {
    const supply = cheapestWithin(goods, ({ product }) => daysToDispatch(product) <= most);
    if (supply) return supply;
  }
  return goods.cheapest;
}

function needOf(goods: Goods): Need {
  const sellers = [...new Set(goods.sources.map(sellerOf))];
  const known = new Map<string, Supply | null>();
  return {
    sellers,
    from(chosen) {
      let which = '';
      for (const seller of sellers) which += chosen.has(seller) ? '1' : '0';
      if (!known.has(which)) {
        const supply = cheapestWithin(goods, (offer) => chosen.has(sellerOf(offer)));
        known.set(which, supply);
      }
      return known.get(which) ?? null;
    },
  };
}

function fromFewest(all: readonly Goods[], effort: Effort): Supply[] {
  const needs = all.map(needOf);
  const starts = [
    all.flatMap(({ cheapest }) => cheapest.parts.flat()),
    all.flatMap(({ lines }) => lines),
  ].map((bought) => new Set(bought.map(sellerOf)));
  const sellers = fewestSellers(needs, starts, effort);
  return needs.map((need) => need.from(sellers)!);
}

/** The best way to buy `lines` for each goal. Price breaks a tie, and then the fewest changes. */
export function planBasket(lines: readonly Demand[], market: Market): Record<Goal, Plan> {
  const shared = { cutShort: false };
  const all = [...groupBy(lines, ({ product }) => goodsKey(product)).values()].flatMap(
    (same) => goodsOf(same, market, shared) ?? [],
  );
  const wasCutShort = shared.cutShort;
  function plan(choose: () => Supply[]): Plan {
    shared.cutShort = wasCutShort;
    const entries = choose().flatMap(({ parts }, index) =>
      all[index]!.lines.map((line, at) => [line, parts[at]!] as const),
    );
    return { parts: new Map(entries), proven: !shared.cutShort };
  }
  return {
    cheapest: plan(() => all.map((goods) => goods.cheapest)),
    'fewest-sellers': plan(() => fromFewest(all, shared)),
    soonest: plan(() => all.map(soonest)),
  };
}
