import type { BankStatement, BankEntry } from '../../../domain/bank/statement.ts';
import { formatRupees, type Paise } from '../../../domain/money.ts';
import { unreadable } from '../sheets/sheet.ts';

/** A balance that stands in a row of its own. */
export interface StatedBalance {
  row: number;
  balance: Paise;
}

export interface Ledger {
  /** In the file's order. */
  entries: BankEntry[];
  opening?: StatedBalance;
  closing?: StatedBalance;
}

function walk(entries: BankEntry[], { opening, closing }: Ledger) {
  const faults: string[] = [];
  let running = opening?.balance ?? null;
  let checks = 0;
  for (const { row, amount, balance } of [
    ...entries,
    ...(closing ? [{ ...closing, amount: 0 }] : []),
  ]) {
    if (running !== null) running += amount;
    if (balance === null) continue;
    if (running !== null) checks++;
    if (running !== null && running !== balance)
      faults.push(
        `Row ${row} has a balance of ${formatRupees(balance)}, but the amounts lead to ${formatRupees(running)}.`,
      );
    running = balance;
  }
  return { entries, faults, checks };
}

/** Finds whether the file runs from the oldest or the newest, and refuses one that does not add up. */
export function checkBalances(ledger: Ledger): BankStatement {
  const { entries } = ledger;
  const ways = [entries, entries.toReversed()];
  if (entries[0]!.date > entries.at(-1)!.date) ways.reverse();
  const [best] = ways
    .map((way) => walk(way, ledger))
    .sort((a, b) => a.faults.length - b.faults.length);
  if (best!.faults.length > 0)
    throw unreadable(
      `The statement does not add up. ${best!.faults[0]} A row is missing or changed, or the bank left some out: download all transactions again.`,
    );
  return { entries: best!.entries, balanceChecked: best!.checks > 0 };
}
