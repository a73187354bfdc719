import { z } from 'zod';
import type { Goal } from '../basket/plan.ts';
import type { Demand } from '../basket/supply.ts';
import { keyField, quantityField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { formatCount, type Paise } from '../money.ts';
import type { Item } from '../pricing.ts';
import type { ProductSummary } from '../product.ts';
import { call } from './call.ts';
import { cartItemSchema } from './cart.ts';

const TOO_LONG = `A basket is planned for at most ${formatCount(LIMITS.cartLines)} lines.`;

export interface BasketLine extends Item, Demand {
  /** Its row in Quick Order; null in the cart. */
  row: number | null;
}

export interface BasketChange {
  line: BasketLine;
  to: Demand[];
}

export interface BasketFigures {
  total: Paise;
  sellers: number;
  /** Until the last line is dispatched. */
  days: number;
}

export interface Proposal extends BasketFigures {
  changes: BasketChange[];
  /** False when the search was cut short, so that a better basket may exist. */
  proven: boolean;
}

export interface BasketProposals {
  /** As the lines stand. Like each proposal's figures, without the `unsupplied`. */
  present: BasketFigures;
  proposals: Record<Goal, Proposal>;
  /** Lines that all offers together cannot supply. */
  unsupplied: BasketLine[];
  /** How many lines have a product that the catalogue lacks. */
  unlisted: number;
}

export interface Alternatives {
  /** The same goods in stock elsewhere, cheapest first. */
  offers: ProductSummary[];
  /** Other goods of the kind, in stock, likest first. */
  like: ProductSummary[];
}

const rowSchema = cartItemSchema.extend({
  row: z.number().int(),
  quantity: z.number().int().positive(),
});

const swapSchema = z.object({
  from: cartItemSchema,
  to: z
    .array(z.object({ productKey: keyField, quantity: quantityField, price: z.number().int() }))
    .min(1)
    .max(LIMITS.sellersPerCheckout),
});
export type Swap = z.output<typeof swapSchema>;

export const basketCalls = {
  /** For Quick Order's `rows`, beside what the cart holds; without them, for the cart. Changes nothing. */
  'basket.propose': call(
    z.object({ rows: z.array(rowSchema).max(LIMITS.cartLines, TOO_LONG).optional() }),
    'cart',
    'catalogue',
  ).returns<BasketProposals>(),
  'basket.alternatives': call(
    cartItemSchema.omit({ quantity: true }),
    'catalogue',
  ).returns<Alternatives>(),
  /** Replaces lines of the cart, all or none. Refuses if a line or a price is not what was shown. */
  'basket.swap': call(
    z.object({ swaps: z.array(swapSchema).min(1).max(LIMITS.cartLines, TOO_LONG) }),
  ).returns(),
};
