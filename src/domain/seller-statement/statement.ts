// What the marketplace and a seller owe each other. A positive amount is owed to the seller.
import type { Paise } from '../money.ts';

export const STATEMENT_KINDS = {
  sale: 'Sale',
  refund: 'Refund',
  adjustment: 'Invoice adjustment',
  direct: 'Paid to you by the buyer',
  tds: 'TDS',
  fee: 'Fee on sale',
  feeBack: 'Fee given back',
  monthly: 'Monthly fee',
  payout: 'Payout',
} as const;
export type StatementKind = keyof typeof STATEMENT_KINDS;

/** A later note can change such a row, and a payment can be withdrawn. */
export const RESTATED: readonly StatementKind[] = ['adjustment', 'direct', 'tds'];

/** A row before it has its place in a statement. */
export interface Posting {
  /** Follows from what the row is for, so that nothing is posted twice. */
  id: string;
  kind: StatementKind;
  /** With GST. */
  amount: Paise;
  /** The part of `amount` that is GST. Null where it is unknown, and on a payout. */
  gst: Paise | null;
  detail: string;
  orderId: string | null;
  poNumber: string | null;
}

/** What takes a statement from the rows `before` to those `now`, since no row is ever edited. */
export function restatements(
  before: readonly Posting[],
  now: readonly Posting[],
  turn: number,
): Posting[] {
  const amountIn = (rows: readonly Posting[], id: string): Paise =>
    rows.find((row) => row.id === id)?.amount ?? 0;
  const latest = new Map([...before, ...now].map((row) => [row.id, row]));
  return [...latest]
    .map(([id, row]) => ({
      ...row,
      id: `${id}~${turn}`,
      amount: amountIn(now, id) - amountIn(before, id),
    }))
    .filter(({ amount }) => amount !== 0);
}

export interface StatementEntry extends Posting {
  /** Counts the seller's rows from 1. */
  n: number;
  at: number;
  /** After this row. */
  balance: Paise;
}

/** Where a seller's statement stands. */
export interface Ledger {
  balance: Paise;
  /** The part of the balance for which buyers have not paid the marketplace yet. */
  withheld: Paise;
  rows: number;
  lastAt: number;
  payouts: number;
  /** When the account was first verified. Earlier deliveries were settled some other way. */
  since: number;
  planId: string;
}

export function payableOf({ balance, withheld }: Pick<Ledger, 'balance' | 'withheld'>): Paise {
  return Math.max(0, balance - withheld);
}
