import type { CommandInput } from '../../domain/commands/index.ts';
import { isDatabaseKey } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { reachesSeller, ticketLevel } from '../../domain/tickets.ts';
import { ORDERS, TICKETS } from '../../marketplace/history.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath, ORDER_INDEX, sellerPath } from '../../marketplace/paths.ts';
import { readTicket, sellerTicketRecord } from '../../marketplace/ticket-record.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { accountOf, actAsSeller } from '../parties/sellers.ts';
import { addAnswer, findTicket } from '../tickets/tickets.ts';

/** Keeps the seller's copy of each ticket about one of its orders. */
export const sellerTickets: Observer = {
  root: 'User',
  nodes: [TICKETS],
  async observe({ key, after }, work) {
    const ticket = readTicket(key, after);
    if (!ticket?.order || !reachesSeller(ticket) || !isDatabaseKey(ticket.order.id)) return;
    const { id } = ticket.order;
    const companyId = await work.read(`${ORDER_INDEX}/${id}/companyId`);
    if (typeof companyId !== 'string') return;
    const order = readOrder(id, await work.read(companyPath(companyId, ORDERS, id)))?.order;
    const account = order && (await accountOf(work, order.seller));
    if (account) work.write({ [sellerPath(account.id, TICKETS, key)]: sellerTicketRecord(ticket) });
  },
};

export async function answerAsSeller(
  { id, entryId, kind, text }: CommandInput<'seller.answerTicket'>,
  work: Work,
): Promise<void> {
  const { seller } = await actAsSeller(work, 'fulfil');
  if ((await work.read(sellerPath(seller.id, TICKETS, id))) === null)
    throw new Refusal('not-found', `You have no ticket ${id}.`);
  const found = await findTicket(work, id);
  if (found.ticket.entries.some((entry) => entry.id === entryId)) return;
  if (ticketLevel(found.ticket) > 1)
    throw new Refusal('conflict', `The buyer has escalated ${id}, so the marketplace answers it.`);
  addAnswer(work, found, { id: entryId, kind, text, seller: seller.name });
}
