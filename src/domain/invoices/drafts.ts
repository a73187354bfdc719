// The lines with which a seller's form for an invoice or a note begins.
import { splitGst, type Supply } from '../gst.ts';
import { unitsBetween } from '../line-value.ts';
import { sumOf, type Paise } from '../money.ts';
import type { Order } from '../order.ts';
import { openFaults } from '../receipt.ts';
import type { DocumentLine, TaxDocument } from './document.ts';
import { addLines } from './invoices.ts';
import type { Difference, MatchedInvoice } from './match.ts';
import { movementsOf } from './movements.ts';

const OF_AMOUNT: readonly Difference['kind'][] = ['unordered', 'price', 'rate'];

export function supplyOf({ seller, placeOfSupply, billTo }: Order, rate: number | null): Supply {
  return { rate, sellerState: seller.state, placeOfSupply, sez: billTo.sez };
}

/** At the order's prices, and as they were shipped: refunds have credit notes of their own. */
export function shippedLines(order: Order, shipmentIds: readonly string[]): DocumentLine[] {
  const shipped = movementsOf(order).dispatches.flatMap(({ shipment, lines }) =>
    shipmentIds.includes(shipment.id) ? lines : [],
  );
  return [...addLines(new Map(), shipped, 1).values()];
}

/** So many of a line's pieces at its price. They come off its end, as refunds do. */
export function piecesOf(line: DocumentLine, quantity: number): DocumentLine {
  const from = Math.max(0, line.quantity - quantity);
  return { ...line, ...unitsBetween(line, from, from + quantity) };
}

/** No credit note mends these: the invoice has to be issued afresh. */
export function needsFreshInvoice({ differences }: MatchedInvoice): boolean {
  return differences.some(({ kind }) => kind === 'gstin' || kind === 'tax');
}

function excessOf(order: Order, invoice: MatchedInvoice, billed: DocumentLine): DocumentLine {
  const { line } = billed;
  const ordered = invoice.ordered.get(line);
  if (line === null || !ordered?.quantity) return billed;
  const faults = sumOf(invoice.shipments, (shipment) => openFaults(order, shipment, line));
  const kept = Math.max(0, Math.min(billed.quantity, ordered.quantity - faults));
  const isDearer = invoice.differences.some(
    (each) => each.line === line && each.held > 0 && OF_AMOUNT.includes(each.kind),
  );
  const due = { ...billed, ...unitsBetween(isDearer ? ordered : billed, 0, kept) };
  const excess = addLines(new Map([[line, billed]]), [due], -1).get(line)!;
  const { taxable, cgst, sgst, igst, unsplit, total } = excess;
  if (total <= 0 || Math.min(taxable, cgst, sgst, igst, unsplit) >= 0) return excess;
  return { ...excess, ...splitGst(total, supplyOf(order, billed.gstRate)) };
}

/** Where a discount makes up for a part of a line's higher price, only the rest is credited. */
function withinHeld(order: Order, excess: DocumentLine, held: readonly Difference[]): DocumentLine {
  const most = sumOf(held, (each) => (each.line === excess.line ? each.held : 0));
  if (excess.total <= most || (excess.line !== null && excess.quantity > 0)) return excess;
  return { ...excess, ...splitGst(most, supplyOf(order, excess.gstRate)) };
}

/** The credit note that leaves nothing of an invoice in dispute. */
export function answerTo(
  order: Order,
  invoice: MatchedInvoice,
): Pick<TaxDocument, 'lines' | 'roundOff'> {
  const held = invoice.differences.filter((each) => each.held > 0);
  const billed = [...invoice.billed.values()];
  const lines = billed
    .filter(({ line }) => held.some((each) => each.line === line && each.kind !== 'rounding'))
    .map((each) => excessOf(order, invoice, each))
    .map((each) => (invoice.offset > 0 ? withinHeld(order, each, held) : each))
    .filter(({ total }) => total > 0);
  const sum = (some: DocumentLine[]): Paise => sumOf(some, ({ total }) => total);
  const rounding = sumOf(held, (each) => (each.kind === 'rounding' ? each.held : 0));
  return { lines, roundOff: sum(lines) === sum(billed) ? invoice.roundOff : rounding };
}
