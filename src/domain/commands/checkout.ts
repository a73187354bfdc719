import { z } from 'zod';
import { cutsSchema, decisionSchema } from '../api/approvals.ts';
import { replacedSchema } from '../basket/replaced.ts';
import { indentShareField, keyField, optionalText } from '../fields.ts';
import { isDatabaseKey } from '../ids.ts';
import { LIMITS } from '../limits.ts';
import { formatCount, type Paise } from '../money.ts';
import { PAYMENT_METHODS } from '../order.ts';
import { command } from './command.ts';

const text = z.string().max(LIMITS.longText);
const short = z.string().max(LIMITS.shortText);
const size = z.string().max(LIMITS.size).nullable();
const amount = z.int().min(0);
const address = z.object({ street: text, city: text, state: text, pincode: text, country: text });

export const shipToSchema = z.object({
  siteId: keyField,
  name: text,
  receiver: text,
  phone: text,
  address,
});

const line = z.object({
  path: text.refine((path) => {
    const keys = path.split('/');
    return keys.length > 1 && keys.length <= 10 && keys.every(isDatabaseKey);
  }, 'This is not the path of a product.'),
  size,
  quantity: z.int().min(1).max(LIMITS.quantity),
  unitPrice: amount,
  gstRate: z.number().nullable(),
  requiredBy: z.iso.date().optional(),
  replaced: replacedSchema,
  indents: z.array(indentShareField).max(LIMITS.cartLines).optional(),
});

const seller = z.object({
  id: text,
  name: text.nullable(),
  gstin: text.nullable(),
  state: text.nullable(),
});

const orders = z
  .array(z.object({ seller, lines: z.array(line).min(1).max(LIMITS.cartLines) }))
  .min(1)
  .max(LIMITS.sellersPerCheckout)
  .superRefine((all, context) => {
    const lines = all.flatMap((order) => order.lines);
    if (lines.length > LIMITS.cartLines)
      context.addIssue(`A checkout holds at most ${formatCount(LIMITS.cartLines)} lines.`);
    if (new Set(lines.map((each) => JSON.stringify([each.path, each.size]))).size < lines.length)
      context.addIssue('A product is listed twice in one size.');
  });

const checkoutId = z.string().regex(/^\d{6}-[0-9A-Z]{8}$/, 'This is not the id of a checkout.');
export const ofCheckout = z.object({ companyId: keyField, checkoutId });

/** What the buyer chose and saw. The office compares it with what holds now, and copies no price. */
const seenSchema = ofCheckout.extend({
  orders,
  shipTo: shipToSchema,
  billTo: z.object({
    name: text,
    gstin: text.nullable(),
    address: address.nullable(),
    sez: z.boolean().optional(),
  }),
  reference: short.nullable(),
  costCentre: short.nullable(),
  /** What leaves the cart with it. */
  cartLines: z
    .array(z.object({ productKey: keyField, size, quantity: amount }))
    // An older client may have spread a product without sizes over several.
    .max(2 * LIMITS.cartLines),
});
export type SeenCheckout = z.output<typeof seenSchema>;

export const paymentChoiceSchema = z.object({
  method: z.enum(PAYMENT_METHODS),
  upiId: short.nullable(),
  card: z
    .object({ brand: z.string().max(20), last4: z.string().regex(/^\d{4}$/), charge: short })
    .nullable(),
});

export interface Placed {
  orders: { id: string; poNumber: string; total: Paise }[];
}

export const checkoutCommands = {
  /** With the id of an approved request, it orders that request. */
  'checkout.place': command(
    'user',
    seenSchema.extend({ payment: paymentChoiceSchema, points: amount, payable: amount }),
  ).returns<Placed>(),
};

export const approvalCommands = {
  'approvals.request': command(
    'user',
    seenSchema.extend({
      total: amount,
      note: optionalText(LIMITS.longText).nullable(),
      follows: checkoutId.nullable(),
      /** With one, the last approval orders it. */
      payment: paymentChoiceSchema.nullable().default(null),
      points: amount.default(0),
    }),
  ).returns(),
  'approvals.decide': command(
    'user',
    ofCheckout.extend({ step: amount.optional(), cuts: cutsSchema }).and(decisionSchema),
  ).returns(),
  'approvals.remind': command('user', ofCheckout).returns(),
  'approvals.close': command('user', ofCheckout.extend({ toCart: z.boolean() })).returns(),
};
