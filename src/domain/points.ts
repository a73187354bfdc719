import type { Paise } from './money.ts';
import { PAYMENTS, POINTS } from './policy.ts';

export const POINT_REASONS = {
  spent: 'Used at checkout',
  earned: 'Earned on delivery',
  returned: 'Given back',
  adjusted: 'Adjusted for refunded goods',
} as const;

export interface PointEntry {
  id: string;
  kind: keyof typeof POINT_REASONS;
  /** Negative when the balance falls. */
  points: number;
  at: number;
  order: { id: string; poNumber: string } | null;
  /** Set aside for an order that is still on this computer. */
  unsent: boolean;
}

export interface PointsLedger {
  /** Below zero when points were taken back after being spent. Later ones make that up first. */
  balance: number;
  /** What the orders under way will earn when they are delivered. */
  expected: number;
  /** One page, newest first. */
  entries: PointEntry[];
  page: number;
  pageCount: number;
}

/** Points pay all of a total, or leave enough for UPI or a card to take. */
export function mostPointsFor(total: Paise): number {
  const covered = total % POINTS.paisePerPoint === 0 ? total : total - PAYMENTS.smallest;
  return Math.max(0, Math.floor(covered / POINTS.paisePerPoint));
}

/** Points that paid for the goods and points that they earned are never netted: each has its row. */
export function pointChangesOnRefund(
  givenBack: number,
  changeInEarned: number,
): Pick<PointEntry, 'kind' | 'points'>[] {
  return [
    { kind: 'returned', points: givenBack },
    { kind: changeInEarned > 0 ? 'earned' : 'adjusted', points: changeInEarned },
  ];
}
