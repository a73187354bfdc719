import type { Alternatives, basketCalls } from '../../../domain/api/basket.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { sizeMeant, sizeProblem } from '../../../domain/cart.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { bestOffer, goodsKey } from '../../../domain/offers.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { Catalogue } from '../../platform/catalogue/catalogue.ts';
import { quantitiesInCart, readCart } from '../cart/read-cart.ts';
import type { Feature } from '../feature.ts';
import { propose } from './propose.ts';
import { swapLines } from './swap.ts';

const LIKE_GOODS = 5;

function alternativesTo(
  catalogue: Catalogue,
  product: ProductSummary,
  size: string | null,
): Alternatives {
  const canServe = (other: ProductSummary): boolean =>
    other.key !== product.key &&
    other.stock >= other.minOrderQty &&
    sizeProblem(other, sizeMeant(other, size)) === null;
  // The matcher knows nothing of stock, so the category's likest in stock follow its candidates.
  const near = [
    ...catalogue.match(product.name).candidates,
    ...catalogue.list({ category: product.categories, text: product.name, stock: { min: 1 } })
      .items,
  ].filter((other) => goodsKey(other) !== goodsKey(product));
  const offers = catalogue.offersOf([product, ...near]);
  const like = [...groupBy(near, goodsKey).values()]
    .map(([first]) => offers.get(first!.key)!.filter(canServe))
    .filter((serving) => serving.length > 0)
    .slice(0, LIKE_GOODS)
    .map((serving) => bestOffer(serving));
  return { offers: offers.get(product.key)!.filter(canServe), like };
}

export const basket: Feature<Handlers<typeof basketCalls>> = {
  open(desk) {
    const { catalogue } = desk;
    return {
      'basket.propose': ({ rows }) => {
        const products = catalogue.find(rows?.map(({ productKey }) => productKey) ?? []);
        const given =
          rows?.map((row) => ({ ...row, product: products.get(row.productKey) })) ??
          readCart(desk).lines.map((line) => ({ ...line, row: null }));
        const lines = given.flatMap(({ product, size, quantity, row }) =>
          product ? { product, size, quantity, row } : [],
        );
        const offers = catalogue.offersOf(lines.map(({ product }) => product));
        const held = rows && quantitiesInCart(desk);
        return { ...propose(lines, { offers, held }), unlisted: given.length - lines.length };
      },
      'basket.alternatives': ({ productKey, size }) => {
        const product = catalogue.find([productKey]).get(productKey);
        return product ? alternativesTo(catalogue, product, size) : { offers: [], like: [] };
      },
      'basket.swap': ({ swaps }) => swapLines(desk, swaps),
    };
  },
};
