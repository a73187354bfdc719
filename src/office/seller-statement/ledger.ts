import type { Plan } from '../../domain/seller-statement/plans.ts';
import type { Ledger, Posting } from '../../domain/seller-statement/statement.ts';
import { STATEMENT } from '../../marketplace/history.ts';
import { sellerPath } from '../../marketplace/paths.ts';
import {
  ledgerPath,
  PLANS,
  readLedger,
  readPlan,
} from '../../marketplace/seller-statement-record.ts';
import type { Work } from '../core/work.ts';
import { lockSeller } from '../parties/sellers.ts';

/** Locks the seller, and gives its ledger as this write leaves it so far. */
export async function openLedger(work: Work, sellerId: string): Promise<Ledger> {
  await lockSeller(work, sellerId);
  return readLedger(await work.readWritten(ledgerPath(sellerId)));
}

export function changeLedger(work: Work, sellerId: string, changes: Partial<Ledger>): void {
  for (const [name, value] of Object.entries(changes))
    work.write({ [ledgerPath(sellerId, name)]: value });
}

export async function planOf(work: Work, { planId }: Ledger): Promise<Plan> {
  return readPlan(planId, await work.read(`${PLANS}/${planId}`));
}

/** Adds rows to the end of a statement. Nothing else writes one. */
export async function append(
  work: Work,
  sellerId: string,
  postings: readonly Posting[],
): Promise<void> {
  const ledger = await openLedger(work, sellerId);
  let { balance, rows } = ledger;
  // Two servers' clocks may differ, and a period must be one unbroken run of rows.
  const at = Math.max(work.now, ledger.lastAt);
  for (const { id, ...posting } of postings) {
    balance += posting.amount;
    work.write({ [sellerPath(sellerId, STATEMENT, id)]: { ...posting, n: ++rows, at, balance } });
  }
  if (postings.length > 0) changeLedger(work, sellerId, { balance, rows, lastAt: at });
}
