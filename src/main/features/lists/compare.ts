import type { CartItem } from '../../../domain/api/cart.ts';
import { quantityProblem, sizeProblem } from '../../../domain/cart.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Comparison, PastLine, ProductChange } from '../../../domain/lists.ts';
import { formatCount, sumOf } from '../../../domain/money.ts';
import { priceFor } from '../../../domain/prices.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { quantitiesInCart } from '../cart/read-cart.ts';
import type { DeskContext } from '../feature.ts';

const quantityOf = (lines: readonly CartItem[]): number => sumOf(lines, (line) => line.quantity);
const asItem = ({ productKey, size, quantity }: CartItem): CartItem => ({
  productKey,
  size,
  quantity,
});

/** Sorts earlier lines into what can go in the cart today and what has changed. */
export function compareWithToday(
  desk: Pick<DeskContext, 'sync' | 'catalogue'>,
  past: readonly PastLine[],
): Comparison {
  const byProduct = groupBy(past, (line) => line.productKey);
  const products = desk.catalogue.find([...byProduct.keys()]);
  const inCart = quantitiesInCart(desk);
  const result: Comparison = {
    changes: [],
    items: [],
    total: 0,
    previousTotal: 0,
  };

  for (const [productKey, lines] of byProduct) {
    const product = products.get(productKey);
    const { name, price: from } = lines[0]!;
    const held = inCart(productKey);
    const report = (
      about: readonly PastLine[],
      problem: string | null,
      part: CartItem | null = null,
    ): void =>
      void result.changes.push({
        productKey,
        name,
        quantity: quantityOf(about),
        from,
        to: product ? priceFor(product, quantityOf(about) + held).unitPrice : null,
        problem,
        part,
      });
    if (!product) {
      report(lines, 'No longer listed.');
      continue;
    }
    // A size that is gone does not keep the product's other sizes out.
    const offered = lines.filter((line) => {
      const problem = sizeProblem(product, line.size);
      if (problem) report([line], problem);
      return problem === null;
    });
    if (offered.length === 0) continue;

    const problem = quantityProblem(product, quantityOf(offered) + held);
    if (problem) {
      const counted =
        held > 0 && product.stock > 0 ? ` That counts the ${formatCount(held)} in your cart.` : '';
      report(offered, problem + counted, partInStock(product, offered, held));
      continue;
    }
    const { unitPrice } = priceFor(product, quantityOf(offered) + held);
    // A list keeps the catalogue's price, and a break below that is no change.
    if (unitPrice !== from && product.price !== from) report(offered, null);
    result.items.push(...offered.map(asItem));
    result.total += quantityOf(offered) * unitPrice;
    result.previousTotal += sumOf(offered, (line) => line.quantity * line.price);
  }
  result.changes.sort((a, b) => rank(a) - rank(b));
  return result;
}

/** Nothing where there are several sizes: how to share a shortage is the buyer's choice. */
function partInStock(
  product: ProductSummary,
  lines: readonly PastLine[],
  held: number,
): CartItem | null {
  const quantity = product.stock - held;
  const possible = lines.length === 1 && quantity > 0 && quantity < lines[0]!.quantity;
  return possible && product.stock >= product.minOrderQty
    ? { ...asItem(lines[0]!), quantity }
    : null;
}

function rank({ problem, from, to }: ProductChange): number {
  if (problem) return 0;
  return to! > from ? 1 : 2;
}
