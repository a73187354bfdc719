import type { Handlers } from '../../../domain/api/call.ts';
import type { ticketCalls } from '../../../domain/api/tickets.ts';
import { pushKey } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { ticketRoute } from '../../../domain/routes.ts';
import {
  escalationProblem,
  isFromBuyer,
  nextLevelId,
  ticketOrderOf,
  type Ticket,
} from '../../../domain/tickets.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { TICKETS } from '../../../marketplace/history.ts';
import { userPath } from '../../../marketplace/paths.ts';
import { newTrackingId } from '../../../marketplace/register-record.ts';
import { readTicket, storedTicketPath } from '../../../marketplace/ticket-record.ts';
import { requireSentOrder } from '../orders/read-orders.ts';
import type { Watch } from '../../platform/sync/listeners.ts';
import { addTicketEntry, raiseTicket } from './commands.ts';

const WATCH: Watch = { owner: 'user', node: TICKETS, topics: ['support'] };
const NOTICE_LENGTH = 160;

export function findTicket({ sync }: Pick<DeskContext, 'sync'>, id: string): Ticket | null {
  const { uid } = sync.session;
  return uid === null ? null : readTicket(id, sync.data.get(storedTicketPath(uid, id)));
}

function requireTicket(desk: Pick<DeskContext, 'sync'>, id: string): Ticket {
  desk.sync.session.require();
  const ticket = findTicket(desk, id);
  if (!ticket) throw new Refusal('not-found', `You have no ticket ${id}.`);
  return ticket;
}

function announceAnswers({ sync, events }: Pick<DeskContext, 'sync' | 'events'>): void {
  sync.observe(WATCH, (changes) => {
    for (const { key, before, after } of changes.filter(({ live }) => live)) {
      const known = readTicket(key, before)?.entries.map(({ id }) => id) ?? [];
      const answer = readTicket(key, after)?.entries.findLast(
        (entry) => !isFromBuyer(entry) && !known.includes(entry.id),
      );
      if (!answer) continue;
      const by = answer.seller ? ` by ${answer.seller}` : '';
      const title = `Ticket ${key} was ${answer.kind === 'resolution' ? 'resolved' : 'answered'}${by}`;
      events.emit({
        type: 'notice',
        title,
        body: answer.text.slice(0, NOTICE_LENGTH),
        route: ticketRoute(key),
      });
    }
  });
}

export const tickets: Feature<Handlers<typeof ticketCalls>> = {
  watches: [WATCH],
  commands: [raiseTicket, addTicketEntry],
  open(desk) {
    const { sync, link } = desk;
    announceAnswers(desk);
    return {
      'tickets.list'() {
        const { uid } = sync.session;
        const stored = uid === null ? [] : sync.data.children(userPath(uid, TICKETS));
        const latest = ({ entries, raisedAt }: Ticket): number => entries.at(-1)?.at ?? raisedAt;
        return stored
          .flatMap(([id, raw]) => readTicket(id, raw) ?? [])
          .sort((a, b) => latest(b) - latest(a));
      },
      'tickets.get'({ id }) {
        const ticket = findTicket(desk, id);
        if (!ticket) return null;
        const sent = sync.confirmed.keys(storedTicketPath(sync.session.require(), id, 'entries'));
        const unsent = ticket.entries
          .map((entry) => entry.id)
          .filter((entryId) => !sent.includes(entryId));
        return { ...ticket, unsent, mayEscalate: escalationProblem(ticket, link.now()) === null };
      },
      'tickets.raise'({ orderId, ...ticket }) {
        const order = orderId === undefined ? null : ticketOrderOf(requireSentOrder(desk, orderId));
        const id = newTrackingId('ticket');
        sync.outbox.add(raiseTicket, { ...ticket, id, order }, id);
        return { id };
      },
      'tickets.reply'({ id, text }) {
        requireTicket(desk, id);
        sync.outbox.add(addTicketEntry, { id, entryId: pushKey(), kind: 'message', text });
      },
      'tickets.escalate'({ id, text }) {
        const ticket = requireTicket(desk, id);
        const problem = escalationProblem(ticket, link.now());
        if (problem) throw new Refusal('conflict', problem);
        sync.outbox.add(addTicketEntry, {
          id,
          entryId: nextLevelId(ticket),
          kind: 'escalation',
          text,
        });
      },
    };
  },
};
