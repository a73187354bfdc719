// A transfer and a seller's invoice each belong to one company. The marketplace lists both.
import { formatDate, isoDate, parseIsoDate } from './dates.ts';
import { tidyCode } from './identifiers.ts';
import { documentKey, isInTime } from './invoices/document.ts';
import { formatRupees, sumOf, type Paise } from './money.ts';
import type { Payment, Shipment } from './order-entries.ts';
import type { Order } from './order.ts';
import { amountSent, buyersReference } from './payment.ts';
import { Refusal } from './refusal.ts';

export interface TransferEntry {
  companyId: string;
  amount: Paise;
  /** What has been recorded on orders. */
  used: Paise;
}

export interface InvoiceEntry {
  companyId: string;
  /** The buyer's. */
  gstin: string | null;
  date: string;
  poNumber: string;
  /** An older entry has none, as its PO number holds the id. */
  orderId?: string;
}

export type Invoice = Pick<Shipment, 'invoiceNumber' | 'invoiceDate'>;

function asKey(text: string): string {
  return text.replace(/[^A-Za-z0-9-]/g, (other) => `_${other.charCodeAt(0).toString(16)}_`);
}

/** Null for words such as "Cash", which name no one transfer. */
export function transferKey(reference: string | null): string | null {
  return reference !== null && /\d/.test(reference) ? asKey(tidyCode(reference)) : null;
}

/** A `documentKey` among all sellers', as a key of the database. An invoice's names no kind. */
export function registerKey(
  { seller }: Order,
  document: Parameters<typeof documentKey>[0],
): string {
  const [kind, year, ...number] = documentKey(document).split(':');
  const parts = [
    seller.gstin ?? seller.id,
    kind === 'invoice' ? [] : kind!,
    year!,
    number.join(':'),
  ];
  return parts.flat().map(asKey).join(':');
}

/** An older shipment's invoice may have a date that cannot be read. */
export function invoiceKey(order: Order, { invoiceNumber: number, invoiceDate }: Invoice): string {
  const date = isoDate(parseIsoDate(invoiceDate) ?? order.placedAt);
  return registerKey(order, { kind: 'invoice', number, date });
}

/** What the buyer sent under this reference for these orders. */
export function sentUnder(reference: string, orders: readonly Order[]): Paise {
  return sumOf(orders, (order) =>
    transferKey(buyersReference(order)) === transferKey(reference) ? (amountSent(order) ?? 0) : 0,
  );
}

/**
 * The transfer's entry once `payment` is drawn from it. Its amount is `stated`, from the bank's
 * statement. Failing that, the first payment fixes it: its own amount, with what the buyer sent
 * under the same reference for the rest of that checkout.
 */
export function drawOnTransfer(
  known: TransferEntry | null,
  companyId: string,
  payment: Pick<Payment, 'amount' | 'reference'>,
  { stated, restOfCheckout }: { stated?: Paise; restOfCheckout: Paise },
): TransferEntry {
  if (known && known.companyId !== companyId) {
    throw new Refusal(
      'conflict',
      `The transfer ${payment.reference} has paid another company's order. Ask the buyer for the right reference.`,
    );
  }
  const amount = stated ?? known?.amount ?? payment.amount + restOfCheckout;
  const before = known?.used ?? 0;
  if (before + payment.amount > amount) {
    throw new Refusal(
      'conflict',
      `The transfer ${payment.reference} was for ${formatRupees(amount)}, and ${formatRupees(before)} of it is recorded already, so it cannot pay ${formatRupees(payment.amount)}. If the bank shows more, give the whole transfer's amount.`,
    );
  }
  return { companyId, amount, used: before + payment.amount };
}

export function invoiceEntry(order: Order, companyId: string, invoice: Invoice): InvoiceEntry {
  const { id: orderId, billTo, poNumber } = order;
  return { companyId, gstin: billTo.gstin, date: invoice.invoiceDate, poNumber, orderId };
}

export const ANOTHER_NUMBER = 'Ship with another invoice number.';

/** One invoice may cover several shipments and orders, for one buyer and under one date. */
export function checkInvoice(
  known: InvoiceEntry | null,
  order: Order,
  companyId: string,
  { invoiceNumber, invoiceDate }: Invoice,
  now: number,
): void {
  if (parseIsoDate(invoiceDate) === null || !isInTime(order, invoiceDate, now)) {
    throw new Refusal(
      'invalid',
      `The invoice must be dated between the order's day, ${formatDate(order.placedAt)}, and today, ${formatDate(now)}.`,
    );
  }
  if (!known) return;
  const on = known.orderId ? `${known.poNumber} (${known.orderId})` : known.poNumber;
  const issued = `This seller's invoice ${invoiceNumber} is on ${on} already`;
  if (known.companyId !== companyId)
    throw new Refusal('conflict', `${issued}, which is another company's order. ${ANOTHER_NUMBER}`);
  if (known.gstin !== order.billTo.gstin)
    throw new Refusal('conflict', `${issued}, which is billed to another GSTIN. ${ANOTHER_NUMBER}`);
  if (known.date !== invoiceDate)
    throw new Refusal(
      'conflict',
      `${issued}, dated ${known.date.split('-').reverse().join('/')}. ${ANOTHER_NUMBER}`,
    );
}
