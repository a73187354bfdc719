import { sumOf, type Paise } from '../money.ts';
import type { BankEntry } from './statement.ts';

export const MOST_SHARES = 200;

/** The part of a credit that pays one order. */
export interface Share {
  orderId: string;
  poNumber: string;
  amount: Paise;
}

/** Money that came into the marketplace's account. */
export interface BankCredit extends Omit<BankEntry, 'row'> {
  id: string;
  /** The UTR under which it is in the register of transfers. */
  transfer: string | null;
  shares: Share[];
  /** What operators have recorded under its UTR by other means. */
  byHand: Paise;
  /** Why it was not matched, or not all of it. */
  note: string | null;
  suggestions: Share[];
  /** Why a person set what is left aside. */
  aside: string | null;
  file: string;
}

export const BANK_CREDIT_STATES = {
  open: 'To match',
  matched: 'Matched',
  aside: 'Set aside',
} as const;
export type BankCreditState = keyof typeof BANK_CREDIT_STATES;

export function amountLeft({
  amount,
  byHand,
  shares,
}: Pick<BankCredit, 'amount' | 'byHand' | 'shares'>): Paise {
  return amount - byHand - sumOf(shares, (share) => share.amount);
}

/** What its payments are recorded under, and the register counts them under. */
export function referenceOf({ id, transfer }: Pick<BankCredit, 'id' | 'transfer'>): string {
  return transfer ?? `BANK-${id}`;
}

export function stateOf(credit: BankCredit): BankCreditState {
  if (amountLeft(credit) === 0) return 'matched';
  return credit.aside === null ? 'open' : 'aside';
}

/** `place` counts the credits of one day and amount, from 1. */
export function bankCreditId(
  { date, amount }: Pick<BankCredit, 'date' | 'amount'>,
  place: number,
): string {
  return `${date}_${amount}_${place}`;
}

export function oneLine(text: string): string {
  return text.replaceAll('\n', ' ');
}

export function describeShares(shares: readonly Share[]): string {
  return [...new Set(shares.map(({ poNumber }) => poNumber))].join(', ');
}

export interface PlannedCredit extends BankCredit {
  row: number;
  /** An earlier statement had it, and this is how it stands. */
  isRepeat: boolean;
}

/** What loading a statement does. */
export interface BankStatementPlan {
  from: string;
  to: string;
  balanceChecked: boolean;
  withdrawals: number;
  credits: PlannedCredit[];
  /** These four add up to the file's credits. */
  totals: Record<'matched' | 'left' | 'byHand' | 'repeated', Paise>;
}

export const TOTAL_LABELS: Readonly<Record<keyof BankStatementPlan['totals'], string>> = {
  matched: 'Matched to orders',
  left: 'Left for a person',
  byHand: 'Recorded by hand already',
  repeated: 'Loaded before',
};

export const UNCHECKED = 'The file has no running balance, so its amounts could not be checked.';

export function outcomeOf(credit: PlannedCredit): string {
  if (credit.isRepeat) return TOTAL_LABELS.repeated;
  const { shares, byHand, note, suggestions } = credit;
  return [
    shares.length > 0 && `Pays ${describeShares(shares)}.`,
    byHand > 0 && `${TOTAL_LABELS.byHand}.`,
    note,
    suggestions.length > 0 && `Perhaps for ${describeShares(suggestions)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
