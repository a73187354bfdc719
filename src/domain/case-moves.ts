// The guards on the states of `cases.ts`. `case-parties.ts` says who takes each step.
import { caseProblem } from './case-terms.ts';
import { CASE_STATES, isShortage, nextCaseStates, type Case, type CaseState } from './cases.ts';
import type { Order } from './order.ts';
import { RETURNS } from './policy.ts';
import { Refusal } from './refusal.ts';

type Guard = (order: Order, item: Case) => string | null;

/** A request from before the office was never added up, and an old receipt withdrew no claim. */
const requestHolds: Guard = (order, item) => {
  if (!item.goods) return null;
  const earlier = order.cases.slice(0, order.cases.indexOf(item));
  const problem = caseProblem({ ...order, cases: earlier }, item, item.requestedAt);
  return problem ? `${item.id} can only be rejected. ${problem.message}` : null;
};

/** Closing an order refunds the whole of a shipment that is not marked delivered, these goods too. */
const deliveryIsRecorded: Guard = (order, item) => {
  const at = order.shipments.findIndex(({ id }) => id === item.goods?.shipmentId);
  return order.shipments[at]?.deliveredAt === null
    ? `Shipment ${at + 1} is not marked delivered. Record its delivery first.`
    : null;
};

const GUARDS: Partial<Record<CaseState, Guard>> = {
  Approved: requestHolds,
  Verified: requestHolds,
  // Missing goods may turn up until the refund.
  Refunded: (order, item) =>
    (isShortage(item) ? requestHolds(order, item) : null) ?? deliveryIsRecorded(order, item),
  Replaced: deliveryIsRecorded,
};

export function caseIn(order: Order, id: string): Case {
  const found = order.cases.find((each) => each.id === id);
  if (!found) throw new Refusal('not-found', `${order.poNumber} has no return or claim ${id}.`);
  return found;
}

/** A return that is approved again, on appeal, has all its attempts again. */
export function isLastPickup({ steps }: Case): boolean {
  const attempts = steps.slice(steps.findLastIndex(({ state }) => state === 'Approved') + 1);
  const failed = attempts.filter(({ state }) => state === 'PickupFailed').length;
  return failed + 1 >= RETURNS.pickupAttempts;
}

/** Refuses a step that cannot be taken. The last pickup that fails cancels a return. */
export function caseStateAfter(order: Order, item: Case, wanted: CaseState): CaseState {
  const state = wanted === 'PickupFailed' && isLastPickup(item) ? 'Cancelled' : wanted;
  const problem = nextCaseStates(item).includes(state)
    ? GUARDS[state]?.(order, item)
    : `${item.id} stands at “${CASE_STATES[item.state]}”, from which “${CASE_STATES[wanted]}” cannot follow.`;
  if (problem) throw new Refusal('conflict', problem);
  return state;
}
