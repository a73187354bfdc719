import {
  outdatedPrice,
  quantityProblem,
  sizeProblem,
  type Cart,
  type CartLine,
} from '../../../domain/cart.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import { priceFor, type Priced } from '../../../domain/prices.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { CART, type LineChange } from '../../../marketplace/cart-updates.ts';
import type { DeskContext } from '../feature.ts';
import { userPath } from '../../../marketplace/paths.ts';
import type { Tree } from '../../../marketplace/tree.ts';
import { readEntry, type CartEntry } from '../../../marketplace/cart-record.ts';

export function cartEntry(data: Tree, uid: string, productKey: string): CartEntry | undefined {
  const entry = readEntry(data.get(userPath(uid, CART, productKey)));
  return entry.quantities.size > 0 ? entry : undefined;
}

type KeyedEntry = readonly [productKey: string, entry: CartEntry];

export function byAdding([a, x]: KeyedEntry, [b, y]: KeyedEntry): number {
  return x.addedAt - y.addedAt || (a < b ? -1 : 1);
}

/** By product key, in the order in which they were added. */
export function cartEntries(data: Tree, uid: string | null): Map<string, CartEntry> {
  const entries = (uid === null ? [] : data.children(userPath(uid, CART)))
    .map(([key, raw]) => [key, readEntry(raw)] as const)
    .filter(([, entry]) => entry.quantities.size > 0);
  return new Map(entries.sort(byAdding));
}

/** The lines exactly as they are stored, whatever the catalogue says of their sizes. */
export function storedLines(entries: Map<string, CartEntry>): LineChange[] {
  return [...entries].flatMap(([productKey, { quantities }]) =>
    [...quantities].map(([size, quantity]) => ({ productKey, size, quantity })),
  );
}

export function totalQuantity(quantities: Map<string | null, number>): number {
  return sumOf([...quantities.values()], (quantity) => quantity);
}

/** Tells how many of a product the cart holds, over all its sizes. */
export function quantitiesInCart({
  sync,
}: Pick<DeskContext, 'sync'>): (productKey: string) => number {
  const entries = cartEntries(sync.data, sync.session.uid);
  return (productKey) => totalQuantity(entries.get(productKey)?.quantities ?? new Map());
}

/** In the product's order of sizes. Older clients give a product without sizes the size S. */
export function quantitiesOf(
  entry: CartEntry | undefined,
  product: ProductSummary | null,
): Map<string | null, number> {
  if (!entry) return new Map();
  if (product?.sizes.length === 0) return new Map([[null, totalQuantity(entry.quantities)]]);
  const rank = (size: string | null): number => product?.sizes.indexOf(size ?? '') ?? 0;
  return new Map([...entry.quantities].sort(([a], [b]) => rank(a) - rank(b)));
}

/** What the buyer agrees to by changing the quantity to `inAll`. A change not yet accepted stays. */
export function agreedPrice(entry: CartEntry | undefined, product: Priced, inAll: number): Paise {
  const outdated = entry && outdatedPrice(entry.price, product, totalQuantity(entry.quantities));
  return outdated ?? priceFor(product, inAll).unitPrice;
}

export function linesOf(
  productKey: string,
  entry: CartEntry,
  product: ProductSummary | null,
): CartLine[] {
  const quantities = quantitiesOf(entry, product);
  const inAll = totalQuantity(quantities);
  return [...quantities].map(([size, quantity]) => ({
    productKey,
    size,
    quantity,
    product,
    inAll,
    total: product ? priceFor(product, inAll).unitPrice * quantity : 0,
    previousPrice: product && outdatedPrice(entry.price, product, inAll),
    problem: product
      ? (sizeProblem(product, size) ?? quantityProblem(product, inAll))
      : 'Product not found.',
  }));
}

export function readCart({ sync, catalogue }: Pick<DeskContext, 'sync' | 'catalogue'>): Cart {
  const entries = cartEntries(sync.data, sync.session.uid);
  const products = catalogue.find([...entries.keys()]);
  const lines = [...entries].flatMap(([key, entry]) =>
    linesOf(key, entry, products.get(key) ?? null),
  );
  return {
    lines,
    productCount: entries.size,
    total: sumOf(lines, (line) => line.total),
    mrpTotal: sumOf(lines, (line) => (line.product?.mrp ?? 0) * line.quantity),
  };
}
