// A payment run: what a company pays together, as one transfer for each payee.
import { sumOf, type Paise } from '../money.ts';
import type { BankAccount } from '../seller-account.ts';

export type PayeeParty = 'seller' | 'operations';

export const MOST_RUN_LINES = 500;

export const RUN_STATES = {
  waiting: 'Awaits approval',
  approved: 'Approved, to be paid',
  sent: 'Paid, payee to confirm',
  paid: 'Paid',
  partly: 'Paid in part',
  failed: 'Not paid',
  rejected: 'Rejected',
  cancelled: 'Cancelled',
} as const;
export type RunState = keyof typeof RUN_STATES;

export const TRANSFER_STATES = {
  due: 'Not paid yet',
  sent: 'Sent, to be confirmed',
  confirmed: 'Confirmed',
  failed: 'Failed',
  denied: 'Not received',
} as const;
export type TransferState = keyof typeof TRANSFER_STATES;

export const LINE_KINDS = {
  invoice: 'Invoice',
  advance: 'Advance',
  credit: 'Credit balance',
} as const;
export type LineKind = keyof typeof LINE_KINDS;

/** What is paid on an order, or for `credit`, taken from it. */
export interface RunItem {
  kind: LineKind;
  orderId: string;
  /** The key of the invoice. */
  invoice: string | null;
  amount: Paise;
}

export interface RunLine extends RunItem {
  /** As in "Invoice 42 on PO/26-27/0007". */
  name: string;
  sellerId: string;
  sellerName: string;
  /** The part of `amount` that is deducted. */
  tds: Paise;
  /** The value before GST that it was reckoned on. Null without TDS, and in older runs. */
  tdsBase: Paise | null;
  /** The running total that the deduction was counted in. */
  tdsAccount: string | null;
}

export interface Payee {
  /** The seller's account. Null for the marketplace. */
  accountId: string | null;
  name: string;
  bank: BankAccount;
}

export interface Transfer {
  payee: Payee;
  /** Our own reference, for the bank's narration. */
  narration: string;
  lines: RunLine[];
  state: TransferState;
  /** The bank's. */
  reference: string | null;
  /** Why it failed or was denied. */
  reason: string | null;
  /** The payments and refunds that it appended, as paths below the company's orders. */
  entries: string[];
}

export interface RunEvent {
  title: string;
  detail: string | null;
  by: string;
  at: number;
}

export interface Run {
  id: string;
  number: string;
  madeBy: { uid: string; name: string };
  at: number;
  stage: 'waiting' | 'approved' | 'rejected' | 'cancelled';
  exportedAt: number | null;
  transfers: Transfer[];
  events: RunEvent[];
}

/** A transfer as its payee sees it. */
export interface Remittance {
  id: string;
  companyId: string;
  companyName: string;
  runId: string;
  /** An index into the run's transfers. */
  transfer: number;
  reference: string;
  narration: string;
  amount: Paise;
  lines: Pick<RunLine, 'kind' | 'name' | 'amount' | 'tds'>[];
  state: TransferState;
  reason: string | null;
  at: number;
}

export function itemKey({ kind, orderId, invoice }: Omit<RunItem, 'amount'>): string {
  return `${kind} ${orderId} ${invoice ?? ''}`;
}

/** What leaves the bank. */
export function cashOf(lines: readonly Pick<RunLine, 'kind' | 'amount' | 'tds'>[]): Paise {
  return sumOf(lines, ({ kind, amount, tds }) => (kind === 'credit' ? -amount : amount - tds));
}

function isPaid({ state }: Pick<Transfer, 'state'>): boolean {
  return state === 'sent' || state === 'confirmed';
}

export function linesOfRun({ transfers }: Run): RunLine[] {
  return transfers.flatMap(({ lines }) => lines);
}

/** The lines that no other run may take. */
export function heldLines({ stage, transfers }: Run): RunLine[] {
  if (stage === 'rejected' || stage === 'cancelled') return [];
  return transfers.flatMap(({ state, lines }) => (state === 'due' ? lines : []));
}

export function runState({ stage, transfers }: Run): RunState {
  const has = (wanted: TransferState): boolean => transfers.some(({ state }) => state === wanted);
  if (stage !== 'approved' || has('due')) return stage;
  if (has('sent')) return 'sent';
  return transfers.every(isPaid) ? 'paid' : has('confirmed') ? 'partly' : 'failed';
}

export function mayBeCancelled(run: Run): boolean {
  return heldLines(run).length > 0 && !run.transfers.some(isPaid);
}
