// The sheet that goes to the company's bank, and the references that its statement brings back.
import type { TableFile } from '../api/tables.ts';
import { looksLikeUtr, referencesIn } from '../bank/narration.ts';
import type { BankEntry } from '../bank/statement.ts';
import { isoDate } from '../dates.ts';
import type { MarketplaceSettings } from '../marketplace.ts';
import { formatRupees, type Paise } from '../money.ts';
import { cashOf, type Run, type Transfer } from './run.ts';

type Limits = Pick<MarketplaceSettings, 'rtgsFrom'>;

export function modeOf(amount: Paise, { rtgsFrom }: Limits): 'NEFT' | 'RTGS' {
  return amount >= Math.round(rtgsFrom * 100) ? 'RTGS' : 'NEFT';
}

/** Only the transfers that are still to be paid. */
export function bankSheet(run: Run, now: number, limits: Limits): Omit<TableFile, 'format'> {
  const text = (title: string) => ({ title, type: 'text' as const });
  return {
    title: `Payment run ${run.number.replaceAll('/', '-')}`,
    columns: [
      ...['Payment type', 'Beneficiary name', 'Account number', 'IFSC'].map(text),
      { title: 'Amount', type: 'amount' },
      { title: 'Value date', type: 'date' },
      text('Narration'),
    ],
    rows: run.transfers
      .filter(({ state }) => state === 'due')
      .map(({ payee: { bank }, lines, narration }) => {
        const cash = cashOf(lines);
        return [modeOf(cash, limits), bank.holder, bank.number, bank.ifsc, cash, now, narration];
      }),
  };
}

/** What a statement says of one transfer: its reference and day, or why it gives none. */
export type Finding = { transfer: number } & (
  { reference: string; date: string; isCertain: boolean } | { problem: string }
);

const bare = (text: string): string => text.toUpperCase().replace(/[^A-Z\d]/g, '');
const mentions = ({ narration, reference }: BankEntry, text: string): boolean =>
  bare(text) !== '' && bare(`${narration}${reference}`).includes(bare(text));

function findingFor(transfer: Transfer, entries: readonly BankEntry[]) {
  const [cash, { bank }] = [cashOf(transfer.lines), transfer.payee];
  const named = entries.filter((each) => mentions(each, transfer.narration));
  const alike = entries.filter(
    (each) =>
      each.amount === -cash && [bank.holder, bank.number].some((text) => mentions(each, text)),
  );
  const [entry, other] = named.length > 0 ? named.filter(({ amount }) => amount === -cash) : alike;
  if (!entry) {
    const problem = named[0]
      ? `Row ${named[0].row} names it, but is no withdrawal of ${formatRupees(cash)}.`
      : 'It is not in this statement.';
    return { problem };
  }
  if (other) return { problem: `Rows ${entry.row} and ${other.row} could each be it.` };
  const reference = referencesIn(entry).find((code) => looksLikeUtr(code) && code !== bank.number);
  const back = entries.find(
    (each) =>
      each.amount === cash && (named.includes(each) || (reference && mentions(each, reference))),
  );
  if (back) return { problem: `It came back in row ${back.row}. Mark it as failed.` };
  if (!reference) return { problem: `Row ${entry.row} is its withdrawal, but has no UTR.` };
  return { reference, date: entry.date, isCertain: named.length > 0 };
}

/** By our reference in the narration, or failing that by the amount and the payee. */
export function findReferences(run: Run, entries: readonly BankEntry[]): Finding[] {
  const since = entries.filter(({ date }) => date >= isoDate(run.at));
  return run.transfers.flatMap((each, transfer) =>
    each.state === 'due' ? { transfer, ...findingFor(each, since) } : [],
  );
}
