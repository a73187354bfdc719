import { replacedWithin } from '../../domain/basket/replaced.ts';
import { goodsKey } from '../../domain/offers.ts';
import { linesOf, needOf, type OrderLine, type PricedOrder } from '../../domain/order.ts';
import { priceFor } from '../../domain/prices.ts';
import type { Work } from '../core/work.ts';
import { readProducts } from '../stock/stock.ts';

/**
 * Keeps of the offers that a desk says it replaced those that are on sale and the same goods, at
 * no more than they cost now. They change no amount, so a wrong one does not hold up the order.
 */
export async function withReplacedChecked(
  work: Work,
  orders: PricedOrder[],
): Promise<PricedOrder[]> {
  const paths = linesOf({ orders }).flatMap(({ path, replaced }) =>
    replaced ? [path, ...replaced.map((offer) => offer.path)] : [],
  );
  if (paths.length === 0) return orders;
  const listings = await readProducts(work, [...new Set(paths)]);
  const checked = ({ replaced: claimed, ...line }: OrderLine): OrderLine => {
    const bought = listings.get(line.path)?.product;
    const replaced = replacedWithin(claimed, line.quantity).flatMap((offer) => {
      const listing = listings.get(offer.path);
      if (!bought || !listing?.approved || offer.path === line.path) return [];
      if (goodsKey(listing.product) !== goodsKey(bought)) return [];
      const { unitPrice } = priceFor(listing.product, offer.quantity);
      return { ...offer, price: Math.min(offer.price, unitPrice) };
    });
    return { ...line, ...needOf({ replaced }) };
  };
  return orders.map((order) => ({ ...order, lines: order.lines.map(checked) }));
}
