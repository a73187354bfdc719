import type { Swap } from '../../../domain/api/basket.ts';
import { quantityProblem, sizeMeant } from '../../../domain/cart.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { formatCount, sumOf } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { LineChange } from '../../../marketplace/cart-updates.ts';
import { countLines, setCartLines } from '../cart/commands.ts';
import { cartEntries, quantitiesOf, storedLines, totalQuantity } from '../cart/read-cart.ts';
import type { DeskContext } from '../feature.ts';

const outdated = (what: string): Refusal =>
  new Refusal('invalid', `${what} has changed since this was shown. Nothing was replaced.`);

/** One change to the cart, so that no line is ever out of it without its replacement being in. */
export function swapLines(
  { sync, catalogue }: Pick<DeskContext, 'sync' | 'catalogue'>,
  swaps: readonly Swap[],
): void {
  const entries = cartEntries(sync.data, sync.session.require());
  const gaining = new Set(swaps.flatMap(({ to }) => to.map(({ productKey }) => productKey)));
  const keys = [...new Set([...swaps.map(({ from }) => from.productKey), ...gaining])];
  const products = catalogue.find(keys);
  const after = new Map(
    keys.map((key) => [key, quantitiesOf(entries.get(key), products.get(key) ?? null)]),
  );

  for (const { from } of swaps) {
    const quantities = after.get(from.productKey)!;
    if (quantities.get(from.size) !== from.quantity) throw outdated('The cart');
    quantities.delete(from.size);
  }
  for (const { from, to } of swaps) {
    for (const { productKey, quantity, price } of to) {
      const product = products.get(productKey);
      if (product?.price !== price) throw outdated('An offer');
      const [quantities, size] = [after.get(productKey)!, sizeMeant(product, from.size)];
      quantities.set(size, (quantities.get(size) ?? 0) + quantity);
    }
  }
  for (const key of gaining) {
    const [product, quantities] = [products.get(key)!, after.get(key)!];
    const problem =
      Math.max(...quantities.values()) > LIMITS.quantity
        ? `Order at most ${formatCount(LIMITS.quantity)} of one item.`
        : quantityProblem(product, totalQuantity(quantities));
    if (problem) throw new Refusal('invalid', `${product.name}: ${problem}`);
  }

  const stored = (key: string): Map<string | null, number> =>
    entries.get(key)?.quantities ?? new Map<string | null, number>();
  const growth = sumOf(keys, (key) => after.get(key)!.size - stored(key).size);
  if (growth > 0 && storedLines(entries).length + growth > LIMITS.cartLines)
    throw new Refusal('invalid', `A cart holds at most ${formatCount(LIMITS.cartLines)} lines.`);

  const lines = [...after].flatMap(([productKey, quantities]) =>
    [...new Set([...stored(productKey).keys(), ...quantities.keys()])].map((size): LineChange => ({
      productKey,
      size,
      quantity: quantities.get(size) ?? 0,
      price: gaining.has(productKey) ? products.get(productKey)!.price : undefined,
    })),
  );
  sync.outbox.add(setCartLines, { label: `Replace ${countLines(swaps)} in the cart`, lines });
}
