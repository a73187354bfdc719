// A change that the buyer asks for before dispatch. Only the seller's acceptance changes the order.
import type { Paise } from '../money.ts';
import type { Order, ShipTo } from '../order.ts';
import { Refusal } from '../refusal.ts';

export const AMENDMENT_STATES = {
  'with-approver': 'Awaiting approval',
  'with-seller': 'Awaiting the seller',
  accepted: 'Accepted by the seller',
  declined: 'Declined by the seller',
  rejected: 'Not approved',
  withdrawn: 'Withdrawn',
  overtaken: 'Too late',
} as const;
export type AmendmentState = keyof typeof AMENDMENT_STATES;

const OPEN = ['with-approver', 'with-seller'] as const;

// prettier-ignore
export const AMENDMENT_MOVES = {
  approve:  { from: ['with-approver'], to: 'with-seller', byBuyer: true,  event: 'approved' },
  reject:   { from: ['with-approver'], to: 'rejected',    byBuyer: true,  event: 'not approved' },
  accept:   { from: ['with-seller'],   to: 'accepted',    byBuyer: false, event: 'accepted' },
  decline:  { from: ['with-seller'],   to: 'declined',    byBuyer: false, event: 'declined' },
  withdraw: { from: OPEN,              to: 'withdrawn',   byBuyer: true,  event: 'withdrawn' },
  overtake: { from: OPEN,              to: 'overtaken',   byBuyer: false, event: 'came too late' },
} as const satisfies Record<
  string,
  { from: readonly AmendmentState[]; to: AmendmentState; byBuyer: boolean; event: string }
>;
export type AmendmentMove = keyof typeof AMENDMENT_MOVES;

/** What an amendment can change of a line. A line that is struck keeps its place, with quantity 0. */
export interface LineTerms {
  quantity: number;
  requiredBy: string | null;
}

export interface Changes {
  /** `line` is an index into the order's lines. */
  lines: (LineTerms & { line: number })[];
  /** Null leaves it. */
  shipTo: ShipTo | null;
  /** The seller declined these goods, which needed nobody's answer and changes no price. */
  bySeller?: true;
}

export interface AmendmentStep {
  move: AmendmentMove;
  note: string | null;
  at: number;
}

export interface Amendment extends Changes {
  /** Its tracking ID. */
  id: string;
  /** From 1. One that is not accepted keeps its number. */
  revision: number;
  uid: string;
  askedBy: string;
  askedAt: number;
  reason: string | null;
  /** Its request for approval, if it needed one. */
  approvalId: string | null;
  state: AmendmentState;
  steps: AmendmentStep[];
  /** Each change in words, with the old and the new value. */
  differences: string[];
  before: { total: Paise; payable: Paise };
  after: { total: Paise; payable: Paise };
}

type Amended = Pick<Order, 'amendments'>;

export function canMove(state: AmendmentState, move: AmendmentMove): boolean {
  return (AMENDMENT_MOVES[move].from as readonly AmendmentState[]).includes(state);
}

export function checkAmendmentMove({ revision, state }: Amendment, move: AmendmentMove): void {
  if (!canMove(state, move))
    throw new Refusal(
      'conflict',
      `Revision ${revision}: ${AMENDMENT_STATES[state].toLowerCase()}.`,
    );
}

/** An order has at most one. */
export function openAmendment({ amendments }: Amended): Amendment | null {
  return amendments.find(({ state }) => canMove(state, 'withdraw')) ?? null;
}

export function acceptedAmendments({ amendments }: Amended): Amendment[] {
  return amendments.filter(({ state }) => state === 'accepted');
}

/** When each revision took effect. */
export function revisionTimes(order: Amended): number[] {
  return acceptedAmendments(order).map(({ steps }) => steps.at(-1)!.at);
}

/** What was payable on placing, and after each revision. A payment may have been for any of them. */
export function payableByRevision(order: Amended & Pick<Order, 'payable'>): Paise[] {
  return [...acceptedAmendments(order).map(({ before }) => before.payable), order.payable];
}

/** What approved revisions added, which is outside the buyer's daily limit. */
export function approvedRise(order: Amended): Paise {
  return acceptedAmendments(order)
    .filter(({ approvalId }) => approvalId !== null)
    .reduce((sum, { before, after }) => sum + after.total - before.total, 0);
}

/** Names the withdrawal in the outbox. */
export function withdrawalId(amendmentId: string): string {
  return `withdraw-${amendmentId}`;
}
