import type { bookingCommands } from '../../domain/commands/booking.ts';
import { checkUploaded } from '../../domain/evidence.ts';
import {
  acceptable,
  awaitingSeller,
  entriesOfBooking,
  entriesOfConfirmation,
} from '../../domain/invoices/book.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  acceptancePath,
  acceptanceUpdates,
  toleranceOf,
  tolerancePath,
} from '../../marketplace/invoice-record.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { signatureOf } from '../../marketplace/signed-invoice.ts';
import { memberOrder } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { openAsSellerOrOperator } from '../orders/duties.ts';
import { openOrder, type OrderWork } from '../orders/order-work.ts';
import { registerDocument } from '../orders/registers.ts';
import { enter } from './enter.ts';
import { listOrdersOf, ordersWith } from './orders-of-document.ts';

/** A buyer names its company. */
async function openOrders(
  work: Work,
  ids: readonly string[],
  companyId: string | undefined,
): Promise<OrderWork[]> {
  if (companyId) await actAsMember(work, companyId, 'bookInvoices');
  const opened: OrderWork[] = [];
  for (const orderId of ids) {
    if (companyId) await memberOrder(work, { companyId, orderId });
    const own = await (companyId
      ? openOrder(work, 'office', orderId)
      : openAsSellerOrOperator(work, orderId));
    if (own.order.id !== orderId) throw new Refusal('invalid', 'Name each order by its id.');
    opened.push(own);
  }
  if (opened.some(({ found }) => found.companyId !== opened[0]!.found.companyId))
    throw new Refusal('invalid', 'One document covers the orders of one company.');
  return opened;
}

const ordersOf = (works: readonly OrderWork[]) => works.map(({ order }) => order);

export const booking: OfficeHandlers<typeof bookingCommands> = {
  async 'invoices.book'({ id, companyId, ...document }, work) {
    const ids = document.parts.map(({ orderId }) => orderId);
    const named = await openOrders(work, ids, companyId);
    if (document.file) checkUploaded([document.file], work.caller.uid, 'file');
    const works = await ordersWith(document, named);
    const company = named[0]!.found.companyId;
    const bookedBy = companyId ? 'buyer' : 'seller';
    const entries = entriesOfBooking(document, ordersOf(works), {
      id,
      bookedBy,
      at: work.now,
      tolerance: toleranceOf(await work.load(tolerancePath(company)), company),
      signature: signatureOf(document, (await work.settings()).portalCertificates),
    });
    await registerDocument(named[0]!, document, bookedBy);
    listOrdersOf(document, works);
    for (const [at, entry] of entries.entries()) await enter(works[at]!, entry);
  },

  async 'invoices.confirm'({ orderId, documentId: id, rejection: reason }, work) {
    const own = await openAsSellerOrOperator(work, orderId);
    const copy = awaitingSeller(own.order, id);
    const works = await ordersWith(copy, [own]);
    if (reason === null) {
      const entries = entriesOfConfirmation(copy, ordersOf(works), work.now);
      await registerDocument(own, copy, 'seller');
      for (const [at, entry] of entries.entries()) await enter(works[at]!, entry);
      return;
    }
    const { kind, number } = copy;
    for (const each of works) {
      if (!each.order.taxDocuments.some((document) => document.id === id)) continue;
      each.set(`taxDocuments/${id}`, null);
      each.append('rejections', { kind, number, reason, at: SERVER_TIME });
    }
  },

  async 'invoices.accept'({ id, invoice, billed, note, ...place }, work) {
    const { name } = await actAsMember(work, place.companyId, 'acceptInvoices');
    const { order } = await memberOrder(work, place);
    if (work.data.has(acceptancePath(place, id)))
      throw new Refusal('conflict', 'An acceptance cannot be changed.');
    acceptable(order, invoice, billed);
    work.write(acceptanceUpdates(place, { id, invoice, billed, name, note }));
  },

  async 'invoices.setTolerance'({ companyId, tolerance }, work) {
    await actAsMember(work, companyId, 'acceptInvoices');
    work.write({ [tolerancePath(companyId)]: tolerance });
  },
};
