// What an order's record holds of the seller's invoices and notes.
import { z } from 'zod';
import { evidenceSchema } from '../domain/evidence.ts';
import { ROUNDING, type Acceptance, type TaxDocument } from '../domain/invoices/document.ts';
import { listOf, maybe } from './schemas.ts';
import { amount, count, flag, paise, percent, text, time } from './stored-values.ts';

const lineRecord = z.object({
  line: count.nullable().default(null),
  name: text,
  hsn: maybe(text),
  gstRate: percent.nullable().default(null),
  quantity: z.number().min(0),
  ...{ taxable: paise, cgst: paise, sgst: paise, igst: paise, unsplit: paise, total: paise },
});

export const taxDocumentRecord = z.object({
  kind: z.enum(['invoice', 'credit', 'debit']),
  number: text,
  date: z.iso.date(),
  sellerGstin: maybe(text),
  buyerGstin: maybe(text),
  shipmentIds: listOf(text),
  against: maybe(text),
  refundIds: listOf(text),
  lines: listOf(lineRecord),
  roundOff: paise.default(0),
  source: z.enum(['typed', 'e-invoice', 'qr']),
  irn: maybe(text),
  signature: maybe(z.enum(['checked', 'unchecked'])),
  file: maybe(evidenceSchema),
  tolerance: amount.default(ROUNDING),
  bookedBy: z.enum(['seller', 'buyer']),
  unconfirmed: flag.optional(),
  at: time,
}) satisfies z.ZodType<Omit<TaxDocument, 'id'>>;

export const acceptanceRecord = z.object({
  invoice: text,
  billed: paise,
  name: text,
  note: text,
  at: time,
}) satisfies z.ZodType<Omit<Acceptance, 'id'>>;
