// What must be true of a document on its face, whatever has been booked before.
import { formatDate } from '../dates.ts';
import { gstOf } from '../gst.ts';
import { formatRupees, proportion, sumOf, type Paise } from '../money.ts';
import type { Order } from '../order.ts';
import { Refusal } from '../refusal.ts';
import type { Booking } from './booking.ts';
import { documentTotals, isInTime, ROUNDING, type DocumentLine } from './document.ts';

/** The e-invoice portal's own limit. */
const MOST_ROUND_OFF: Paise = 99_99;

/** CGST Rule 46(b). */
function numberProblem(number: string): string | null {
  return /^[A-Za-z0-9/-]{1,16}$/.test(number)
    ? null
    : 'A number has at most 16 characters: letters, digits, “-” and “/”.';
}

function lineProblem({ kind }: Booking, line: DocumentLine): string | null {
  const { taxable, cgst, sgst, igst, unsplit, total, gstRate } = line;
  const sum = taxable + gstOf(line) + unsplit;
  if (sum !== total) return `adds up to ${formatRupees(sum)}, not ${formatRupees(total)}`;
  // What is on no line of the order may be a discount.
  if (line.line !== null && Math.min(taxable, cgst, sgst, igst, unsplit) < 0)
    return 'is below zero';
  if (igst !== 0 && cgst + sgst !== 0) return 'has both IGST and CGST';
  if (Math.abs(cgst - sgst) > ROUNDING) return 'has CGST and SGST that differ';
  // A note may correct the tax alone, and an invoice to an SEZ unit may have none.
  if (kind !== 'invoice' || gstRate === null || gstOf(line) === 0) return null;
  const due = proportion(Math.abs(taxable), Math.round(gstRate * 100), 10_000);
  return Math.abs(Math.abs(gstOf(line)) - due) > ROUNDING
    ? `has GST of ${formatRupees(gstOf(line))}, but ${gstRate}% of ${formatRupees(taxable)} is ${formatRupees(due)}`
    : null;
}

function checkArithmetic(booking: Booking): void {
  const { parts, source } = booking;
  const lines = parts.flatMap((part) => part.lines);
  for (const line of lines) {
    const problem = lineProblem(booking, line);
    if (problem) throw new Refusal('invalid', `${line.name} ${problem}.`, 'lines');
  }
  // A QR code has only a total, so all that it differs by may be here.
  if (source !== 'qr' && sumOf(parts, ({ roundOff }) => Math.abs(roundOff)) > MOST_ROUND_OFF)
    throw new Refusal(
      'invalid',
      `A round-off is at most ${formatRupees(MOST_ROUND_OFF)}.`,
      'roundOff',
    );
  const totals = parts.map((part) => documentTotals(part).total);
  const isEmpty = booking.kind !== 'invoice' && totals.every((total) => total === 0);
  if (isEmpty || totals.some((total) => total < 0))
    throw new Refusal('invalid', 'The document must come to more than nothing.', 'lines');
}

function checkPart(booking: Booking, part: Booking['parts'][number], order: Order, now: number) {
  const { poNumber, placedAt, shipments } = order;
  if (!isInTime(order, booking.date, now))
    throw new Refusal(
      'invalid',
      `It must be dated between the day of ${poNumber}, ${formatDate(placedAt)}, and today, ${formatDate(now)}.`,
      'date',
    );
  const stray = part.lines.find(({ line }) => line !== null && !order.lines[line]);
  if (stray) throw new Refusal('invalid', `${poNumber} has no line ${stray.line! + 1}.`);
  if (booking.kind !== 'invoice') return;
  if (part.shipmentIds.length === 0)
    throw new Refusal('invalid', `Say which shipments of ${poNumber} the invoice is for.`);
  if (!part.shipmentIds.every((id) => shipments.some((each) => each.id === id)))
    throw new Refusal('not-found', `${poNumber} has no such shipment.`);
}

/** `orders` are those of its parts, in their order. */
export function checkBooking(booking: Booking, orders: readonly Order[], now: number): void {
  const problem = numberProblem(booking.number);
  if (problem) throw new Refusal('invalid', problem, 'number');
  if (new Set(orders.map(({ id }) => id)).size < orders.length)
    throw new Refusal('invalid', 'Name each order once.');
  const parties = new Set(orders.map(({ seller, billTo }) => `${seller.id} ${billTo.gstin}`));
  if (parties.size > 1)
    throw new Refusal('invalid', 'One document covers orders of one seller, billed to one GSTIN.');
  if (booking.file && !/^image\/|^application\/pdf$/.test(booking.file.contentType))
    throw new Refusal('invalid', `${booking.file.name} is not a PDF or a picture.`, 'file');
  checkArithmetic(booking);
  booking.parts.forEach((part, at) => checkPart(booking, part, orders[at]!, now));
}
