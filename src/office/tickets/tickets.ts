import type { ticketCommands } from '../../domain/commands/support.ts';
import { isDatabaseKey, pushKey } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  escalationProblem,
  nextLevelId,
  ticketOrderOf,
  ticketState,
  type Ticket,
  type TicketEntry,
} from '../../domain/tickets.ts';
import { ORDER_INDEX } from '../../marketplace/paths.ts';
import { queueUpdates, REGISTER, registerRecord } from '../../marketplace/register-record.ts';
import {
  readTicket,
  storedTicketPath,
  ticketEntryUpdates,
  ticketUpdates,
  ticketVersionPath,
} from '../../marketplace/ticket-record.ts';
import { memberOrder } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { registerRequest } from '../requests/register.ts';

async function lockTicket(work: Work, uid: string, id: string): Promise<Ticket | null> {
  await work.lock(ticketVersionPath(uid, id));
  return readTicket(id, await work.read(storedTicketPath(uid, id)));
}

interface FoundTicket {
  uid: string;
  ticket: Ticket;
}

/** Locks it, whoever raised it. */
export async function findTicket(work: Work, typed: string): Promise<FoundTicket> {
  const id = typed.toUpperCase();
  const entry = isDatabaseKey(id)
    ? registerRecord.safeParse(await work.read(`${REGISTER}/${id}`)).data
    : undefined;
  const ticket = entry?.kind === 'ticket' && (await lockTicket(work, entry.uid, id));
  if (!ticket) throw new Refusal('not-found', `There is no ticket ${typed}.`);
  return { uid: entry.uid, ticket };
}

/** A resolution takes the ticket off the queue, until either side writes again. */
export function addAnswer(
  work: Work,
  { uid, ticket }: FoundTicket,
  answer: Omit<TicketEntry, 'at'>,
): void {
  const resolved = ticketState(ticket) === 'Resolved';
  if (resolved && answer.kind === 'resolution')
    throw new Refusal('conflict', `${ticket.id} is resolved already.`);
  work.write(ticketEntryUpdates(uid, ticket.id, answer));
  if (resolved || answer.kind === 'resolution')
    work.write(queueUpdates(ticket.id, answer.kind === 'reply'));
}

/** An order from the web storefront has no record, so it is taken as the user names it. */
async function orderNamed(
  work: Work,
  { id, seller }: { id: string; seller: string },
): Promise<Ticket['order']> {
  const companyId = await work.read(`${ORDER_INDEX}/${id}/companyId`);
  if (typeof companyId !== 'string') return { id, poNumber: id, seller };
  await actAsMember(work, companyId);
  return ticketOrderOf((await memberOrder(work, { companyId, orderId: id })).order);
}

export const tickets: OfficeHandlers<typeof ticketCommands> = {
  async 'tickets.raise'({ order: named, ...ticket }, work) {
    const { uid } = work.caller;
    if (await lockTicket(work, uid, ticket.id)) return;
    const order = named && (await orderNamed(work, named));
    await registerRequest(work, ticket.id, { kind: 'ticket', companyId: null, orderId: null });
    work.write(ticketUpdates(uid, { ...ticket, order }));
  },

  async 'tickets.addEntry'({ id, entryId, kind, text }, work) {
    const { uid } = work.caller;
    const ticket = await lockTicket(work, uid, id);
    if (!ticket) throw new Refusal('not-found', `You have no ticket ${id}.`);
    const earlier = ticket.entries.find((entry) => entry.id === entryId);
    if (earlier?.kind === kind) return;
    const fits =
      kind === 'escalation' ? entryId === nextLevelId(ticket) : !entryId.startsWith('level');
    if (earlier || !fits) throw new Refusal('conflict', 'A ticket goes up one level at a time.');
    const problem = kind === 'escalation' && escalationProblem(ticket, work.now);
    if (problem) throw new Refusal('conflict', problem);
    work.write({
      ...ticketEntryUpdates(uid, id, { id: entryId, kind, text }),
      ...queueUpdates(id, true),
    });
  },

  async 'operator.answerTicket'({ id, kind, text }, work) {
    const found = await findTicket(work, id);
    addAnswer(work, found, { id: pushKey(), kind, text });
    return { id: found.ticket.id, uid: found.uid };
  },
};
