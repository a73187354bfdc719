import { z } from 'zod';
import type { BankCredit } from '../domain/bank/credit.ts';
import { BANK_CREDITS } from './history.ts';
import { OPERATIONS } from './paths.ts';
import { maybe } from './schemas.ts';

export const BANK_CREDITS_PATH = `${OPERATIONS}/${BANK_CREDITS}`;
/** The orders that wait for a transfer, so that matching need not read all others. */
export const AWAITED = `${OPERATIONS}/Awaited`;

export const bankCreditPath = (id: string): string => `${BANK_CREDITS_PATH}/${id}`;
/** Holds the id of the credit that is this transfer. */
export const creditOfTransferPath = (key: string): string =>
  `${OPERATIONS}/CreditOfTransfer/${key}`;

const share = z.object({ orderId: z.string(), poNumber: z.string(), amount: z.number() });

export const awaitedRecord = share.extend({
  companyId: z.string(),
  checkoutId: z.string(),
  /** The buyer's. */
  reference: maybe(z.string()),
});
export type Awaited = z.output<typeof awaitedRecord>;

/** A list comes back as an array or by number, and an empty one not at all. */
const shareList = z.preprocess((list) => Object.values(list ?? {}), z.array(share));

const creditRecord = z.object({
  date: z.string(),
  amount: z.number(),
  narration: z.string(),
  reference: z.string(),
  balance: maybe(z.number()),
  transfer: maybe(z.string()),
  shares: shareList,
  byHand: z.number(),
  note: maybe(z.string()),
  suggestions: shareList,
  aside: maybe(z.string()),
  file: z.string(),
});

export function readBankCredit(id: string, value: unknown): BankCredit | null {
  const record = creditRecord.safeParse(value).data;
  return record ? { id, ...record } : null;
}
