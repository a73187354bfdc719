import { hasBit, type Bits, type Spanned } from '../segment/bits.ts';
import { compareOffers } from '../segment/orders.ts';
import type { Segment } from '../segment/segment.ts';

export interface Offer {
  segment: Segment;
  /** The segment's place among the others. */
  at: number;
  product: number;
}

/**
 * Makes one result of the goods that several sellers offer. Most lie in a segment's `offerRuns`.
 * The rest, which are filed in several places or have changed, are gone through one by one.
 * Every set here is one for each segment.
 */
export class Goods {
  readonly #segments: readonly Segment[];
  readonly #scattered: Offer[][];

  constructor(segments: readonly Segment[]) {
    this.#segments = segments;
    const [base, changes] = segments as [Segment, Segment?];
    for (const goods of changes?.arrays.goods ?? [])
      for (const { offerRuns } of segments) offerRuns.dissolve(goods);
    this.#scattered = [...new Set([...base.arrays.scatteredGoods, ...base.offerRuns.dissolved])]
      .map((goods) => this.#sharedOffers(goods))
      .filter((offers) => offers.length > 0);
  }

  /** Of each of the goods in `sets`, only the best offer there. `sets` are left as they are. */
  best(sets: readonly Spanned[]): Bits[] {
    const best = this.#segments.map((segment, at) =>
      segment.offerRuns.best(sets[at]!.bits, sets[at]!.span, () => segment.borrowBits()),
    );
    for (const offers of this.#repeated(best)) {
      for (const { at, product } of offers.slice(1)) {
        if (best[at] === sets[at]!.bits) best[at] = this.copyOf(at, best[at]);
        best[at]![product >>> 5]! &= ~(1 << product);
      }
    }
    return best;
  }

  /** One offer of each run, for counting. `eachRepeat` then names what was counted twice. */
  oneOfEachRun(sets: readonly Spanned[]): Bits[] {
    return this.#segments.map((segment, at) =>
      segment.offerRuns.firsts(sets[at]!.bits, sets[at]!.span, () => segment.borrowBits()),
    );
  }

  /** Reports each key of an offer in `sets` that a better offer there of the same goods has too. */
  eachRepeat<Key>(
    sets: readonly Bits[],
    keysOf: (offer: Offer) => Iterable<Key>,
    report: (key: Key) => void,
  ): void {
    for (const offers of this.#repeated(sets)) {
      const seen = new Set<Key>();
      for (const offer of offers) {
        for (const key of keysOf(offer)) {
          if (seen.has(key)) report(key);
          else seen.add(key);
        }
      }
    }
  }

  /** Takes out of `sets` the other offers of a product's goods. */
  removeRivals(sets: readonly Bits[], at: number, product: number): void {
    for (const rival of this.#sharedOffers(this.#segments[at]!.arrays.goods[product]!)) {
      if (rival.at !== at || rival.product !== product)
        sets[rival.at]![rival.product >>> 5]! &= ~(1 << rival.product);
    }
  }

  copyOf(at: number, bits: Bits): Bits {
    const copy = this.#segments[at]!.borrowBits();
    copy.set(bits);
    return copy;
  }

  /** The offers in `sets` of each of the scattered goods that has several there. */
  #repeated(sets: readonly Bits[]): Offer[][] {
    const isIn = ({ at, product }: Offer): boolean => hasBit(sets[at]!, product);
    const repeated: Offer[][] = [];
    for (const offers of this.#scattered) {
      let count = 0;
      for (const offer of offers) if (isIn(offer)) count++;
      if (count > 1) repeated.push(count === offers.length ? offers : offers.filter(isIn));
    }
    return repeated;
  }

  /** The live offers, best first. None if they are all one seller's, who has a reason to list each. */
  #sharedOffers(goods: number): Offer[] {
    const offers = this.#segments.flatMap((segment, at) =>
      [...segment.offerRuns.offersOf(goods)]
        .filter((product) => hasBit(segment.live, product))
        .map((product) => ({ segment, at, product })),
    );
    const sellers = new Set(
      offers.map(({ segment, product }) => segment.labels.sellers[segment.arrays.seller[product]!]),
    );
    if (sellers.size < 2) return [];
    return offers.sort((a, b) =>
      compareOffers(a.segment.arrays, a.product, b.segment.arrays, b.product),
    );
  }
}
