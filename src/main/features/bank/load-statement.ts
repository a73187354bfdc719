import { setTimeout as pause } from 'node:timers/promises';
import {
  amountLeft,
  type PlannedCredit,
  type BankStatementPlan,
} from '../../../domain/bank/credit.ts';
import { identify } from '../../../domain/bank/repeats.ts';
import type { BankStatement } from '../../../domain/bank/statement.ts';
import { formatCount, sumOf } from '../../../domain/money.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import type { OfficeClient } from '../../../marketplace/office-client.ts';
import { readEach } from '../../../marketplace/read-each.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import { awaitedOrders, clueFinder, creditsBetween } from './look-up.ts';
import { Matcher } from './matcher.ts';

/** Below what the office takes from one user. */
const CREDITS_A_MINUTE = 500;
const MINUTE = 60_000;

function totalsOf(credits: readonly PlannedCredit[]): BankStatementPlan['totals'] {
  const fresh = credits.filter(({ isRepeat }) => !isRepeat);
  return {
    matched: sumOf(
      fresh.flatMap(({ shares }) => shares),
      ({ amount }) => amount,
    ),
    left: sumOf(fresh, amountLeft),
    byHand: sumOf(fresh, ({ byHand }) => byHand),
    repeated: sumOf(credits, ({ isRepeat, amount }) => (isRepeat ? amount : 0)),
  };
}

/** Only reads. */
export async function planStatement(
  rest: DatabaseReader,
  { entries, balanceChecked }: BankStatement,
  file: string,
): Promise<BankStatementPlan> {
  const days = entries.map(({ date }) => date).sort();
  const [from, to] = [days[0]!, days.at(-1)!];
  const deposits = entries.filter(({ amount }) => amount > 0);
  const [stored, awaited] = await Promise.all([
    creditsBetween(rest, from, to),
    awaitedOrders(rest),
  ]);
  const identities = identify(deposits, stored);
  const cluesOf = clueFinder(rest, awaited);
  const clues = await readEach(deposits, async (entry) =>
    identities.get(entry)!.earlier ? null : cluesOf(entry),
  );

  const matcher = new Matcher(awaited, new Set([...identities.values()].map(({ id }) => id)));
  const credits = deposits.map((entry, at): PlannedCredit => {
    const identity = identities.get(entry)!;
    if (identity.earlier) return { ...identity.earlier, row: entry.row, isRepeat: true };
    const match = matcher.match(entry.amount, identity, clues[at]!);
    return { id: identity.id, ...entry, ...match, aside: null, file, isRepeat: false };
  });
  return {
    from,
    to,
    balanceChecked,
    withdrawals: entries.length - deposits.length,
    credits,
    totals: totalsOf(credits),
  };
}

/** Each credit is one command, so a load that is cut short can be repeated. Gives what was done. */
export async function recordStatement(
  office: OfficeClient,
  plan: BankStatementPlan,
  signal?: AbortSignal,
): Promise<BankStatementPlan> {
  const credits: PlannedCredit[] = [];
  const sentAt: number[] = [];
  for (const credit of plan.credits) {
    if (credit.isRepeat) {
      credits.push(credit);
      continue;
    }
    await pause(Math.max(0, (sentAt.at(-CREDITS_A_MINUTE) ?? 0) + MINUTE - Date.now()), null, {
      signal,
    });
    try {
      credits.push({ ...credit, isRepeat: !(await office.run('bank.record', credit)) });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      throw new Refusal(
        error.code,
        `Stopped at row ${credit.row}, after ${formatCount(sentAt.length)} new credits: ${error.message} Load the file again for the rest; nothing is recorded twice.`,
      );
    }
    sentAt.push(Date.now());
  }
  return { ...plan, credits, totals: totalsOf(credits) };
}
