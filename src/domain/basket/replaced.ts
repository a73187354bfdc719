// What a line remembers of the offers that the best basket replaced with it.
import { z } from 'zod';
import { quantityProblem } from '../cart.ts';
import { groupBy } from '../group-by.ts';
import { isDatabaseKey } from '../ids.ts';
import { LIMITS } from '../limits.ts';
import { MAX_UNIT_PRICE, sumOf } from '../money.ts';
import { goodsKey } from '../offers.ts';
import type { ReplacedOffer } from '../order.ts';
import { priceFor } from '../prices.ts';
import { productPath, type ProductSummary } from '../product.ts';

const MOST_REPLACED = 20;

const replacedOfferSchema = z.object({
  path: z
    .string()
    .max(LIMITS.longText)
    .refine((path) => {
      const keys = path.split('/');
      return keys.length > 1 && keys.length <= 10 && keys.every(isDatabaseKey);
    }, 'This is not the path of a product.'),
  price: z.int().min(1).max(MAX_UNIT_PRICE),
  quantity: z.int().min(1).max(LIMITS.quantity),
});
export const replacedSchema = z.array(replacedOfferSchema).max(MOST_REPLACED).optional();

/** The shares of the units from `start` on, for `quantity` units, with each offer once. */
export function replacedWithin(
  offers: readonly ReplacedOffer[] | undefined,
  quantity: number,
  start = 0,
): ReplacedOffer[] {
  let end = 0;
  const within = (offers ?? []).flatMap(({ path, price, quantity: units }) => {
    end += units;
    const share = Math.min(end, start + quantity) - Math.max(end - units, start);
    return share > 0 ? { path, price, quantity: share } : [];
  });
  return [...groupBy(within, ({ path, price }) => `${price} ${path}`).values()]
    .map((same) => ({ ...same[0]!, quantity: sumOf(same, (each) => each.quantity) }))
    .slice(0, MOST_REPLACED);
}

interface Part {
  product: ProductSummary;
  quantity: number;
}

/**
 * For each part that takes a line's place, what it replaces. Units that were replaced before keep
 * the buyer's first choice, so that changing back and forth saves nothing. Other goods replace
 * nothing, and neither does an offer that could not have supplied the line.
 */
export function replacedBy(
  { product, quantity, replaced = [] }: Part & { replaced?: readonly ReplacedOffer[] },
  parts: readonly Part[],
  inAll = quantity,
): ReplacedOffer[][] {
  const own = { path: productPath(product), price: priceFor(product, inAll).unitPrice, quantity };
  const offers = quantityProblem(product, inAll) === null ? [...replaced, own] : replaced;
  let start = 0;
  return parts.map((part) => {
    const shares = replacedWithin(offers, Math.min(part.quantity, quantity - start), start);
    start += part.quantity;
    if (goodsKey(part.product) !== goodsKey(product)) return [];
    return shares.filter(({ path }) => path !== productPath(part.product));
  });
}
