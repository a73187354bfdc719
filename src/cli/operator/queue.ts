import { Option, type Command } from 'commander';
import { summaryOf } from '../../domain/amendments/events.ts';
import { CASE_STATES, reasonLabel } from '../../domain/cases.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { dueDay, formatDay, isLate } from '../../domain/delivery-dates.ts';
import { GRIEVANCES } from '../../domain/policy.ts';
import { ticketLevel, ticketState } from '../../domain/tickets.ts';
import type { RestDatabase } from '../../marketplace/rest.ts';
import type { BuyerRequest } from '../../main/features/operator/requests.ts';
import { note, printTable } from '../output.ts';
import { dutyCommand, runDuty, type Duties } from './run.ts';

const ABOUT_LENGTH = 70;

async function describe(
  duties: Duties,
  rest: RestDatabase,
  request: BuyerRequest & { since: number },
) {
  const { id, kind, since } = request;
  if (kind === 'ticket') {
    const ticket = await duties.fetchTicket(rest, request);
    const state = `${ticketState(ticket)}, ${GRIEVANCES.levels[ticketLevel(ticket) - 1]}`;
    return {
      id,
      kind,
      since,
      poNumber: ticket.order?.poNumber ?? null,
      orderId: ticket.order?.id ?? null,
      state,
      about: ticket.subject,
    };
  }
  const { order } = await duties.fetchOrder(rest, request.orderId ?? '');
  const { id: orderId, poNumber } = order;
  if (kind === 'cancellation') {
    return {
      id: orderId,
      kind,
      since,
      poNumber,
      orderId,
      state: order.status,
      about: order.cancellation?.reason ?? '',
    };
  }
  const amendment = order.amendments.find((each) => each.id === id);
  if (amendment) {
    const state = `Revision ${amendment.revision}`;
    return { id, kind, since, poNumber, orderId, state, about: summaryOf(amendment) };
  }
  if (kind === 'reminder') {
    const due = dueDay(order);
    const lateness = isLate(order, Date.now()) ? 'Late: it was due' : 'Due';
    const about = due ? `${lateness} on ${formatDay(due)}` : '';
    return { id: orderId, kind, since, poNumber, orderId, state: order.status, about };
  }
  const item = duties.caseIn(order, id);
  return {
    id,
    kind,
    since,
    poNumber,
    orderId,
    state: CASE_STATES[item.state],
    about: reasonLabel(item),
  };
}

function printQueue(requests: Awaited<ReturnType<typeof describe>>[]): void {
  if (requests.length === 0) return note('Nothing is waiting.');
  const rows = requests.map(({ id, kind, since, poNumber, orderId, state, about }) => [
    formatDateTime(since),
    kind,
    id,
    poNumber ?? '',
    orderId ?? '',
    state,
    about.slice(0, ABOUT_LENGTH),
  ]);
  printTable([['Since', 'Kind', 'ID', 'Order', 'Order ID', 'State', 'About'], ...rows]);
}

export function addQueueCommand(operator: Command): void {
  dutyCommand(
    operator,
    'queue',
    'list open cancellations, amendments, returns, claims, tickets and reminders, oldest first',
  )
    .addOption(
      new Option('--kind <kind>', 'only these').choices([
        'cancellation',
        'amendment',
        'return',
        'claim',
        'ticket',
        'reminder',
      ]),
    )
    .action(({ kind }: { kind?: string }, command: Command) =>
      runDuty(
        command,
        async (duties, { rest }) => {
          const requests = (await duties.openRequests(rest)).filter(
            (request) => !kind || request.kind === kind,
          );
          return duties.readEach(requests, (request) => describe(duties, rest, request));
        },
        printQueue,
      ),
    );
}
