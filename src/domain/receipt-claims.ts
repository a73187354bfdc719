// A receipt that no longer bears out an open claim withdraws it, if the receiver agrees.
import { caseProblem } from './case-terms.ts';
import { nextCaseStates, type Case } from './cases.ts';
import type { Order } from './order.ts';
import type { Receipt } from './receipt.ts';
import { Refusal } from './refusal.ts';

type Counted = Pick<Receipt, 'shipmentId' | 'items'>;

/** The open claims that hold now, and would not after this count. The older ones are kept first. */
export function claimsUndoneBy(order: Order, count: Counted): Case[] {
  const receipts = [...order.receipts, { ...count, id: '', name: '', note: null, at: Infinity }];
  const undone: Case[] = [];
  for (const [at, item] of order.cases.entries()) {
    const isOpen = item.kind === 'claim' && nextCaseStates(item).length > 0;
    if (!isOpen || item.goods?.shipmentId !== count.shipmentId) continue;
    const earlier = order.cases.slice(0, at);
    const kept = earlier.filter((each) => !undone.includes(each));
    const fails = (state: Order): boolean => caseProblem(state, item, item.requestedAt) !== null;
    if (!fails({ ...order, cases: earlier }) && fails({ ...order, receipts, cases: kept }))
      undone.push(item);
  }
  return undone;
}

/** Refuses a count that would undo a claim which the receiver was not warned of. */
export function claimsToWithdraw(order: Order, count: Counted, agreed: readonly string[]): Case[] {
  const undone = claimsUndoneBy(order, count);
  const unseen = undone.find(({ id }) => !agreed.includes(id));
  if (unseen) {
    throw new Refusal(
      'conflict',
      `This count does not bear out the open claim ${unseen.id}. Record it again on the order’s page to withdraw that claim.`,
    );
  }
  return undone;
}
