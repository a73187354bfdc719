import { basename } from 'node:path';
import type { Command } from 'commander';
import {
  oneLine,
  outcomeOf,
  TOTAL_LABELS,
  UNCHECKED,
  type BankStatementPlan,
} from '../../domain/bank/credit.ts';
import { BANK_STATEMENT_LIMITS } from '../../domain/bank/statement.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { note, print, printTable } from '../output.ts';
import { dutyCommand, runDuty } from './run.ts';

const NARRATION_SHOWN = 48;

function show({
  from,
  to,
  credits,
  withdrawals,
  totals,
  dryRun,
}: BankStatementPlan & { dryRun: boolean }): void {
  print(
    `${from} to ${to}: ${countOf(credits.length, 'credit')}, and ${countOf(withdrawals, 'withdrawal')} passed over.`,
  );
  const rows = credits.map((credit) => [
    String(credit.row),
    credit.date,
    formatRupees(credit.amount),
    oneLine(credit.narration).slice(0, NARRATION_SHOWN),
    outcomeOf(credit),
  ]);
  if (rows.length > 0)
    printTable([['Row', 'Date', 'Amount', 'Narration', 'Outcome'], ...rows], [0, 2]);
  print('');
  const kinds = Object.keys(TOTAL_LABELS) as (keyof typeof TOTAL_LABELS)[];
  printTable(
    kinds.map((kind) => [TOTAL_LABELS[kind], formatRupees(totals[kind])]),
    [1],
  );
  if (dryRun) print('This was a dry run, and nothing was recorded.');
  else if (totals.left > 0) print("What is left waits in the app's inbox.");
}

export function addBankCommand(operator: Command): void {
  dutyCommand(
    operator,
    'bank <file>',
    "match a bank statement's credits (CSV, xls or xlsx) to orders, and record them",
  )
    .option('--dry-run', 'show what would be recorded, and write nothing')
    .action(async (path: string, { dryRun = false }: { dryRun?: boolean }, command: Command) => {
      const { readSheetFile } = await import('../../main/platform/sheets/read-sheets.ts');
      const { readBankStatement } =
        await import('../../main/platform/bank-statements/read-statement.ts');
      const statement = await readSheetFile(path, BANK_STATEMENT_LIMITS, readBankStatement);
      if (!statement.balanceChecked) note(UNCHECKED);
      const { planStatement, recordStatement } =
        await import('../../main/features/bank/load-statement.ts');
      await runDuty(
        command,
        async (_, { rest, office }) => {
          const plan = await planStatement(rest, statement, basename(path));
          return { dryRun, ...(dryRun ? plan : await recordStatement(office, plan)) };
        },
        show,
      );
    });
}
