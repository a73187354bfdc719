// An order's invoices with their notes. Where none was booked, a shipment or a refund implies one.
import { isoDate, parseIsoDate } from '../dates.ts';
import { groupBy } from '../group-by.ts';
import { unitsBetween } from '../line-value.ts';
import { sumOf, type Paise } from '../money.ts';
import type { Shipment } from '../order-entries.ts';
import type { Order } from '../order.ts';
import {
  documentKey,
  invoicedAt,
  ROUNDING,
  signOf,
  type DocumentLine,
  type TaxDocument,
} from './document.ts';
import { movementsOf, type Dispatch, type Movements, type Taking } from './movements.ts';

/** By the order's line. Null gathers whatever the order lacks. */
export type NetLines = Map<number | null, DocumentLine>;

export interface Invoice {
  /** The `documentKey` of `document`. */
  key: string;
  document: TaxDocument;
  /** Oldest first. */
  notes: TaxDocument[];
  shipments: Shipment[];
  /** What the invoice and its notes come to. */
  billed: NetLines;
  roundOff: Paise;
  /** Its shipments less their refunds, at the order's prices. */
  ordered: NetLines;
}

const FIGURES = ['quantity', 'taxable', 'cgst', 'sgst', 'igst', 'unsplit', 'total'] as const;

export function addLines(net: NetLines, lines: readonly DocumentLine[], sign: number): NetLines {
  for (const line of lines) {
    const before = net.get(line.line);
    const sum = { ...(before ?? line) };
    for (const figure of FIGURES) sum[figure] = (before?.[figure] ?? 0) + sign * line[figure];
    net.set(line.line, sum);
  }
  return net;
}

function implied(
  { seller, billTo }: Order,
  facts: Pick<TaxDocument, 'id' | 'kind' | 'number' | 'date' | 'lines' | 'at'> &
    Partial<TaxDocument>,
): TaxDocument {
  return {
    sellerGstin: seller.gstin,
    buyerGstin: billTo.gstin,
    source: 'order',
    bookedBy: null,
    shipmentIds: [],
    against: null,
    refundIds: [],
    roundOff: 0,
    tolerance: ROUNDING,
    irn: null,
    signature: null,
    file: null,
    ...facts,
  };
}

export function shipmentKey({ invoiceNumber: number, invoiceDate: date }: Shipment): string {
  return documentKey({ kind: 'invoice', number, date });
}

/** One that is booked again takes the place of its earlier copy. */
function standing({ taxDocuments }: Order): TaxDocument[] {
  const counted = taxDocuments.filter(({ unconfirmed }) => !unconfirmed);
  return [...new Map(counted.map((each) => [documentKey(each), each])).values()];
}

/** The goods go back at what they were billed, and only those that were billed. */
function creditNoteFor(order: Order, invoice: Invoice, takings: readonly Taking[]): TaxDocument {
  const taken = addLines(
    new Map(),
    takings.flatMap(({ lines }) => lines),
    1,
  );
  const lines = [...taken.values()].flatMap((line): DocumentLine[] => {
    const [billed, ordered] = [invoice.billed.get(line.line), invoice.ordered.get(line.line)!];
    if (!billed) return [];
    if (FIGURES.every((figure) => billed[figure] === ordered[figure])) return [line];
    const kept = ordered.quantity - line.quantity;
    const units = Math.min(line.quantity, billed.quantity - kept);
    if (units <= 0) return [];
    return [{ ...billed, ...unitsBetween(billed, billed.quantity - units, billed.quantity) }];
  });
  const left = sumOf([...invoice.billed.values()], ({ total }) => total);
  const { id, at, creditNote } = takings[0]!.refund;
  return implied(order, {
    id: `${id}~${invoice.document.id}`,
    kind: 'credit',
    against: invoice.key,
    refundIds: [id],
    number: creditNote ?? null,
    date: isoDate(at),
    lines,
    at,
    roundOff: left === sumOf(lines, ({ total }) => total) ? invoice.roundOff : 0,
  });
}

