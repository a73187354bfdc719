// What an e-invoice can be booked on: shipments for an invoice, and invoices for a note.
import { formatDate } from '../dates.ts';
import { formatDay } from '../delivery-dates.ts';
import { groupBy } from '../group-by.ts';
import { sumTax } from '../gst.ts';
import { sumOf, type Paise } from '../money.ts';
import type { Order } from '../order.ts';
import { documentKey, documentName, ROUNDING, type DocumentLine } from './document.ts';
import type { EInvoice } from './e-invoice.ts';
import { invoicesOf } from './invoices.ts';
import { movementsOf, type OrderedLine } from './movements.ts';

export const TARGET_REASONS = {
  number: 'Has this invoice number',
  order: 'The e-invoice names this order',
  opened: 'The order that you opened',
  total: 'Has the same total',
} as const;
type Reason = keyof typeof TARGET_REASONS;

export interface TargetLine extends OrderedLine {
  sku: string;
}

export interface Target {
  id: string;
  orderId: string;
  poNumber: string;
  name: string;
  /** For an invoice. */
  shipmentId: string | null;
  /** For a note. */
  against: string | null;
  total: Paise;
  /** Every line of the order, with as much of it as is here. */
  lines: TargetLine[];
  /** Why it is suggested, if it is. */
  reason: Reason | null;
  warnings: string[];
}

export type Sought = Omit<EInvoice, 'items' | 'irn' | 'sellerName'>;

const plain = (text: string | null): string => (text ?? '').replace(/\s/g, '').toUpperCase();

function linesIn(order: Order, held: readonly DocumentLine[]): TargetLine[] {
  const byLine = groupBy(held, ({ line }) => line);
  return order.lines.map(({ name, size, productId, hsn, gstRate }, line) => {
    const here = byLine.get(line) ?? [];
    return {
      line,
      hsn,
      gstRate,
      sku: productId,
      name: size ? `${name}, size ${size}` : name,
      ...sumTax(here),
      quantity: sumOf(here, ({ quantity }) => quantity),
    };
  });
}

function warningsOf(sought: Sought, order: Order): string[] {
  const { poNumber, seller, billTo, taxDocuments } = order;
  const copy = taxDocuments.find((each) => documentKey(each) === documentKey(sought));
  return [
    seller.gstin !== sought.sellerGstin &&
      `The seller's GSTIN on ${poNumber} is ${seller.gstin ?? 'not given'}, not ${sought.sellerGstin}.`,
    billTo.gstin !== sought.buyerGstin &&
      `${poNumber} is billed to ${billTo.gstin ?? 'no GSTIN'}, and this to ${sought.buyerGstin ?? 'none'}.`,
    copy && `The ${copy.bookedBy} has booked ${documentName(copy)} on ${poNumber} already.`,
  ].filter((each) => typeof each === 'string');
}

function targetsOn(order: Order, sought: Sought, openedId: string | undefined) {
  const { id: orderId, poNumber } = order;
  const movements = movementsOf(order);
  const isSeller = order.seller.gstin === sought.sellerGstin;
  const areParties = isSeller && order.billTo.gstin === sought.buyerGstin;
  const isNamed = sought.orderNumbers.some((each) =>
    [poNumber, orderId].map(plain).includes(plain(each)),
  );
  const shared = { orderId, poNumber, reason: null, warnings: warningsOf(sought, order) };
  return invoicesOf(order, movements).flatMap(({ key, document, shipments }) => {
    const ofInvoice = {
      id: key,
      shipmentId: null,
      against: key,
      held: document.lines,
      name: `${documentName(document)} of ${formatDay(document.date)}`,
    };
    const ofShipments = movements.dispatches
      .filter(({ shipment }) => shipments.includes(shipment))
      .map(({ shipment, lines }) => ({
        id: shipment.id,
        shipmentId: shipment.id,
        against: null,
        held: lines,
        name: `Shipment ${order.shipments.indexOf(shipment) + 1} of ${formatDate(shipment.shippedAt)}, invoice ${document.number}`,
      }));
    const isInvoice = sought.kind === 'invoice';
    const isOpen = !isInvoice || document.source === 'order';
    const hasNumber = isInvoice
      ? key === documentKey(sought)
      : sought.invoiceNumbers.map(plain).includes(plain(document.number));
    return (isInvoice ? ofShipments : [ofInvoice]).map(({ id, held, ...own }) => {
      const { total } = sumTax(held);
      const signs: Record<Reason, boolean> = {
        number: isSeller && hasNumber,
        order: isOpen && areParties && isNamed,
        opened: isOpen && isSeller && orderId === openedId,
        total: isOpen && areParties && Math.abs(total - sought.total) <= ROUNDING,
      };
      const target: Target = {
        ...shared,
        ...own,
        total,
        id: `${orderId} ${id}`,
        lines: linesIn(order, held),
      };
      return { target, signs };
    });
  });
}

/** Those that are suggested come first. Where several are as likely, none is. */
export function targetsOf(sought: Sought, orders: readonly Order[], openedId?: string): Target[] {
  const all = orders.flatMap((order) => targetsOn(order, sought, openedId));
  const reason = (Object.keys(TARGET_REASONS) as Reason[]).find((each) =>
    all.some(({ signs }) => signs[each]),
  );
  const likely = all.filter(({ signs }) => reason && signs[reason]);
  const addUp = Math.abs(sumOf(likely, ({ target }) => target.total) - sought.total) <= ROUNDING;
  const oneOnEachOrder = groupBy(likely, ({ target }) => target.orderId).size === likely.length;
  const sameTotal = likely.filter(({ signs }) => signs.total);
  const areAll = reason === 'number' || addUp || (reason !== 'total' && oneOnEachOrder);
  const suggested = areAll ? likely : sameTotal.length === 1 ? sameTotal : [];
  return [
    ...suggested.map(({ target }) => ({ ...target, reason: reason! })),
    ...all.filter((each) => !suggested.includes(each)).map(({ target }) => target),
  ];
}
