import { DAY, formatDateTime, HOUR } from './dates.ts';
import type { Order } from './order.ts';
import { GRIEVANCES } from './policy.ts';

export const TICKET_TOPICS = {
  order: 'An order or a delivery',
  payment: 'A payment or a refund',
  product: 'A product’s quality',
  invoice: 'An invoice or GST',
  account: 'My account',
  other: 'Something else',
} as const;
export type TicketTopic = keyof typeof TICKET_TOPICS;

/** The buyer writes the first two, and the marketplace or the seller the others. */
export const ENTRY_KINDS = ['message', 'escalation', 'reply', 'resolution'] as const;

export interface TicketEntry {
  id: string;
  kind: (typeof ENTRY_KINDS)[number];
  text: string;
  at: number;
  /** The name of the seller, on an answer that is not the help desk's. */
  seller?: string;
}

export interface Ticket {
  /** The tracking ID. */
  id: string;
  subject: string;
  topic: TicketTopic;
  /** Set on a seller ticket. */
  order: { id: string; poNumber: string; seller: string } | null;
  raisedAt: number;
  /** Oldest first, starting with the complaint itself. */
  entries: TicketEntry[];
}

/** What a seller has of a ticket. Its entries end before the first escalation. */
export interface SellerTicket extends Ticket {
  escalated: boolean;
}

export type TicketState = 'Open' | 'Answered' | 'Resolved';

export function isFromBuyer({ kind }: Pick<TicketEntry, 'kind'>): boolean {
  return kind === 'message' || kind === 'escalation';
}

/** Payments and accounts are the marketplace's business, and may name a buyer's bank. */
export function reachesSeller({ topic }: Pick<Ticket, 'topic'>): boolean {
  return topic !== 'payment' && topic !== 'account';
}

export function ticketState({ entries }: Ticket): TicketState {
  const last = entries.at(-1)?.kind;
  return last === 'resolution' ? 'Resolved' : last === 'reply' ? 'Answered' : 'Open';
}

/** From 1, for customer support, to the number of `GRIEVANCES.levels`. */
export function ticketLevel({ entries }: Ticket): number {
  return 1 + entries.filter(({ kind }) => kind === 'escalation').length;
}

export function resolveBy({ raisedAt }: Ticket): number {
  return raisedAt + GRIEVANCES.resolveDays * DAY;
}

/**
 * From when the ticket can go a level up: once its level has answered, or has let the time for
 * that pass. Null at the last level.
 */
export function escalatesFrom(ticket: Ticket): number | null {
  if (ticketLevel(ticket) >= GRIEVANCES.levels.length) return null;
  const start = ticket.entries.findLastIndex(({ kind }) => kind === 'escalation');
  // Not the answer's own time, which can be a moment ahead of the desk's clock.
  if (!ticket.entries.slice(start + 1).every(isFromBuyer)) return 0;
  const since = ticket.entries[start]?.at ?? ticket.raisedAt;
  return since + GRIEVANCES.acknowledgeHours * HOUR;
}

export function escalationProblem(ticket: Ticket, now: number): string | null {
  const from = escalatesFrom(ticket);
  if (from === null) return 'This ticket is at the last level.';
  return from <= now
    ? null
    : `You can escalate once this level has answered, or from ${formatDateTime(from)}.`;
}

/** The id of the entry that takes the ticket a level up. */
export function nextLevelId(ticket: Ticket): string {
  return `level${ticketLevel(ticket) + 1}`;
}

export function ticketOrderOf({ id, poNumber, seller }: Order): Ticket['order'] {
  return { id, poNumber, seller: seller.name ?? seller.id };
}
