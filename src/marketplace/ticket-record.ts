// `User/{uid}/Tickets/{trackingId}`: a `request` that is written once, and `entries` that both
// sides add to.
import { z } from 'zod';
import { keyOf } from '../domain/fields.ts';
import {
  ENTRY_KINDS,
  TICKET_TOPICS,
  type SellerTicket,
  type Ticket,
  type TicketEntry,
} from '../domain/tickets.ts';
import { TICKETS } from './history.ts';
import { isRecord } from './loose-values.ts';
import { userPath } from './paths.ts';
import { SERVER_TIME, type Updates } from './rest.ts';
import { childFaults, faultsOf, maybe, readChildren } from './schemas.ts';
import { text, time } from './stored-values.ts';

const ticketRecord = z.object({
  request: z.object({
    subject: text,
    topic: keyOf(TICKET_TOPICS).catch('other'),
    order: maybe(z.object({ id: text, poNumber: text, seller: text })),
    at: time,
  }),
  entries: z.unknown().optional(),
});
const entryRecord = z.object({
  kind: z.enum(ENTRY_KINDS),
  text,
  at: time,
  seller: text.optional(),
});

export function storedTicketPath(uid: string, id: string, ...below: string[]): string {
  return userPath(uid, TICKETS, id, ...below);
}

/** Rises with each command on the ticket. */
export function ticketVersionPath(uid: string, id: string): string {
  return `Office/Versions/tickets/${uid}/${id}`;
}

export type NewTicket = Pick<Ticket, 'id' | 'subject' | 'topic' | 'order'> & { text: string };

export function ticketUpdates(uid: string, { id, text, ...request }: NewTicket): Updates {
  return {
    [storedTicketPath(uid, id, 'request')]: { ...request, at: SERVER_TIME },
    ...ticketEntryUpdates(uid, id, { id: 'complaint', kind: 'message', text }),
  };
}

export function ticketEntryUpdates(
  uid: string,
  ticketId: string,
  { id, ...entry }: Omit<TicketEntry, 'at'> & { at?: number },
): Updates {
  return { [storedTicketPath(uid, ticketId, 'entries', id)]: { at: SERVER_TIME, ...entry } };
}

export function readTicket(id: string, raw: unknown): Ticket | null {
  const parsed = ticketRecord.safeParse(raw).data;
  if (!parsed) return null;
  const { at, ...request } = parsed.request;
  const entries = readChildren(entryRecord, parsed.entries).sort((a, b) => a.at - b.at);
  return { ...request, id, raisedAt: at, entries };
}

/** `Seller/{id}/Tickets/{trackingId}`. It names no user, and ends where the buyer escalates. */
export function sellerTicketRecord({ subject, topic, order, raisedAt, entries }: Ticket): object {
  const end = entries.findIndex(({ kind }) => kind === 'escalation');
  const shown = end < 0 ? entries : entries.slice(0, end);
  return {
    request: { subject, topic, order, at: raisedAt },
    entries: Object.fromEntries(shown.map(({ id, ...entry }) => [id, entry])),
    escalated: end >= 0,
  };
}

export function readSellerTicket(id: string, raw: unknown): SellerTicket | null {
  const ticket = readTicket(id, raw);
  return ticket && { ...ticket, escalated: isRecord(raw) && raw.escalated === true };
}

export function ticketFaults(raw: unknown): string[] {
  const entries = ticketRecord.safeParse(raw).data?.entries;
  return [...faultsOf(ticketRecord, raw), ...childFaults(entryRecord, entries, 'entries')];
}
