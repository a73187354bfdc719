// Puts the offers of the same goods side by side, where a query can choose among them by the block.

import { blockCount } from './bits.ts';
import { Growing } from './growing.ts';
import type { Arrays } from './layout.ts';
import { compareOffers, type OfferColumns } from './orders.ts';
import { sortedPositions } from './sorting.ts';

/** So that a run reaches back into one block at most. */
export const LONGEST_RUN = 32;

/** 53 bits, which a double holds exactly. */
export function hashOf(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x7f4a7c15;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(at), 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export function sortedByGoods(columns: OfferColumns & Pick<Arrays, 'goods'>): Uint32Array {
  const { goods } = columns;
  return sortedPositions(
    goods.length,
    (a, b) => goods[a]! - goods[b]! || compareOffers(columns, a, columns, b),
  );
}

/** Calls `visit` with the offers of each of the goods that several sellers have. */
function eachShared(
  { byGoods, goods, seller }: Pick<Arrays, 'byGoods' | 'goods' | 'seller'>,
  visit: (offers: Uint32Array) => void,
): void {
  for (let start = 0, end = 0; start < byGoods.length; start = end) {
    const best = byGoods[start]!;
    let isShared = false;
    for (; end < byGoods.length && goods[byGoods[end]!] === goods[best]; end++)
      isShared ||= seller[byGoods[end]!] !== seller[best];
    if (isShared) visit(byGoods.subarray(start, end));
  }
}

/** `order`, with every further offer moved behind the best one. */
export function withOffersTogether(
  order: Uint32Array,
  columns: Pick<Arrays, 'byGoods' | 'goods' | 'seller'>,
): Uint32Array {
  const links = new Growing(Uint32Array, order.length);
  const marks = new Growing(Uint8Array, order.length);
  // The next offer's number plus one.
  const next = links.items;
  const isFurther = marks.items;
  eachShared(columns, (offers) => {
    for (let at = 1; at < offers.length; at++) {
      next[offers[at - 1]!] = offers[at]! + 1;
      isFurther[offers[at]!] = 1;
    }
  });
  const together = new Uint32Array(order.length);
  let count = 0;
  for (const best of order) {
    if (isFurther[best]) continue;
    for (let product = best; product >= 0; product = next[product]! - 1)
      together[count++] = product;
  }
  links.release();
  marks.release();
  return together;
}

/** Offers make a run when they are neighbours and `haveSameLabels`. */
export function findRuns(
  columns: Pick<Arrays, 'byGoods' | 'goods' | 'seller'>,
  haveSameLabels: (a: number, b: number) => boolean,
): Pick<Arrays, 'followers' | 'scatteredGoods'> {
  const followers = new Int32Array(blockCount(columns.goods.length));
  const scattered = new Growing(Float64Array);
  eachShared(columns, (offers) => {
    const best = offers[0]!;
    const isRun =
      offers.length <= LONGEST_RUN &&
      offers.every((product, at) => product === best + at && haveSameLabels(best, product));
    if (!isRun) scattered.push(columns.goods[best]!);
    else
      for (let product = best + 1; product < best + offers.length; product++)
        followers[product >>> 5]! |= 1 << product;
  });
  return { followers, scatteredGoods: scattered.take() };
}
