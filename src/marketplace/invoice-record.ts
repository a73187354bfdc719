// What an order's record holds of the seller's invoices and notes, and the company's tolerance.
import { z } from 'zod';
import { evidenceSchema } from '../domain/evidence.ts';
import { ROUNDING, type Acceptance, type TaxDocument } from '../domain/invoices/document.ts';
import type { Paise } from '../domain/money.ts';
import { pathOfOrder, type OrderPlace } from './after-sales-updates.ts';
import { companyPath } from './paths.ts';
import { SERVER_TIME, type Updates } from './rest.ts';
import { listOf, maybe } from './schemas.ts';
import { amount, count, flag, paise, percent, text, time } from './stored-values.ts';
import type { Tree } from './tree.ts';

const lineRecord = z.object({
  line: count.nullable().default(null),
  name: text,
  hsn: maybe(text),
  gstRate: percent.nullable().default(null),
  quantity: z.number().min(0),
  taxable: paise,
  cgst: paise,
  sgst: paise,
  igst: paise,
  unsplit: paise,
  total: paise,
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

export const rejectionRecord = taxDocumentRecord
  .pick({ kind: true, number: true, at: true })
  .extend({ reason: text });

export const acceptancePath = (place: OrderPlace, id: string): string =>
  `${pathOfOrder(place)}/acceptances/${id}`;

export function acceptanceUpdates(
  place: OrderPlace,
  { id, ...rest }: Omit<Acceptance, 'at'>,
): Updates {
  return { [acceptancePath(place, id)]: { ...rest, at: SERVER_TIME } };
}

export const MATCHING = 'Matching';
export const tolerancePath = (companyId: string): string =>
  companyPath(companyId, MATCHING, 'tolerance');

export function toleranceOf(data: Tree, companyId: string): Paise {
  return amount.catch(ROUNDING).parse(data.get(tolerancePath(companyId)));
}
