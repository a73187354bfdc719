// A seller's invoice, credit note or debit note, as far as it concerns one order.
import { financialYearOf, isoDate, parseIsoDate } from '../dates.ts';
import type { Evidence } from '../evidence.ts';
import { sumTax, type TaxSplit } from '../gst.ts';
import type { Paise } from '../money.ts';
import type { Shipment } from '../order-entries.ts';
import type { Order } from '../order.ts';

export const DOCUMENT_KINDS = {
  invoice: 'Invoice',
  credit: 'Credit note',
  debit: 'Debit note',
} as const;
export type DocumentKind = keyof typeof DOCUMENT_KINDS;

/** Sellers round an invoice's total to the rupee. */
export const ROUNDING: Paise = 100;

export interface DocumentLine extends TaxSplit {
  /** An index into the order's lines. Null for goods or a charge that the order lacks. */
  line: number | null;
  name: string;
  hsn: string | null;
  gstRate: number | null;
  /** 0 in a note that corrects only a price. */
  quantity: number;
}

/** A credit note's figures are positive, as it prints them: see `signOf`. */
export interface TaxDocument {
  id: string;
  kind: DocumentKind;
  /** Null only for the credit note of a refund from before refunds had them. */
  number: string | null;
  /** `yyyy-mm-dd`. */
  date: string;
  sellerGstin: string | null;
  buyerGstin: string | null;
  /** The shipments that an invoice bills. */
  shipmentIds: string[];
  /** The `documentKey` of a note's invoice. */
  against: string | null;
  /** The refunds that a credit note is for. */
  refundIds: string[];
  lines: DocumentLine[];
  /** May be negative. */
  roundOff: Paise;
  /** `order` is one that nobody has booked: it follows from a shipment or a refund. */
  source: 'order' | 'typed' | 'e-invoice' | 'qr';
  irn: string | null;
  /** Null where it came without one. */
  signature: 'checked' | 'unchecked' | null;
  /** The seller's own PDF, or a picture of it. */
  file: Evidence | null;
  /** The company's, when it was booked. */
  tolerance: Paise;
  bookedBy: 'seller' | 'buyer' | null;
  /** A buyer's copy that would lessen what is owed counts for nothing. False once the seller agrees. */
  unconfirmed?: boolean;
  at: number;
}

/** Finance's word that an invoice is to be paid as it stands. */
export interface Acceptance {
  id: string;
  /** Its `documentKey`. */
  invoice: string;
  /** With its notes, as they saw it. */
  billed: Paise;
  name: string;
  note: string;
  at: number;
}

/** All that is kept of a buyer's copy that the seller did not agree to. */
export interface Rejection extends Pick<TaxDocument, 'id' | 'kind' | 'number' | 'at'> {
  reason: string;
}

/** Unique among one seller's documents, as a number may be used again in another financial year. */
export function documentKey({
  kind,
  number,
  date,
}: Pick<TaxDocument, 'kind' | 'number' | 'date'>): string {
  const year = financialYearOf(parseIsoDate(date) ?? 0);
  return `${kind}:${year}:${(number ?? '').replace(/\s/g, '').toUpperCase()}`;
}

export function documentName({ kind, number }: Pick<TaxDocument, 'kind' | 'number'>): string {
  return `${DOCUMENT_KINDS[kind]} ${number ?? 'without a number'}`;
}

/** What it does to the amount that the buyer owes. */
export function signOf({ kind }: Pick<TaxDocument, 'kind'>): 1 | -1 {
  return kind === 'credit' ? -1 : 1;
}

/** `total` has the round-off, which no other part has. */
export function documentTotals({
  lines,
  roundOff,
}: Pick<TaxDocument, 'lines' | 'roundOff'>): TaxSplit {
  const sums = sumTax(lines);
  return { ...sums, total: sums.total + roundOff };
}

/** From the day of the order to the day of dispatch. */
export function isInTime({ placedAt }: Order, invoiceDate: string, shippedAt: number): boolean {
  return invoiceDate >= isoDate(placedAt) && invoiceDate <= isoDate(Math.max(shippedAt, placedAt));
}

/** The day on which a shipment counts: its invoice's, or its dispatch where that date cannot be right. */
export function invoicedAt(order: Order, { invoiceDate, shippedAt }: Shipment): number {
  return (isInTime(order, invoiceDate, shippedAt) ? parseIsoDate(invoiceDate) : null) ?? shippedAt;
}
