// What booking a document, or confirming a buyer's copy of one, does to each of its orders.
import { formatRupees, sumOf, type Paise } from '../money.ts';
import type { Order } from '../order.ts';
import { Refusal } from '../refusal.ts';
import type { Booking } from './booking.ts';
import { checkBooking } from './check-booking.ts';
import { checkNote } from './check-note.ts';
import type { CreditedPieces } from './credited-pieces.ts';
import { documentKey, documentName, ROUNDING, type TaxDocument } from './document.ts';
import { matchInvoices, type MatchedInvoice } from './match.ts';
import { supplements, supplementsOf, type Supplement } from './supplement.ts';

export interface OrderEntry {
  order: Order;
  /** Null on an order that only an earlier copy covered. */
  document: TaxDocument | null;
  /** The ids of the copies whose place it takes. */
  replaces: string[];
  pieces: CreditedPieces[];
  /** In place of a document: what is added to the one that the seller booked before. */
  supplement?: Supplement;
}

export type Stamp = Pick<TaxDocument, 'id' | 'tolerance' | 'signature' | 'at'> & {
  bookedBy: 'seller' | 'buyer';
};

const FULLNESS = { order: 0, qr: 1, typed: 2, 'e-invoice': 3 };

const copiesOn = ({ taxDocuments }: Order, key: string): TaxDocument[] =>
  taxDocuments.filter((each) => documentKey(each) === key);

function withEntry({ order, document, replaces }: OrderEntry): Order {
  const kept = order.taxDocuments.filter(({ id }) => !replaces.includes(id));
  return { ...order, taxDocuments: document ? [...kept, document] : kept };
}

/** A buyer's copy under another number goes too, once all its shipments are billed otherwise. */
function isOvertaken(copy: TaxDocument, by: TaxDocument | null): boolean {
  if (by?.kind !== 'invoice' || copy.kind !== 'invoice' || copy.bookedBy !== 'buyer') return false;
  return (
    copy.signature !== 'checked' && copy.shipmentIds.every((id) => by.shipmentIds.includes(id))
  );
}

/** As if the document counted. */
function entryOn(order: Order, key: string, part: TaxDocument | null): OrderEntry {
  const copies = copiesOn(order, key);
  const overtaken = order.taxDocuments.filter((each) => isOvertaken(each, part));
  const replaces = [...copies, ...overtaken].map(({ id }) => id);
  const entry = { order, document: null, replaces, pieces: [] };
  if (!part) return entry;
  const document = {
    ...part,
    file: part.file ?? copies.findLast(({ file }) => file)?.file ?? null,
  };
  if (part.kind === 'invoice') {
    const { total } = matchInvoices(withEntry({ ...entry, document })).find(
      (each) => each.key === key,
    )!;
    if (total >= -ROUNDING) return { ...entry, document };
    throw new Refusal('conflict', `Its credit notes would exceed it by ${formatRupees(-total)}.`);
  }
  const counted = copies.filter(({ unconfirmed }) => !unconfirmed);
  const refunded = [...part.refundIds, ...counted.flatMap(({ refundIds }) => refundIds)];
  const { refundIds, pieces } = checkNote(withEntry(entry), { ...part, refundIds: refunded });
  return { ...entry, document: { ...document, refundIds }, pieces };
}

function checkFirstOrFuller(order: Order, booking: Booking, { bookedBy }: Stamp): void {
  for (const copy of copiesOn(order, documentKey(booking))) {
    const booked = `${documentName(copy)} is booked already, on ${order.poNumber}.`;
    if (copy.bookedBy === 'seller') {
      const advice =
        'For another document, type another number. This one is corrected by a credit note, a debit note or a fresh invoice.';
      throw new Refusal('conflict', `${booked} ${advice}`, 'number');
    }
    if (bookedBy === 'buyer' && FULLNESS[booking.source] <= FULLNESS[copy.source])
      throw new Refusal('conflict', booked, 'number');
  }
}

/** Else a buyer could leave the seller's own invoice with no goods, and so unpaid. */
function checkNotSellers({ order, document }: OrderEntry): void {
  const own = order.taxDocuments.find(
    ({ bookedBy, shipmentIds }) =>
      bookedBy === 'seller' && shipmentIds.some((id) => document?.shipmentIds.includes(id)),
  );
  if (own)
    throw new Refusal(
      'conflict',
      `The seller has booked ${documentName(own)} for this shipment of ${order.poNumber}. Only the seller can put another in its place.`,
    );
}

