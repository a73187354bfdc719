import type { Command } from 'commander';
import { formatDateTime } from '../../domain/dates.ts';
import { GRIEVANCES } from '../../domain/policy.ts';
import { TICKET_TOPICS, ticketLevel, ticketState, type Ticket } from '../../domain/tickets.ts';
import { print } from '../output.ts';
import { dutyCommand, longText, runDuty } from './run.ts';

const AUTHORS = {
  message: 'Buyer',
  escalation: 'Buyer, escalating',
  reply: 'Help desk',
  resolution: 'Help desk, resolving',
};

const described = (ticket: Ticket) => ({
  ...ticket,
  state: ticketState(ticket),
  level: ticketLevel(ticket),
});

function printTicket({
  id,
  subject,
  topic,
  order,
  entries,
  state,
  level,
}: ReturnType<typeof described>): void {
  print(`${id}: ${subject}`);
  print(
    [
      state,
      GRIEVANCES.levels[level - 1],
      TICKET_TOPICS[topic],
      order && `${order.poNumber} (${order.id})`,
      order?.seller,
    ]
      .filter(Boolean)
      .join(' · '),
  );
  for (const { at, kind, text } of entries) {
    // Indented, so that no message can pass for another entry.
    print(`\n${formatDateTime(at)}  ${AUTHORS[kind]}\n${text.replace(/^/gm, '    ')}`);
  }
}

export function addTicketCommands(operator: Command): void {
  const tickets = operator.command('tickets').description('answer a ticket, by its tracking ID');

  dutyCommand(tickets, 'show <id>', 'show the conversation').action(
    (id: string, _: unknown, command: Command) =>
      runDuty(
        command,
        async (duties, { rest }) =>
          described(await duties.fetchTicket(rest, await duties.findRequest(rest, 'ticket', id))),
        printTicket,
      ),
  );

  for (const [name, kind, description] of [
    ['reply', 'reply', 'answer it and keep it open'],
    ['resolve', 'resolution', 'answer it and close it; the buyer can reopen it'],
  ] as const) {
    dutyCommand(tickets, `${name} <id>`, description)
      .argument('<text>', 'the answer', longText)
      .action((id: string, text: string, _: unknown, command: Command) =>
        runDuty(
          command,
          async (duties, { rest, office }) => {
            const answered = await office.run('operator.answerTicket', { id, kind, text });
            return described(await duties.fetchTicket(rest, answered));
          },
          printTicket,
        ),
      );
  }
}
