import { formatLongDate, isoMonth } from '../../domain/dates.ts';
import { feeTermsOf, percentOf } from '../../domain/seller-statement/plans.ts';
import { PARTIES, STATEMENT } from '../../marketplace/history.ts';
import { sellerPath } from '../../marketplace/paths.ts';
import { FEE_ROUND, PLANS, readPlans } from '../../marketplace/seller-statement-record.ts';
import type { Job } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { append, openLedger, planOf } from './ledger.ts';

/** Null while neither the month, a plan nor a seller has changed since the last whole round. */
async function roundDue(work: Work): Promise<{ name: string; sellers: string[] } | null> {
  const data = await work.load(FEE_ROUND, PLANS);
  const name = `${isoMonth(work.now)} ${Number(data.get(`${FEE_ROUND}/changes`))}`;
  const isFree = readPlans(data.get(PLANS)).every(({ monthly }) => monthly === 0);
  if (isFree || data.text(`${FEE_ROUND}/done`) === name) return null;
  return { name, sellers: await work.database.keys(PARTIES.seller.root) };
}

async function charge(work: Work, sellerId: string): Promise<void> {
  const plan = await planOf(work, await openLedger(work, sellerId));
  const id = `monthly~${isoMonth(work.now)}`;
  const [row, state] = [sellerPath(sellerId, STATEMENT, id), sellerPath(sellerId, 'Profile/state')];
  const data = await work.load(row, state);
  if (plan.monthly === 0 || data.get(row) !== null || data.text(state) !== 'verified') return;
  const gst = percentOf(plan.monthly, feeTermsOf(plan).gstPercent);
  const detail = `${formatLongDate(work.now).replace(/^\d+ /, '')} on the plan ${plan.name}`;
  const fee = { amount: -(plan.monthly + gst), gst: 0 - gst };
  await append(work, sellerId, [
    { id, kind: 'monthly', ...fee, detail, orderId: null, poNumber: null },
  ]);
}

export const chargeMonthlyFees: Job = async (transact) => {
  const round = await transact(roundDue);
  if (!round) return;
  for (const sellerId of round.sellers) await transact((work) => charge(work, sellerId));
  await transact(async (work) => work.write({ [`${FEE_ROUND}/done`]: round.name }));
};