/** Without offsets, or a buyer could raise a line beside a discount and return it at that price. */
const agreedOn = (order: Order): Paise =>
  sumOf(
    matchInvoices(order),
    ({ adjustment, writtenOff, offset }) => adjustment + writtenOff - offset,
  );

/** It is also held against the order without earlier copies, so that roundings cannot add up. */
function lessensDebt(entry: OrderEntry): boolean {
  const after = agreedOn(withEntry(entry));
  const without = agreedOn(withEntry({ ...entry, document: null }));
  const before = agreedOn(entry.order);
  return after < before && after < (entry.document ? without : before) - ROUNDING;
}

/** `orders` are those of its parts, and any others that have a copy of it. */
export function entriesOfBooking(
  booking: Booking,
  orders: readonly Order[],
  stamp: Stamp,
): OrderEntry[] {
  const { kind, number, date, sellerGstin, buyerGstin, source, irn, file, parts } = booking;
  const ofParts = parts.map(({ orderId }) => orders.find(({ id }) => id === orderId)!);
  checkBooking(booking, ofParts, stamp.at);
  const key = documentKey(booking);
  const own = orders.flatMap((order) =>
    copiesOn(order, key).flatMap((copy) => (copy.bookedBy === 'seller' ? { order, copy } : [])),
  );
  if (stamp.bookedBy === 'seller' && own[0] && supplements(own[0].copy, booking)) {
    const added = supplementsOf(
      own.map(({ copy }) => copy),
      booking,
      stamp.signature,
    );
    return orders.map((order) => ({
      order,
      document: null,
      replaces: [],
      pieces: [],
      supplement: added[own.findIndex((each) => each.order === order)],
    }));
  }
  const entries = orders.map((order) => {
    checkFirstOrFuller(order, booking, stamp);
    if (order.taxDocuments.some(({ id }) => id === stamp.id))
      throw new Refusal('conflict', 'A booked document cannot be changed.');
    const part = parts.find(({ orderId }) => orderId === order.id);
    if (!part) return entryOn(order, key, null);
    return entryOn(order, key, {
      kind,
      number,
      date,
      sellerGstin,
      buyerGstin,
      source,
      irn,
      file,
      ...stamp,
      lines: part.lines,
      roundOff: part.roundOff,
      shipmentIds: kind === 'invoice' ? [...new Set(part.shipmentIds)] : [],
      against: kind === 'invoice' ? null : part.against,
      refundIds: kind === 'credit' ? part.refundIds : [],
    });
  });
  if (stamp.bookedBy === 'seller') return entries;
  entries.forEach(checkNotSellers);
  if (kind !== 'credit' && !entries.some(lessensDebt)) return entries;
  return entries.map(({ order, document }) => ({
    order,
    pieces: [],
    document: document && { ...document, unconfirmed: true },
    replaces: copiesOn(order, key).flatMap(({ id, unconfirmed }) => (unconfirmed ? id : [])),
  }));
}

export function awaitingSeller(order: Order, id: string): TaxDocument {
  const copy = order.taxDocuments.find((each) => each.id === id && each.unconfirmed);
  if (copy) return copy;
  throw new Refusal('conflict', `${order.poNumber} has no such document waiting for the seller.`);
}

/** It counts from `at`, and is checked again, as the order may have changed while it waited. */
export function entriesOfConfirmation(
  copy: TaxDocument,
  orders: readonly Order[],
  at: number,
): OrderEntry[] {
  return orders.map((order) => {
    const part = order.taxDocuments.find(({ id }) => id === copy.id);
    return entryOn(order, documentKey(copy), part ? { ...part, unconfirmed: false, at } : null);
  });
}

/** The invoice, if finance can say now that it is to be paid as they saw it. */
export function acceptable(order: Order, key: string, billed: Paise): MatchedInvoice {
  const invoice = matchInvoices(order).find((each) => each.key === key);
  if (!invoice) throw new Refusal('not-found', `${order.poNumber} has no such invoice.`);
  const name = documentName(invoice.document);
  if (invoice.total !== billed)
    throw new Refusal(
      'conflict',
      `${name} now comes to ${formatRupees(invoice.total)}, not ${formatRupees(billed)}. Look at it again.`,
    );
  if (invoice.state === 'disputed' || invoice.state === 'uncounted') return invoice;
  throw new Refusal('conflict', `Nothing of ${name} is held.`);
}
