// An order's booked documents, for its timeline and the audit log.
import { formatRupees } from '../money.ts';
import type { OrderEvent } from '../order-events.ts';
import type { Order } from '../order.ts';
import { documentName, documentTotals, type TaxDocument } from './document.ts';

function bookingEvent(document: TaxDocument): OrderEvent {
  const { id, at, bookedBy, unconfirmed } = document;
  const [name, total] = [documentName(document), formatRupees(documentTotals(document).total)];
  if (bookedBy === 'seller')
    return { id: `document/${id}`, at, title: `${name} booked by the seller`, detail: total };
  if (unconfirmed === false)
    return { id: `confirmed/${id}`, at, title: `${name} confirmed by the seller`, detail: total };
  const detail = unconfirmed ? `${total}. It counts once the seller confirms it` : total;
  return { id: `document/${id}`, at, title: `${name} booked by the buyer`, detail, byBuyer: true };
}

export function documentEvents({
  taxDocuments,
  acceptances,
  rejections = [],
}: Order): OrderEvent[] {
  return [
    ...taxDocuments.map(bookingEvent),
    ...rejections.map(({ id, at, reason, ...document }) => ({
      id: `rejected/${id}`,
      at,
      detail: reason,
      title: `${documentName(document)} rejected by the seller`,
    })),
    ...acceptances.map(({ id, at, invoice, billed, name, note }): OrderEvent => {
      const number = invoice.split(':').slice(2).join(':');
      const title = `Invoice ${number} accepted at ${formatRupees(billed)} by ${name}`;
      return { id: `accepted/${id}`, at, title, detail: note || null, byBuyer: true };
    }),
  ];
}
