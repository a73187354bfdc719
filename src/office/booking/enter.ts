// Writes a document on an order, with the refunds of the pieces that it credits.
import { refundReason } from '../../domain/case-refund.ts';
import type { OrderEntry } from '../../domain/invoices/book.ts';
import type { CreditedPieces } from '../../domain/invoices/credited-pieces.ts';
import { documentName, type TaxDocument } from '../../domain/invoices/document.ts';
import { pointsEarnedBy } from '../../domain/settlement.ts';
import { newTrackingId, queueUpdates } from '../../marketplace/register-record.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { refundGoods } from '../orders/money.ts';
import type { OrderWork } from '../orders/order-work.ts';
import { registerRequest } from '../requests/register.ts';

async function raiseClaim(work: OrderWork, { reason, goods }: CreditedPieces): Promise<string> {
  const { office, order, found } = work;
  const id = newTrackingId('claim');
  const claim = { kind: 'claim', companyId: found.companyId, orderId: order.id } as const;
  await registerRequest(office, id, claim);
  work.set(`cases/${id}/request`, {
    kind: 'claim',
    reason,
    goods,
    bySeller: true,
    at: SERVER_TIME,
  });
  return id;
}

/** Gives the refund's id. */
async function settle(work: OrderWork, pieces: CreditedPieces, note: TaxDocument): Promise<string> {
  const id = pieces.id ?? (await raiseClaim(work, pieces));
  work.append(`cases/${id}/steps`, {
    state: 'Refunded',
    note: documentName(note),
    at: SERVER_TIME,
    ...(work.by === 'seller' && { bySeller: true }),
  });
  work.office.write(queueUpdates(id, false));
  const items = [{ line: pieces.goods.line, quantity: pieces.goods.quantity }];
  const refund = { items, reason: refundReason({ ...pieces, id }), undelivered: false };
  const stillEarned = work.order.pointsEarned - pointsEarnedBy(work.order, items);
  return refundGoods(work, { ...refund, creditNote: note.number! }, stillEarned);
}

export async function enter(work: OrderWork, entry: OrderEntry): Promise<void> {
  for (const id of entry.replaces) work.set(`taxDocuments/${id}`, null);
  if (entry.supplement) {
    const { id, ...added } = entry.supplement;
    for (const [field, value] of Object.entries(added))
      work.set(`taxDocuments/${id}/${field}`, value);
  }
  if (!entry.document) return;
  const { id, ...document } = entry.document;
  const refundIds = [...document.refundIds];
  for (const pieces of entry.pieces)
    refundIds.push(await settle(await work.asWritten(), pieces, entry.document));
  work.set(`taxDocuments/${id}`, { ...document, refundIds, at: SERVER_TIME });
  await work.settleBudget();
}
