// Who takes which step of a return or a claim. An operator may take any, also for a seller.
import { isLastPickup } from './case-moves.ts';
import { caseProblem } from './case-terms.ts';
import {
  endedInRefusal,
  nextCaseStates,
  type Case,
  type CaseKind,
  type CaseState,
} from './cases.ts';
import { DAY, formatDateTime } from './dates.ts';
import type { Order } from './order.ts';
import { RETURNS } from './policy.ts';

export type Answerer = 'seller' | 'operator';

/** The marketplace holds the money, so `Refunded` is nowhere here. It also verifies a claim first. */
const SELLER_STEPS: Record<CaseKind, Partial<Record<CaseState, readonly CaseState[]>>> = {
  return: {
    Requested: ['Approved', 'Rejected'],
    Approved: ['PickedUp', 'PickupFailed'],
    PickupFailed: ['PickedUp', 'PickupFailed', 'Cancelled'],
    PickedUp: ['Inspected', 'SentBack'],
    Inspected: ['Replaced'],
  },
  claim: { Verified: ['SellerConfirmed', 'Rejected'] },
};

/** A second charge is between the buyer and the marketplace. */
export function concernsSeller({ reason }: Pick<Case, 'reason'>): boolean {
  return reason !== 'duplicate-charge';
}

function wasAppealed({ steps }: Case): boolean {
  return steps.some(({ state }) => state === 'Appealed');
}

/** Whether this step ends the case against the buyer. */
export function refuses(item: Case, state: CaseState): boolean {
  return endedInRefusal({ state }) || (state === 'PickupFailed' && isLastPickup(item));
}

/** The steps that are open to this party now, the usual one first. */
export function stepsOf(by: Answerer, item: Case): readonly CaseState[] {
  if (by === 'operator') return nextCaseStates(item);
  if (!concernsSeller(item)) return [];
  return (SELLER_STEPS[item.kind][item.state] ?? []).filter(
    (state) =>
      (state !== 'Replaced' || item.wantsReplacement) &&
      !(refuses(item, state) && wasAppealed(item)),
  );
}

/** Names a buyer's appeal in the outbox. */
export function appealId(caseId: string): string {
  return `appeal-${caseId}`;
}

/** Why the buyer cannot take this case to the operators now, or null. */
export function appealProblem(order: Order, item: Case, now: number): string | null {
  const last = item.steps.at(-1);
  if (wasAppealed(item)) return `${item.id} has been taken to the marketplace already.`;
  if (!last?.bySeller || !endedInRefusal(item)) return `The seller has not refused ${item.id}.`;
  const deadline = last.at + RETURNS.appealDays * DAY;
  if (now > deadline) return `This had to be asked for by ${formatDateTime(deadline)}.`;
  // A refusal frees the goods, which another request may have taken since.
  const cases = order.cases.filter(({ id }) => id !== item.id);
  return caseProblem({ ...order, cases }, item, item.requestedAt)?.message ?? null;
}
