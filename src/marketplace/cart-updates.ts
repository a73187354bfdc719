// Changes to a user's cart, which the desk writes, and the office too when it takes or returns lines.
import type { Paise } from '../domain/money.ts';
import type { OrderLine, ReplacedOffer } from '../domain/order.ts';
import { entryUpdates, readEntry, type CartEntry } from './cart-record.ts';
import { userPath } from './paths.ts';
import type { Updates } from './rest.ts';
import type { Tree } from './tree.ts';

export const CART = 'AddToCart';

export interface LineChange {
  productKey: string;
  size: string | null;
  quantity: number;
  /** The price that the buyer agrees to with this change, if any. */
  price?: Paise;
  /** In place of those that the line has, if given. */
  replaced?: ReplacedOffer[];
}

interface CartOwner {
  uid: string;
  data: Tree;
  now: number;
}

/** Applies `change` to each item's entry in the cart. */
export function cartUpdates<Item extends { productKey: string }>(
  items: readonly Item[],
  { uid, data, now }: CartOwner,
  change: (entry: CartEntry, item: Item) => void,
): Updates {
  const entries = new Map<string, CartEntry>();
  for (const item of items) {
    const path = userPath(uid, CART, item.productKey);
    const entry = entries.get(path) ?? readEntry(data.get(path));
    // Products that are added together keep their order.
    if (!data.has(path)) entry.addedAt ||= Math.round(now) + entries.size;
    change(entry, item);
    entries.set(path, entry);
  }
  return Object.fromEntries(
    [...entries].flatMap(([path, entry]) =>
      Object.entries(entryUpdates(path, data.get(path), entry)),
    ),
  );
}

export function lineUpdates(lines: readonly LineChange[], owner: CartOwner): Updates {
  return cartUpdates(lines, owner, (entry, { size, quantity, price, replaced }) => {
    if (replaced) (entry.replaced ??= new Map()).set(size, replaced);
    entry.quantities.set(size, quantity);
    entry.price = price ?? entry.price;
  });
}

/** A line whose quantity another desk has changed since is that desk's newer wish, and stays. */
export function removalUpdates(lines: readonly LineChange[], owner: CartOwner): Updates {
  return cartUpdates(lines, owner, (entry, { size, quantity }) => {
    if (entry.quantities.get(size) === quantity) entry.quantities.delete(size);
  });
}

/** An order's lines, added to whatever the cart holds by now. */
export function restoredLines(lines: readonly OrderLine[], { uid, data }: CartOwner): LineChange[] {
  return lines.map(({ productKey, size, quantity, unitPrice }) => {
    const { quantities } = readEntry(data.get(userPath(uid, CART, productKey)));
    return { productKey, size, quantity: quantity + (quantities.get(size) ?? 0), price: unitPrice };
  });
}
