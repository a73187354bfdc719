// What a seller may add to a document that it has booked: its IRN, its signature and its file.
import { formatDay } from '../delivery-dates.ts';
import { formatRupees, sumOf } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Booking } from './booking.ts';
import { documentName, documentTotals, ROUNDING, type TaxDocument } from './document.ts';

export type Supplement = Pick<TaxDocument, 'id' | 'irn' | 'signature' | 'file'>;

type Parts = readonly Pick<TaxDocument, 'lines' | 'roundOff'>[];

const sum = (parts: Parts, figure: 'total' | 'cgst' | 'sgst' | 'igst'): number =>
  sumOf(parts, (part) => documentTotals(part)[figure]);

function differenceOf(booked: readonly TaxDocument[], booking: Booking): string | null {
  const { date, sellerGstin, buyerGstin, irn } = booked[0]!;
  const { parts, source } = booking;
  if (sum(booked, 'total') !== sum(parts, 'total'))
    return `for ${formatRupees(sum(booked, 'total'))}, not ${formatRupees(sum(parts, 'total'))}`;
  // A QR code states no tax.
  const taxes = source === 'qr' ? [] : (['cgst', 'sgst', 'igst'] as const);
  if (taxes.some((tax) => Math.abs(sum(booked, tax) - sum(parts, tax)) > ROUNDING))
    return 'with other GST';
  if (date !== booking.date) return `dated ${formatDay(date)}`;
  if (sellerGstin !== booking.sellerGstin || buyerGstin !== booking.buyerGstin)
    return 'with another GSTIN';
  return irn && booking.irn && irn !== booking.irn ? 'with another IRN' : null;
}

/** Whether `booking` brings something that the booked document lacks. */
export function supplements(booked: TaxDocument, { irn, file, token }: Booking): boolean {
  return Boolean((irn && !booked.irn) || (file && !booked.file) || (token && !booked.signature));
}

/** One for each of the booked parts, whose figures stay as they are. */
export function supplementsOf(
  booked: readonly TaxDocument[],
  booking: Booking,
  signature: TaxDocument['signature'],
): Supplement[] {
  const difference = differenceOf(booked, booking);
  if (difference)
    throw new Refusal(
      'conflict',
      `${documentName(booking)} is booked already, ${difference}. It is corrected by a credit note, a debit note or a fresh invoice.`,
      'number',
    );
  return booked.map((part) => ({
    id: part.id,
    irn: part.irn ?? booking.irn,
    signature: part.signature ?? signature,
    file: part.file ?? booking.file,
  }));
}
