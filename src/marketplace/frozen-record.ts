// Reads an order's `frozen`: the lines and terms that a checkout writes once.
import { z } from 'zod';
import { needOf, PAYMENT_METHODS, type OrderLine, type OrderTerms } from '../domain/order.ts';
import type { Seller } from '../domain/product.ts';
import { isRecord } from './loose-values.ts';
import { addressRecord, listOf, maybe, shipToRecord } from './schemas.ts';
import {
  amount,
  count,
  flag,
  oneOf,
  percent,
  quantity,
  stateCode,
  text,
  time,
} from './stored-values.ts';

const lineRecord = z.object({
  n: quantity,
  productKey: text,
  path: text,
  productId: text,
  name: text,
  brand: maybe(text),
  size: maybe(text),
  unit: text,
  hsn: maybe(text),
  gstRate: percent.nullable().default(null),
  quantity,
  kPrice: z.union([z.number(), z.string()]),
  unitPrice: amount,
  priceSource: z
    .union([
      z.object({ kind: z.literal('break'), quantity }),
      z.object({ kind: z.enum(['contract', 'quote']), id: text }),
    ])
    .optional(),
  beforeGst: amount.optional(),
  kind: z.enum(['unlisted', 'freight']).optional(),
  offStock: z.literal(true).optional(),
  ladder: z
    .object({
      breaks: listOf(z.object({ quantity, price: amount })),
      contracts: listOf(
        z.object({ contractId: text, price: amount, left: maybe(count), until: text }),
      ),
    })
    .optional(),
  mrp: amount,
  returnable: flag,
  leadDays: count.optional(),
  requiredBy: z.iso.date().optional(),
  replaced: listOf(z.object({ path: text, price: amount, quantity })).optional(),
  indents: listOf(
    z.object({ id: maybe(text), number: text, line: maybe(count), quantity }),
  ).optional(),
  taxable: amount,
  cgst: amount,
  sgst: amount,
  igst: amount,
  unsplit: amount,
  total: amount,
});

export const linesSchema: z.ZodType<OrderLine[]> = listOf(lineRecord).transform(
  (lines, context) => {
    lines.sort((a, b) => a.n - b.n);
    // Shipments and refunds name a line by its place, so with one missing they would name others.
    const missing = lines.length === 0 ? 0 : lines.findIndex(({ n }, at) => n > at + 1);
    if (missing >= 0) context.issues.push({ code: 'custom', path: [missing], input: undefined });
    return lines.map(({ n: _n, indents, replaced, ...line }) => ({
      ...line,
      ...needOf({ indents, replaced }),
    }));
  },
);

export const sellerRecord: z.ZodType<Seller> = z.object({
  id: text,
  name: maybe(text),
  gstin: maybe(text),
  state: maybe(stateCode),
});

export const termsRecord = z.object({
  placedBy: z.object({ uid: text, name: text, email: maybe(text), phone: maybe(text) }),
  billTo: z.object({
    name: text,
    gstin: maybe(text),
    address: maybe(addressRecord),
    sez: flag.optional(),
  }),
  shipTo: maybe(shipToRecord),
  payment: maybe(
    z.object({
      method: oneOf(PAYMENT_METHODS),
      upiId: maybe(text),
      card: maybe(z.object({ brand: text, last4: text, charge: text })),
    }),
  ),
  placeOfSupply: maybe(stateCode),
  reference: maybe(text),
  costCentre: maybe(text),
}) satisfies z.ZodType<OrderTerms>;

export const frozenRecord = termsRecord.extend({
  checkoutId: text,
  poNumber: text,
  edition: text.optional(),
  placedAt: time,
  groupKey: text,
  seller: sellerRecord,
  lines: linesSchema,
  pointsUsed: count,
  payable: amount,
});

const frozenParts = new WeakMap<object, z.output<typeof frozenRecord> | undefined>();

/** Once for each record, which every observer of the office and every table of a desk reads. */
export function readFrozen(raw: unknown): z.output<typeof frozenRecord> | undefined {
  if (!isRecord(raw)) return undefined;
  if (!frozenParts.has(raw)) frozenParts.set(raw, frozenRecord.safeParse(raw).data);
  return frozenParts.get(raw);
}
