import { Option, type Command } from 'commander';
import { formatDateTime } from '../../domain/dates.ts';
import { INBOX_KINDS, REQUEST_KINDS, type InboxEntry } from '../../domain/inbox.ts';
import { Refusal } from '../../domain/refusal.ts';
import { note, printTable } from '../output.ts';
import { dutyCommand, longText, runDuty } from './run.ts';

const ABOUT_LENGTH = 70;
const KINDS = [...new Set([...REQUEST_KINDS, ...Object.keys(INBOX_KINDS)])];

function describe({ kind, subject, title, detail, amount, at, due, order, request }: InboxEntry) {
  const isOrders = request?.kind === 'cancellation' || request?.kind === 'reminder';
  return {
    id: isOrders && order ? order.id : subject,
    kind: request?.kind ?? kind,
    since: at,
    due,
    amount,
    poNumber: order?.poNumber ?? null,
    orderId: order?.id ?? null,
    state: request?.state ?? INBOX_KINDS[kind],
    about: (request || order ? [detail] : [title, detail]).filter(Boolean).join(': '),
  };
}

function printQueue(entries: ReturnType<typeof describe>[]): void {
  if (entries.length === 0) return note('Nothing is waiting.');
  const rows = entries.map(({ id, kind, since, due, poNumber, orderId, state, about }) => [
    formatDateTime(since),
    kind,
    id,
    poNumber ?? '',
    orderId ?? '',
    state,
    `${formatDateTime(due)}${due < Date.now() ? ' (overdue)' : ''}`,
    // Anyone can write an enquiry, so its text must not be able to steer the terminal.
    about.replace(/\p{Cc}/gu, ' ').slice(0, ABOUT_LENGTH),
  ]);
  printTable([['Since', 'Kind', 'ID', 'Order', 'Order ID', 'State', 'Due', 'About'], ...rows]);
}

export function addQueueCommand(operator: Command): void {
  dutyCommand(operator, 'queue', "list the console's inbox, oldest first")
    .addOption(new Option('--kind <kind>', 'only these').choices(KINDS))
    .action(({ kind }: { kind?: string }, command: Command) =>
      runDuty(
        command,
        async (duties, { rest }) =>
          (await duties.fetchInbox(rest))
            .filter((entry) => !kind || entry.kind === kind || entry.request?.kind === kind)
            .map(describe),
        printQueue,
      ),
    );

  dutyCommand(operator, 'done <id>', 'take what was dealt with elsewhere off the queue')
    .requiredOption('--note <text>', 'what was done, for the audit log', longText)
    .action((id: string, options: { note: string }, command: Command) =>
      runDuty(
        command,
        async (duties, { rest, office }) => {
          const named = (await duties.fetchInbox(rest)).filter(
            (each) => describe(each).id === id.toUpperCase(),
          );
          const entry = named.find(({ byHand }) => byHand) ?? named[0];
          if (!entry) throw new Refusal('not-found', `${id} is not in the queue.`);
          await office.run('operator.closeEntries', { entries: [entry.id], note: options.note });
          return describe(entry);
        },
        (entry) => note(`${entry.id} has left the queue.`),
      ),
    );
}
