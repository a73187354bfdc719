import type { Swap } from '../../../domain/api/basket.ts';
import { replacedBy } from '../../../domain/basket/replaced.ts';
import { lineId, quantityProblem, sizeMeant } from '../../../domain/cart.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { formatCount, sumOf } from '../../../domain/money.ts';
import type { ReplacedOffer } from '../../../domain/order.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { CartEntry } from '../../../marketplace/cart-record.ts';
import type { LineChange } from '../../../marketplace/cart-updates.ts';
import { countLines, setCartLines } from '../cart/commands.ts';
import {
  agreedPrice,
  cartEntries,
  quantitiesOf,
  storedLines,
  totalQuantity,
} from '../cart/read-cart.ts';
import type { DeskContext } from '../feature.ts';

const outdated = (what: string): Refusal =>
  new Refusal('invalid', `${what} has changed since this was shown. Nothing was replaced.`);

/** By line, the offers that it stands for once the swaps are made. */
function replacedAfter(
  swaps: readonly Swap[],
  entries: ReadonlyMap<string, CartEntry>,
  products: ReadonlyMap<string, ProductSummary>,
): Map<string, ReplacedOffer[]> {
  const before = (key: string, size: string | null): ReplacedOffer[] =>
    entries.get(key)?.replaced?.get(size) ?? [];
  const after = new Map<string, ReplacedOffer[]>(swaps.map(({ from }) => [lineId(from), []]));
  for (const { from, to } of swaps) {
    const [product, entry] = [products.get(from.productKey), entries.get(from.productKey)];
    if (!product || !entry) continue;
    const parts = to.flatMap(({ productKey, quantity }) => {
      const offer = products.get(productKey);
      return offer ? { product: offer, quantity } : [];
    });
    const line = { product, quantity: from.quantity, replaced: before(product.key, from.size) };
    for (const [at, shares] of replacedBy(line, parts, totalQuantity(entry.quantities)).entries()) {
      const { key: productKey } = parts[at]!.product;
      const size = sizeMeant(parts[at]!.product, from.size);
      const id = lineId({ productKey, size });
      after.set(id, [...(after.get(id) ?? before(productKey, size)), ...shares]);
    }
  }
  return after;
}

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

  const replaced = replacedAfter(swaps, entries, products);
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

  function priceOf(key: string): number | undefined {
    const product = products.get(key);
    const entry = gaining.has(key) ? undefined : entries.get(key);
    return product && agreedPrice(entry, product, totalQuantity(after.get(key)!));
  }
  const lines = [...after].flatMap(([productKey, quantities]) =>
    [...new Set([...stored(productKey).keys(), ...quantities.keys()])].map((size): LineChange => ({
      productKey,
      size,
      quantity: quantities.get(size) ?? 0,
      replaced: replaced.get(lineId({ productKey, size })),
      price: priceOf(productKey),
    })),
  );
  sync.outbox.add(setCartLines, { label: `Replace ${countLines(swaps)} in the cart`, lines });
}