function invoiceOf(
  order: Order,
  document: TaxDocument,
  dispatches: readonly Dispatch[],
  { booked, takings }: { booked: readonly TaxDocument[]; takings: readonly Taking[] },
): Invoice {
  const shipments = dispatches.map(({ shipment }) => shipment);
  const invoice: Invoice = {
    key: documentKey(document),
    document,
    notes: [],
    shipments,
    roundOff: document.roundOff,
    billed: addLines(new Map(), document.lines, 1),
    ordered: addLines(
      new Map(),
      dispatches.flatMap(({ lines }) => lines),
      1,
    ),
  };
  const enter = (note: TaxDocument): void => {
    if (note.lines.length === 0 && note.roundOff === 0) return;
    invoice.notes.push(note);
    addLines(invoice.billed, note.lines, signOf(note));
    invoice.roundOff += signOf(note) * note.roundOff;
  };
  const takeBack = (ofRefund: Taking[]): void => {
    const { id } = ofRefund[0]!.refund;
    const own = booked.filter(({ refundIds }) => refundIds[0] === id);
    if (booked.some(({ refundIds }) => refundIds.includes(id))) own.forEach(enter);
    else enter(creditNoteFor(order, invoice, ofRefund));
    addLines(
      invoice.ordered,
      ofRefund.flatMap(({ lines }) => lines),
      -1,
    );
  };
  const refunds = groupBy(
    takings.filter(({ shipment }) => shipments.includes(shipment)),
    ({ refund }) => refund.id,
  );
  // A refund's own note takes the refund's turn, however late it was booked.
  const steps = [
    ...booked
      .filter(({ refundIds }) => !refunds.has(refundIds[0] ?? ''))
      .map((note) => ({ at: note.at, take: () => enter(note) })),
    ...[...refunds.values()].map((each) => ({
      at: each[0]!.refund.at,
      take: () => takeBack(each),
    })),
  ];
  for (const step of steps.sort((a, b) => a.at - b.at)) step.take();
  return invoice;
}

/** Oldest first. A shipment belongs to the last invoice that names it, or else to its own number. */
export function invoicesOf(order: Order, movements: Movements = movementsOf(order)): Invoice[] {
  const booked = standing(order);
  const bookedInvoices = booked.filter(({ kind }) => kind === 'invoice');
  const keyOf = (shipment: Shipment): string => {
    const named = bookedInvoices.findLast(({ shipmentIds }) => shipmentIds.includes(shipment.id));
    return named ? documentKey(named) : shipmentKey(shipment);
  };
  const dispatched = groupBy(movements.dispatches, ({ shipment }) => keyOf(shipment));
  const documents = new Map(bookedInvoices.map((each) => [documentKey(each), each]));
  for (const [key, dispatches] of dispatched) {
    if (documents.has(key)) continue;
    const { id, invoiceNumber: number, invoiceDate: date, shippedAt: at } = dispatches[0]!.shipment;
    const shipmentIds = dispatches.map(({ shipment }) => shipment.id);
    const lines = dispatches.flatMap((each) => each.lines);
    documents.set(
      key,
      implied(order, { id, kind: 'invoice', number, date, shipmentIds, lines, at }),
    );
  }
  // A note follows its shipment when the invoice turns out to have another number.
  const invoiceFor = ({ against, refundIds }: TaxDocument): string | undefined => {
    const taking = movements.takings.find(({ refund }) => refund.id === refundIds[0]);
    if (taking && !dispatched.has(against ?? '')) return keyOf(taking.shipment);
    if (against !== null && documents.has(against)) return against;
    const shipment = order.shipments.find((each) => shipmentKey(each) === against);
    return shipment ? keyOf(shipment) : [...documents.keys()][0];
  };
  const notes = booked.filter(({ kind }) => kind !== 'invoice');
  return [...documents]
    .map(([key, document]) =>
      invoiceOf(order, document, dispatched.get(key) ?? [], {
        booked: notes.filter((note) => invoiceFor(note) === key),
        takings: movements.takings,
      }),
    )
    .sort((a, b) => countedAt(order, a.document) - countedAt(order, b.document));
}

/** Every invoice, each followed by its notes. */
export function documentsOf(order: Order, movements?: Movements): TaxDocument[] {
  return invoicesOf(order, movements).flatMap(({ document, notes }) => [document, ...notes]);
}

/** The time by which Spend, the ledger and the books date it. */
export function countedAt(order: Order, { source, shipmentIds, date, at }: TaxDocument): number {
  if (source !== 'order') return parseIsoDate(date) ?? at;
  const shipment = order.shipments.find(({ id }) => id === shipmentIds[0]);
  return shipment ? invoicedAt(order, shipment) : at;
}
