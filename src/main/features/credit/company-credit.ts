import { chooseCredit, type CreditLine, type CreditWanted } from '../../../domain/credit.ts';
import type { PaymentMethod } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { CREDIT_LINES, readCreditLines } from '../../../marketplace/credit-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { companyIdOf } from '../../platform/sync/listeners.ts';
import type { DeskContext } from '../feature.ts';

type Desk = Pick<DeskContext, 'sync' | 'link'>;

export function companyCredit({ sync: { data, session } }: Pick<Desk, 'sync'>): CreditLine[] {
  const companyId = session.uid && companyIdOf(data, session.uid);
  return companyId ? readCreditLines(data.get(companyPath(companyId, CREDIT_LINES))) : [];
}

/** As far as this desk has heard. The office decides. */
export function creditProblem(
  desk: Desk,
  method: PaymentMethod | undefined,
  orders: readonly CreditWanted[],
): string | null {
  if (method !== 'credit') return null;
  return chooseCredit(companyCredit(desk), orders, desk.link.now()).problem;
}

export function checkCredit(...asked: Parameters<typeof creditProblem>): void {
  const problem = creditProblem(...asked);
  if (problem) throw new Refusal('unavailable', problem);
}
