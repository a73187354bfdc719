import type { Cut } from './approval-cuts.ts';
import { holderName, holdersOf, type Holder } from './approval-holders.ts';
import { eitherOf, type Step } from './chains.ts';
import { DAY, HOUR } from './dates.ts';
import type { Paise } from './money.ts';
import type { OrderLine, OrderTerms, PricedOrder } from './order.ts';
import type { Award } from './quotes/award.ts';
import { Refusal } from './refusal.ts';
import { may } from './roles.ts';
import type { Member } from './team.ts';

export const OUTCOMES = ['approved', 'rejected', 'sent-back'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Decision {
  outcome: Outcome;
  uid: string;
  name: string;
  standsInFor: string | null;
  comment: string | null;
  cuts: Cut[];
  /** How far over its budget the request went when it was decided. Absent where that was not noted. */
  overBudget?: Paise;
  at: number;
}

export const APPROVAL_STATES = {
  pending: 'Awaiting approval',
  approved: 'Approved',
  rejected: 'Rejected',
  'sent-back': 'Sent back',
  withdrawn: 'Withdrawn',
  lapsed: 'Lapsed',
  ordered: 'Ordered',
} as const;
export type ApprovalState = keyof typeof APPROVAL_STATES;

/** A checkout that waits for an approver. Its id becomes the checkout's, so it is ordered once. */
export interface ApprovalRequest {
  id: string;
  requestedAt: number;
  /** With a `payment`, its last approval orders it. */
  terms: OrderTerms;
  /** The most that such an order spends. */
  points: number;
  /** These two are as the approvers have left it. */
  orders: PricedOrder[];
  total: Paise;
  /** The total before any line was lowered. */
  asked: Paise;
  /** It is for a revision of an order, so it is never ordered, and its lines never go to a cart. */
  amends?: {
    orderId: string;
    revision: number;
    /** Earlier versions did not note these three. */
    poNumber?: string;
    totalBefore?: Paise;
    movesSite?: boolean;
  };
  /** It is for an award, whose orders may go to several sites. Its lines are not cut, nor put in a cart. */
  quote?: { id: string; award: Award; asContract: boolean };
  /** Why it needs approval. */
  reason: string;
  note: string | null;
  /** The request that was sent back, of which this is the revision. */
  follows: string | null;
  /** Fixed when it is made. */
  steps: Step[];
  /** The approvals of all steps but the last. */
  passed: Decision[];
  /** The last step's approval, or whatever ended it before that. */
  decision: Decision | null;
  /** Oldest first. `by` is null for the office's. */
  reminders: { id: string; at: number; by: string | null }[];
  /** Why its last approval could not order it. */
  notPlaced: string | null;
  /** The buyer has taken its lines back, so it can no longer be decided or ordered. */
  closed: boolean;
  closedAt: number | null;
  /** It was closed because its buyer left, or lost the role. */
  lapsed: boolean;
}

/** One step on the way to an order, for its history. */
export interface ApprovalStep {
  kind: 'requested' | Outcome;
  name: string;
  comment: string | null;
  at: number;
}

export function approvalState(
  { decision, closed, lapsed }: ApprovalRequest,
  ordered: boolean,
): ApprovalState {
  if (ordered) return 'ordered';
  if (lapsed) return 'lapsed';
  if (decision && decision.outcome !== 'approved') return decision.outcome;
  return closed ? 'withdrawn' : (decision?.outcome ?? 'pending');
}

/** Earlier versions left a request open when its buyer went. This one reads as the office now leaves it. */
export function withinTeam(request: ApprovalRequest, members: readonly Member[]): ApprovalRequest {
  const { closed, decision, amends, terms } = request;
  if (closed || (decision && (amends || decision.outcome === 'rejected'))) return request;
  const buyer = members.find(({ uid }) => uid === terms.placedBy.uid);
  return buyer && may(buyer.role, 'order') ? request : { ...request, closed: true, lapsed: true };
}

type Actor = Pick<Member, 'uid' | 'role'>;

interface Move {
  from: readonly ApprovalState[];
  /** Why this member may not make it. */
  guard(request: ApprovalRequest, actor: Actor): string | null;
  /** Why it cannot be made from any other state. */
  tooLate(request: ApprovalRequest, state: string): string;
}

const isBuyer = ({ terms }: ApprovalRequest, { uid }: Actor): boolean => terms.placedBy.uid === uid;

/** Deciding leads to the outcome, ordering to `ordered`, and closing an open one to `withdrawn`. */
const APPROVAL_MOVES = {
  decide: {
    from: ['pending'],
    guard: (request, actor) => {
      if (isBuyer(request, actor)) return 'Nobody approves their own request.';
      return may(actor.role, 'approve') ? null : 'Only an approver or an admin can decide.';
    },
    tooLate: ({ decision, lapsed }, state) => {
      if (lapsed) return 'Its buyer no longer orders for the company.';
      return decision
        ? `${decision.name} decided first. This request is ${state} already.`
        : 'The buyer has withdrawn it.';
    },
  },
  remind: {
    from: ['pending'],
    guard: (request, actor) =>
      isBuyer(request, actor) ? null : 'Only its buyer can send a reminder.',
    tooLate: (_, state) => `This request no longer waits: it is ${state}.`,
  },
  order: {
    from: ['approved'],
    guard: (request, actor) => {
      if (request.quote) return 'An award is ordered by its last approval, or made again.';
      if (request.amends) return 'This request amends an order, and is not ordered itself.';
      return isBuyer(request, actor)
        ? null
        : `Only ${request.terms.placedBy.name} can order this request.`;
    },
    tooLate: (_, state) => `This request cannot be ordered: it is ${state}.`,
  },
  close: {
    from: ['pending', 'approved', 'rejected', 'sent-back', 'withdrawn', 'lapsed'],
    guard: (request, actor) =>
      isBuyer(request, actor) ? null : 'Only its buyer can withdraw a request.',
    tooLate: () => 'This request has been ordered.',
  },
} satisfies Record<string, Move>;

/** Refuses a move that this member cannot make now. */
export function checkApprovalMove(
  name: keyof typeof APPROVAL_MOVES,
  request: ApprovalRequest,
  ordered: boolean,
  actor: Actor,
): void {
  const move: Move = APPROVAL_MOVES[name];
  const forbidden = move.guard(request, actor);
  if (forbidden) throw new Refusal('forbidden', forbidden);
  const state = approvalState(request, ordered);
  if (!move.from.includes(state))
    throw new Refusal('conflict', move.tooLate(request, APPROVAL_STATES[state].toLowerCase()));
}

/** Refuses a member who does not have the request now. `step`, from 0, is the one that they saw. */
export function requireHolder(
  request: ApprovalRequest,
  { uid, step = request.passed.length }: { uid: string; step?: number },
  members: readonly Member[],
  now: number,
): Holder {
  if (request.passed.some((each) => each.uid === uid))
    throw new Refusal('forbidden', 'You have approved one step of it, and nobody approves two.');
  if (step !== request.passed.length) {
    const first = request.passed[step]?.name;
    throw new Refusal('conflict', first ? `${first} decided first.` : 'That step is yet to come.');
  }
  const holders = holdersOf(request, members, now);
  const holder = holders.find((each) => each.uid === uid);
  if (holder) return holder;
  throw new Refusal('forbidden', `This step is for ${eitherOf(holders.map(holderName))}.`);
}

const MOST_OFFICE_REMINDERS = 30;

/** When the office next reminds: a day after anything happened. Null once it no longer does. */
export function reminderDue(request: ApprovalRequest): number | null {
  const { decision, closed, requestedAt, passed, reminders } = request;
  const sent = reminders.filter(({ by }) => by === null).length;
  if (decision || closed || sent >= MOST_OFFICE_REMINDERS) return null;
  return Math.max(requestedAt, passed.at(-1)?.at ?? 0, reminders.at(-1)?.at ?? 0) + DAY;
}

export function checkReminder({ reminders, passed }: ApprovalRequest, now: number): void {
  const since = Math.max(now - HOUR, passed.at(-1)?.at ?? 0);
  if (reminders.some(({ at }) => at > since))
    throw new Refusal('conflict', 'A reminder was sent less than an hour ago.');
}

/** The same lines in the same places, and none dearer. */
export function covers(approved: readonly PricedOrder[], orders: readonly PricedOrder[]): boolean {
  const sameLine = (was: OrderLine, now: OrderLine | undefined): boolean =>
    was.productKey === now?.productKey &&
    was.size === now.size &&
    was.quantity === now.quantity &&
    now.unitPrice <= was.unitPrice;
  return (
    approved.length === orders.length &&
    approved.every(({ lines }, index) => {
      const current = orders[index]!.lines;
      return (
        lines.length === current.length && lines.every((line, n) => sameLine(line, current[n]))
      );
    })
  );
}
