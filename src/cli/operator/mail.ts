import type { Command } from 'commander';
import { formatDateTime } from '../../domain/dates.ts';
import { MAIL_IS_OFF } from '../../domain/mail.ts';
import { countOf } from '../../domain/money.ts';
import { wholeNumber } from '../options.ts';
import { print } from '../output.ts';
import { dutyCommand, runDuty } from './run.ts';

export function addMailCommands(operator: Command): void {
  const mail = operator.command('mail').description('see the mail that failed, and send it again');

  dutyCommand(mail, 'status', 'say whether mail is on, what waits and what failed')
    .option('--limit <n>', 'how many failures to list', wholeNumber(1, 10_000), 50)
    .action(({ limit }: { limit: number }, command: Command) =>
      runDuty(
        command,
        async (_, { rest }) => {
          const records = await import('../../marketplace/mail-record.ts');
          return {
            on: (await rest.get(records.MAIL_ON)) === true,
            waiting: (await rest.keys(records.MAIL_QUEUE)).length,
            failed: (await rest.keys(records.FAILED_MAIL)).length,
            failures: (await records.failedMail(rest, { limitToLast: limit })).reverse(),
          };
        },
        ({ on, waiting, failed, failures }) => {
          print(`${on ? 'Mail is on.' : MAIL_IS_OFF} ${waiting} waiting, ${failed} failed.`);
          for (const { at, address, subject, cause, problem } of failures)
            print(`\n${formatDateTime(at)}  ${address}  ${subject}\n  ${cause ?? problem}`);
        },
      ),
    );

  dutyCommand(mail, 'retry', 'queue all failed mail again').action((_: unknown, command: Command) =>
    runDuty(
      command,
      async (_duties, { office }) => {
        let [queued, after] = [0, undefined as string | undefined];
        do {
          const page = await office.run('operator.retryMail', { after });
          queued += page.queued;
          after = page.last ?? undefined;
        } while (after);
        return { queued };
      },
      ({ queued }) => print(`Queued ${countOf(queued, 'mail')} again.`),
    ),
  );
}
