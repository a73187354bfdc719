// Returns and refund claims: what a buyer asks for, and the steps by which the marketplace answers.
import type { Evidence } from './evidence.ts';
import { sumOf } from './money.ts';

export const RETURN_REASONS = {
  damaged: 'Arrived damaged',
  defective: 'Defective',
  'wrong-item': 'Wrong item sent',
  'not-as-described': 'Not as described',
  'not-needed': 'No longer needed',
} as const;
export type ReturnReason = keyof typeof RETURN_REASONS;

/** These need proof, and have the shorter window. */
export const DAMAGE_REASONS: readonly ReturnReason[] = ['damaged', 'defective'];

export const CLAIM_REASONS = {
  damaged: 'Damaged goods',
  incorrect: 'Incorrect goods',
  short: 'Short delivery',
  'not-delivered': 'Goods not delivered',
  'duplicate-charge': 'Charged twice',
} as const;
export type ClaimReason = keyof typeof CLAIM_REASONS;

/** Of a claim that a seller's credit note raises for pieces that nobody found fault with. */
export const SELLER_REASONS = { credited: 'Credited by the seller' } as const;

/** These are about delivered goods, and need proof. A shortage has none to show; the rest are about a payment. */
export const GOODS_CLAIMS: readonly ClaimReason[] = ['damaged', 'incorrect'];

export const CASE_STATES = {
  Requested: 'Requested',
  Approved: 'Approved',
  PickupFailed: 'Pickup attempt failed',
  PickedUp: 'Picked up',
  Inspected: 'Passed inspection',
  Verified: 'Verified',
  SellerConfirmed: 'Confirmed by the seller',
  Refunded: 'Refunded',
  Replaced: 'Replacement sent',
  Rejected: 'Rejected',
  SentBack: 'Failed inspection, sent back',
  Cancelled: 'Cancelled after failed pickups',
  Withdrawn: 'Withdrawn',
  Appealed: 'Taken to the marketplace',
} as const;
export type CaseState = keyof typeof CASE_STATES;

export const CASE_NAMES = { return: 'Return', claim: 'Refund claim' } as const;
export const SELLER_CREDIT = 'Seller’s credit';
export type CaseKind = keyof typeof CASE_NAMES;

const NEXT_STATES: Record<CaseKind, Partial<Record<CaseState, readonly CaseState[]>>> = {
  return: {
    Requested: ['Approved', 'Rejected'],
    Approved: ['PickedUp', 'PickupFailed'],
    PickupFailed: ['PickedUp', 'PickupFailed', 'Cancelled'],
    PickedUp: ['Inspected', 'SentBack'],
    Inspected: ['Refunded', 'Replaced'],
    Appealed: ['Approved', 'Refunded', 'Rejected'],
  },
  claim: {
    Requested: ['Verified', 'Rejected'],
    Verified: ['SellerConfirmed', 'Rejected'],
    SellerConfirmed: ['Refunded', 'Rejected'],
    Appealed: ['Refunded', 'Rejected'],
  },
};

/** Some of one line, out of one shipment. */
export interface Goods {
  shipmentId: string;
  line: number;
  quantity: number;
}

export interface CaseStep {
  id: string;
  state: CaseState;
  at: number;
  note: string | null;
  /** Set where the seller took it, and not an operator. */
  bySeller?: boolean;
}

export interface Case {
  /** The tracking ID. */
  id: string;
  kind: CaseKind;
  reason: ReturnReason | ClaimReason | keyof typeof SELLER_REASONS;
  /** Null on a claim about a payment. */
  goods: Goods | null;
  wantsReplacement: boolean;
  comment: string | null;
  evidence: Evidence[];
  /** The UPI ID or bank account for the refund of cash. */
  refundTo: string | null;
  /** The seller raised it, with a credit note. */
  bySeller?: boolean;
  requestedAt: number;
  state: CaseState;
  /** What followed the request, oldest first. */
  steps: CaseStep[];
  /** The Return Authorization number, from approval on. */
  raNumber: string | null;
}

/** The usual one comes first. Empty once the case is closed. */
export function nextCaseStates({
  kind,
  state,
}: Pick<Case, 'kind' | 'state'>): readonly CaseState[] {
  return NEXT_STATES[kind][state] ?? [];
}

/** Closed with nothing granted, by whichever side. */
export function endedInRefusal({ state }: Pick<Case, 'state'>): boolean {
  return ['Rejected', 'SentBack', 'Cancelled', 'Withdrawn'].includes(state);
}

export function isShortage({ reason }: Pick<Case, 'reason'>): boolean {
  return reason === 'short';
}

/** The seller named no fault, so these pieces stand for any that a later count finds. */
export function isCredited({ reason }: Pick<Case, 'reason'>): boolean {
  return reason === 'credited';
}

/** How many of a shipment's line these cases name. */
export function quantityIn(cases: readonly Case[], shipmentId: string, line: number): number {
  return sumOf(cases, ({ goods }) =>
    goods?.shipmentId === shipmentId && goods.line === line ? goods.quantity : 0,
  );
}

/** Nobody claimed what a seller's credit note raised. */
export function caseName({ kind, id, bySeller }: Pick<Case, 'kind' | 'id' | 'bySeller'>): string {
  return `${bySeller ? SELLER_CREDIT : CASE_NAMES[kind]} ${id}`;
}

export function reasonLabel({ kind, reason }: Pick<Case, 'kind' | 'reason'>): string {
  const labels: Record<string, string> =
    kind === 'return' ? RETURN_REASONS : { ...CLAIM_REASONS, ...SELLER_REASONS };
  return labels[reason] ?? reason;
}
