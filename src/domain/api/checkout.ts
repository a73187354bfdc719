import { z } from 'zod';
import type { PriceChange } from '../cart.ts';
import { parseIsoDate } from '../dates.ts';
import { gstinField, keyField, optionalText } from '../fields.ts';
import type { PaymentMethod } from '../order.ts';
import { paymentSchema } from '../payment.ts';
import type { Pricing } from '../pricing.ts';
import { call } from './call.ts';

export interface PricedCheckout extends Pricing {
  /** Made by the desk, and the same until the cart is ordered, so a second press orders nothing. */
  checkoutId: string;
  pointsAvailable: number;
}

const choicesSchema = z.object({
  siteId: keyField.nullable().default(null),
  /** Null means the site's registration, else the company's only one. */
  gstin: gstinField.nullable().default(null),
  usePoints: z.boolean().default(true),
});
export type CheckoutChoices = z.output<typeof choicesSchema>;

export const placeSchema = choicesSchema.extend({
  checkoutId: keyField,
  reference: optionalText().default(''),
  costCentre: optionalText().default(''),
  /** For every line of the cart. Empty for none. */
  requiredBy: z
    .string()
    .trim()
    .refine(
      (day) => day === '' || parseIsoDate(day) !== null,
      'Enter the required-by date as DD/MM/YYYY.',
    )
    .optional(),
  /** Null only when points pay it all. */
  payment: paymentSchema.nullable(),
  /** What the screen showed. Any other amount is refused. */
  expectedPayable: z.number().int(),
});
export type PlaceInput = z.output<typeof placeSchema>;

export type PlaceOutcome =
  /** Safe on this computer. `orders.ofCheckout` tells whether the marketplace has it yet. */
  | { outcome: 'saved'; checkoutId: string }
  /** Nothing was ordered: show both prices, call `cart.acceptPrices`, and place again. */
  | { outcome: 'prices-changed'; changes: PriceChange[] };

/** What changed under a checkout that was waiting to be sent, and how it would be sent now. */
export interface CheckoutReview {
  changes: string[];
  previousPayable: number;
  method: PaymentMethod | null;
  /** Null when nothing of it can be ordered any more. */
  revised: Pricing | null;
}

const byCheckout = z.object({ checkoutId: keyField });

export const checkoutCalls = {
  'checkout.price': call(
    choicesSchema,
    'cart',
    'catalogue',
    'company',
    'points',
  ).returns<PricedCheckout>(),
  'checkout.place': call(placeSchema).returns<PlaceOutcome>(),
  'checkout.review': call(
    byCheckout,
    'outbox',
    'catalogue',
    'credit',
    'points',
  ).returns<CheckoutReview | null>(),
  /** Sends the checkout as revised. To drop it instead, discard its outbox entry. */
  'checkout.acceptRevision': call(
    byCheckout.extend({ expectedPayable: z.number().int() }),
  ).returns(),
};
