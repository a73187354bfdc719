// A credit or debit note, held against the invoice that it corrects.
import { formatDay } from '../delivery-dates.ts';
import { formatCount, formatRupees, sumOf } from '../money.ts';
import type { Order } from '../order.ts';
import { openFaults } from '../receipt.ts';
import { Refusal } from '../refusal.ts';
import { creditedPieces, type CreditedPieces } from './credited-pieces.ts';
import {
  documentName,
  documentTotals,
  ROUNDING,
  type DocumentLine,
  type TaxDocument,
} from './document.ts';
import { matchInvoices, type MatchedInvoice } from './match.ts';

/** The office numbers the credit notes of refunds so, and nobody else may. */
export const REFUND_SERIES = 'MCN/';

export interface CheckedNote {
  /** The earlier refunds whose credit note this is. */
  refundIds: string[];
  /** What is to be refunded with it. */
  pieces: CreditedPieces[];
}

type Figure = 'quantity' | 'total';

const figureIn = (notes: readonly TaxDocument[], line: number | null, figure: Figure): number =>
  sumOf(
    notes.flatMap(({ lines }) => lines),
    (each) => (each.line === line ? each[figure] : 0),
  );

const linesIn = (notes: readonly TaxDocument[]): DocumentLine[] => [
  ...new Map(notes.flatMap(({ lines }) => lines).map((each) => [each.line, each])).values(),
];

/** The implied credit notes that `note` stands in for. */
function impliedBy(order: Order, invoice: MatchedInvoice, note: TaxDocument): TaxDocument[] {
  const implied = invoice.notes.filter(({ source }) => source === 'order');
  const named = implied.filter(
    ({ refundIds, number }) =>
      note.refundIds.includes(refundIds[0]!) || number === note.number?.toUpperCase(),
  );
  if (note.refundIds.some((id) => !named.some(({ refundIds }) => refundIds[0] === id)))
    throw new Refusal(
      'conflict',
      'That refund is not of this invoice, or has a credit note booked.',
    );
  if (named.length > 0 || note.source === 'typed') return named;

  // A seller's own system does not know our refunds. Its note is for the one of the same pieces.
  const isFaulty = ({ line }: DocumentLine): boolean =>
    line !== null && invoice.shipments.some((each) => openFaults(order, each, line) > 0);
  const hasSamePieces = (other: TaxDocument): boolean =>
    linesIn([note, other]).every(
      ({ line }) => figureIn([note], line, 'quantity') === figureIn([other], line, 'quantity'),
    );
  return note.lines.some(isFaulty) ? [] : implied.filter(hasSamePieces).slice(0, 1);
}

function checkCredit(order: Order, invoice: MatchedInvoice, note: TaxDocument): CheckedNote {
  const name = documentName(invoice.document);
  const refuse = (message: string): Refusal => new Refusal('conflict', message, 'lines');
  const implied = impliedBy(order, invoice, note);
  if (note.number!.toUpperCase().startsWith(REFUND_SERIES) && implied.length === 0)
    throw new Refusal('invalid', `Numbers that begin ${REFUND_SERIES} are refunds’.`, 'number');
  const left = invoice.total + sumOf(implied, (each) => documentTotals(each).total);
  if (documentTotals(note).total > left)
    throw refuse(`Only ${formatRupees(Math.max(0, left))} of ${name} is left to credit.`);

  const pieces = linesIn([...implied, note]).flatMap(({ line, name: goods }) => {
    if (line === null) return [];
    const further = (figure: Figure): number =>
      figureIn([note], line, figure) - figureIn(implied, line, figure);
    const billed = invoice.billed.get(line) ?? { quantity: 0, total: 0 };
    const rest = `left to credit for ${goods} on ${name}.`;
    if (further('quantity') < 0) throw refuse(`The refund was for more of ${goods} than this.`);
    if (further('quantity') > billed.quantity)
      throw refuse(`Only ${formatCount(billed.quantity)} are ${rest}`);
    if (further('total') > billed.total + ROUNDING)
      throw refuse(`Only ${formatRupees(billed.total)} is ${rest}`);
    const unsupplied = Math.max(0, billed.quantity - (invoice.ordered.get(line)?.quantity ?? 0));
    const quantity = further('quantity') - unsupplied;
    return quantity > 0 ? creditedPieces(order, invoice.shipments, { line, quantity }) : [];
  });
  return { refundIds: implied.flatMap(({ refundIds }) => refundIds), pieces };
}

/** `order` is without the note, or any earlier copy of it. */
export function checkNote(order: Order, note: TaxDocument): CheckedNote {
  const invoice = matchInvoices(order).find(({ key }) => key === note.against);
  if (!invoice)
    throw new Refusal('not-found', `${order.poNumber} has no such invoice for this note.`);
  const { document } = invoice;
  if (document.source !== 'order' && note.date < document.date)
    throw new Refusal(
      'invalid',
      `A note cannot be dated before its invoice, ${formatDay(document.date)}.`,
      'date',
    );
  return note.kind === 'credit' ? checkCredit(order, invoice, note) : { refundIds: [], pieces: [] };
}
