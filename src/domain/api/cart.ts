import { z } from 'zod';
import type { Cart, CartLine, CartTotals } from '../cart.ts';
import { keyField, quantityField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../money.ts';
import type { ProductSummary } from '../product.ts';
import { call, noInput } from './call.ts';

export const cartItemSchema = z.object({
  productKey: keyField,
  size: z.string().max(LIMITS.size).nullable(),
  quantity: quantityField,
});
export type CartItem = z.output<typeof cartItemSchema>;

export const cartItemsSchema = z
  .array(cartItemSchema)
  .max(LIMITS.cartLines, `A cart holds at most ${formatCount(LIMITS.cartLines)} lines.`);

export interface AddOutcome {
  /** Lines that went in. */
  added: number;
  /** Products that were left out, with all their sizes. */
  skipped: { productKey: string; name: string | null; reason: string }[];
}

export interface WishlistEntry {
  productKey: string;
  product: ProductSummary | null;
}

const cartRowsSchema = z.object({
  /** Places among the lines that match, from 0; `to` is the first that is left out. */
  from: z.number().int().nonnegative(),
  to: z.number().int().nonnegative(),
  /** The ids of lines that are wanted wherever they are. */
  held: z.array(z.string()).max(LIMITS.cartLines).default([]),
  /** Words that a product's name, code and brand must hold between them. */
  text: z.string().max(LIMITS.query).default(''),
  /** Only lines with a problem or a changed price. */
  markedOnly: z.boolean().default(false),
});
export type CartRowsQuery = z.output<typeof cartRowsSchema>;

export interface CartRows {
  /** All the lines that match. */
  count: number;
  rows: { index: number; line: CartLine }[];
}

export const cartCalls = {
  'cart.totals': call(noInput, 'cart', 'catalogue').returns<CartTotals>(),
  'cart.rows': call(cartRowsSchema, 'cart', 'catalogue').returns<CartRows>(),
  /** Every line, priced afresh: for an action on the whole cart, and not for a screen to follow. */
  'cart.get': call(noInput, 'cart', 'catalogue').returns<Cart>(),
  'cart.counts': call(noInput, 'cart', 'wishlist').returns<{ cart: number; wishlist: number }>(),
  /** Adds to what is there. A null size means the first one. Refuses only if nothing can be added. */
  'cart.add': call(z.object({ items: cartItemsSchema })).returns<AddOutcome>(),
  /** Zero removes the line. */
  'cart.setQuantity': call(cartItemSchema).returns(),
  'cart.clear': call(noInput).returns(),
  /** Agrees to the prices that the buyer was shown. */
  'cart.acceptPrices': call(
    z.object({ prices: z.record(keyField, z.number().int().positive()) }),
  ).returns(),
  'wishlist.keys': call(noInput, 'wishlist').returns<string[]>(),
  'wishlist.get': call(noInput, 'wishlist', 'catalogue').returns<WishlistEntry[]>(),
  'wishlist.set': call(z.object({ productKey: keyField, wished: z.boolean() })).returns(),
};
