import type { TaxSplit } from '../gst.ts';
import {
  signOf,
  type DocumentKind,
  type DocumentLine,
  type TaxDocument,
} from '../invoices/document.ts';
import { countedAt, documentsOf } from '../invoices/invoices.ts';
import { movementsOf } from '../invoices/movements.ts';
import { shareBetween, valueOfUnits } from '../line-value.ts';
import type { Paise } from '../money.ts';
import type { Order, OrderLine } from '../order.ts';
import { savedOn, SAVINGS, type Saved } from './savings.ts';

/** Some units of one order line, on the day that they count. A credit note's figures are negative. */
export interface SpendEntry extends TaxSplit {
  kind: 'invoiced' | 'refunded' | 'committed';
  /** The date of the invoice or the note, or else of the order. */
  at: number;
  order: Order;
  /** One of the order's own, unless a document bills what the order lacks. */
  line: OrderLine;
  quantity: number;
  /** Of the invoice or the note. */
  invoiceNumber: string | null;
  documentKind: DocumentKind | null;
  /** Against MRP. */
  savings: Paise;
  /** By source. A loss is negative. */
  saved: Saved;
}

/** Whether the marketplace has the order, at prices that were really agreed, and it still stands. */
export function countsAsSpend(order: Order): boolean {
  return order.unsent === null && !order.legacy && order.status !== 'Cancelled';
}

/** Of a line's units between two counts. */
function savingsOf(order: Order, line: OrderLine, from: number, to: number) {
  const within = (units: number): number => Math.max(0, Math.min(line.quantity, units));
  const part = (amount: Paise): Paise =>
    shareBetween(amount, line.quantity, within(from), within(to));
  const saved = savedOn(order, line);
  for (const source of SAVINGS) if (saved[source]) saved[source] = part(saved[source]);
  const onMrp = line.mrp * line.quantity - valueOfUnits(line, line.quantity);
  return { savings: part(Math.max(0, onMrp)), saved };
}

function figuresOf(line: DocumentLine, sign: number): TaxSplit & { quantity: number } {
  const signed = (figure: number): number => figure && sign * figure;
  return {
    quantity: signed(line.quantity),
    taxable: signed(line.taxable),
    total: signed(line.total),
    cgst: signed(line.cgst),
    sgst: signed(line.sgst),
    igst: signed(line.igst),
    unsplit: signed(line.unsplit),
  };
}

function withRoundOff({ lines, roundOff }: TaxDocument): DocumentLine[] {
  if (roundOff === 0) return lines;
  const untaxed = { taxable: roundOff, cgst: 0, sgst: 0, igst: 0, unsplit: 0, total: roundOff };
  return [
    ...lines,
    { line: null, name: 'Round off', hsn: null, gstRate: 0, quantity: 0, ...untaxed },
  ];
}

/** It counts under the category of the order's first line. */
function unorderedLine({ lines }: Order, { line: _none, ...billed }: DocumentLine): OrderLine {
  return {
    ...billed,
    kind: 'unlisted',
    productKey: '',
    path: lines[0]!.path,
    productId: '',
    brand: null,
    size: null,
    unit: 'lot',
    kPrice: 0,
    unitPrice: 0,
    mrp: 0,
    returnable: false,
  };
}

/** Its goods were given up on their way. Its invoices and notes are in the books all the same. */
function wasBilledInVain({ status, legacy, shipments, refunds, taxDocuments }: Order): boolean {
  const isBilled = shipments.length > 0 && refunds.length + taxDocuments.length > 0;
  return status === 'Cancelled' && !legacy && isBilled;
}

export function spendEntries(order: Order): SpendEntry[] {
  const stands = countsAsSpend(order);
  if (!stands && !wasBilledInVain(order)) return [];
  const movements = movementsOf(order);
  const counts = new Map<OrderLine, number>();
  const entryOf = (billed: DocumentLine, sign: number) => {
    const line = order.lines[billed.line ?? -1] ?? unorderedLine(order, billed);
    const figures = figuresOf(billed, sign);
    const from = counts.get(line) ?? 0;
    counts.set(line, from + figures.quantity);
    return { order, line, ...figures, ...savingsOf(order, line, from, from + figures.quantity) };
  };
  const documents = documentsOf(order, movements).sort((a, b) => signOf(b) - signOf(a));
  return [
    ...documents.flatMap((document) =>
      withRoundOff(document).map((line): SpendEntry => ({
        kind: document.kind === 'credit' ? 'refunded' : 'invoiced',
        at: countedAt(order, document),
        invoiceNumber: document.number,
        documentKind: document.kind,
        ...entryOf(line, signOf(document)),
      })),
    ),
    ...(stands ? movements.toCome : []).map((line): SpendEntry => ({
      kind: 'committed',
      at: order.placedAt,
      invoiceNumber: null,
      documentKind: null,
      ...entryOf(line, 1),
    })),
  ];
}
