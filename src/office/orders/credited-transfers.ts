// A statement does not say which of a credit's codes is its UTR. So each code leads to the credit,
// and money recorded under any of them is drawn from one entry in the register of transfers.
import { referenceOf, type BankCredit } from '../../domain/bank/credit.ts';
import { referencesIn } from '../../domain/bank/narration.ts';
import { formatRupees, type Paise } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { transferKey } from '../../domain/registers.ts';
import {
  bankCreditPath,
  creditOfTransferPath,
  readBankCredit,
} from '../../marketplace/bank-record.ts';
import { transferPath } from '../../marketplace/money-registers.ts';
import type { Work } from '../core/work.ts';

/** Holds the id of the credit that has this code, or false where several do, as of a payer's account. */
const creditOfCodePath = (key: string): string => `Office/CreditOfCode/${key}`;

/** A cheque's number, which other payers use too. */
const isShort = (key: string): boolean => /^\d{1,7}$/.test(key);

async function reliedOn(work: Work, path: string): Promise<unknown> {
  const value = await work.read(path);
  work.relyOn(path, value);
  return value;
}

export async function listCodesOf(work: Work, credit: BankCredit): Promise<void> {
  const paths = referencesIn(credit).map((code) => creditOfCodePath(transferKey(code)!));
  await work.load(...paths);
  for (const path of paths)
    work.write({ [path]: (await reliedOn(work, path)) === null && credit.id });
}

/** The loaded credit that a payment of `amount` under this reference is, or is a part of. */
export async function creditUnder(
  work: Work,
  reference: string,
  amount: Paise,
): Promise<BankCredit | null> {
  const key = transferKey(reference);
  if (key === null) return null;
  const joined = await reliedOn(work, creditOfTransferPath(key));
  const id = joined ?? (await reliedOn(work, creditOfCodePath(key)));
  if (typeof id !== 'string') return null;
  const credit = readBankCredit(id, await work.read(bankCreditPath(id)));
  return joined === null && isShort(key) && credit?.amount !== amount ? null : credit;
}

export function checkCredited(
  credit: BankCredit,
  reference: string,
  amount: Paise,
  used = 0,
): void {
  if (used + amount <= credit.amount) return;
  const taken = used > 0 ? `, and ${formatRupees(used)} of it is recorded already` : '';
  throw new Refusal(
    'conflict',
    `The marketplace’s bank statement shows ${formatRupees(credit.amount)} under ${reference}${taken}, so it cannot pay ${formatRupees(amount)}. Check the reference and the amount.`,
  );
}

/** Makes the reference the credit's for good, and gives the one under which the register counts it. */
export async function joinCredit(
  work: Work,
  credit: BankCredit,
  reference: string,
): Promise<string> {
  const key = transferKey(reference)!;
  if ((await work.read(creditOfTransferPath(key))) === null) {
    // The credit did not take this entry when it was loaded, as the two disagree.
    if ((await work.read(transferPath(key))) !== null) return reference;
    work.write({ [creditOfTransferPath(key)]: credit.id });
  }
  return referenceOf(credit);
}
