// A document as it is handed in to be booked: one head, and a part for each order that it covers.
import { z } from 'zod';
import { evidenceSchema } from '../evidence.ts';
import { keyField, keyOf, optionalText, requiredText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { formatRupees, type Paise } from '../money.ts';
import { DOCUMENT_KINDS } from './document.ts';

const MOST_ORDERS = 50;
const MOST_TOLERANCE: Paise = 10_000_00;
/** The portal's token for an invoice of 1,000 items is about 600 KB. */
const LONGEST_TOKEN = 2_000_000;

const figure = z.int('Enter an amount in rupees.').min(-1e13).max(1e13);

const lineSchema = z.object({
  line: z.int().min(0).nullable(),
  name: requiredText(LIMITS.productName),
  hsn: optionalText().nullable(),
  gstRate: z.number().min(0).max(100).nullable(),
  quantity: z.number().min(0).max(1e9),
  taxable: figure,
  cgst: figure,
  sgst: figure,
  igst: figure,
  unsplit: figure,
  total: figure,
});

const partSchema = z.object({
  orderId: keyField,
  /** Of an invoice: at least one. */
  shipmentIds: z.array(keyField).max(LIMITS.cartLines).default([]),
  /** Of a note: its invoice's `documentKey`. */
  against: requiredText().nullable().default(null),
  /** Of a credit note: refunds that were made before it. Other supplied pieces are refunded with it. */
  refundIds: z.array(keyField).max(LIMITS.cartLines).default([]),
  lines: z.array(lineSchema).min(1, 'A document needs a line.').max(LIMITS.cartLines),
  roundOff: figure.default(0),
});

export const bookingSchema = z.object({
  kind: keyOf(DOCUMENT_KINDS),
  number: requiredText(),
  date: z.iso.date('Give the date as 2026-12-25.'),
  sellerGstin: requiredText().nullable(),
  buyerGstin: requiredText().nullable(),
  source: z.enum(['typed', 'e-invoice', 'qr']),
  irn: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, 'An IRN has 64 hexadecimal digits.')
    .nullable()
    .default(null),
  /** The portal's signed token, which the office verifies for itself. It is not stored. */
  token: requiredText(LONGEST_TOKEN).nullable().default(null),
  file: evidenceSchema.nullable().default(null),
  parts: z
    .array(partSchema)
    .min(1)
    .max(MOST_ORDERS, `One document covers at most ${MOST_ORDERS} orders.`),
});
export type Booking = z.output<typeof bookingSchema>;

/** The seller's word on a buyer's copy. `documentId` is its id on `orderId`, one of its orders. */
export const verdictSchema = z.object({
  orderId: keyField,
  documentId: keyField,
  /** Why it is rejected. Null confirms it. */
  rejection: requiredText(LIMITS.longText).nullable(),
});

export const acceptanceSchema = z.object({
  orderId: keyField,
  /** Its `documentKey`. */
  invoice: requiredText(),
  /** Its total with its notes, as it stood on the screen. */
  billed: z.int(),
  note: optionalText(LIMITS.longText).min(1, 'Say why it is to be paid as it stands.'),
});

export const toleranceSchema = z.object({
  tolerance: z
    .int('Enter an amount in rupees.')
    .min(0, 'A tolerance cannot be negative.')
    .max(MOST_TOLERANCE, `A tolerance is at most ${formatRupees(MOST_TOLERANCE)}.`),
});
