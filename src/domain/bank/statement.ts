import type { Paise } from '../money.ts';

const MEGABYTE = 1024 * 1024;

export const BANK_STATEMENT_LIMITS = {
  bytes: 10 * MEGABYTE,
  unpackedBytes: 100 * MEGABYTE,
  rows: 50_000,
  cells: 2_000_000,
};
export const NARRATION_LENGTH = 2_000;

export interface BankEntry {
  /** Where it starts in the file. */
  row: number;
  /** `yyyy-mm-dd`. */
  date: string;
  /** Has a line break where the bank went on in another row, which may be within a word. */
  narration: string;
  /** The bank's cheque or reference column. */
  reference: string;
  /** Below zero for a withdrawal. */
  amount: Paise;
  balance: Paise | null;
}

export interface BankStatement {
  /** Oldest first. */
  entries: BankEntry[];
  /** False where the file has too few balances to check the amounts against. */
  balanceChecked: boolean;
}
