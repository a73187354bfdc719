// Tax deducted at source on purchases of goods. A seller is a PAN, over all its GSTINs.
import { z } from 'zod';
import { financialYearOf } from '../dates.ts';
import type { TaxSplit } from '../gst.ts';
import { isPan, panOfGstin, tidyCode } from '../identifiers.ts';
import { countedAt, invoicesOf } from '../invoices/invoices.ts';
import { openInvoices } from '../invoices/ledger.ts';
import { movementsOf } from '../invoices/movements.ts';
import { proportion, sumOf, type Paise } from '../money.ts';
import type { Order } from '../order.ts';

const MOST_ELSEWHERE = 2_000;

export const elsewhereSchema = z.object({
  pan: z.string().transform(tidyCode).refine(isPan, 'A PAN is like AAPFU0939F.'),
  /** In which the financial year starts. */
  year: z.int().min(2000).max(2999),
  /** Before GST. */
  amount: z.int().min(0),
});

export const tdsSettingsSchema = z.object({
  isOn: z.boolean(),
  /** In percent. */
  rate: z.number().min(0.001, 'Enter a rate above 0.').max(20, 'The rate is at most 20%.'),
  threshold: z.int().min(0),
  elsewhere: z
    .array(elsewhereSchema)
    .max(MOST_ELSEWHERE)
    .refine(
      (all) => new Set(all.map(tdsAccountOf)).size === all.length,
      'A PAN is listed twice for one year.',
    ),
});
export type TdsSettings = z.output<typeof tdsSettingsSchema>;

export const USUAL_TDS: TdsSettings = {
  isOn: false,
  rate: 0.1,
  threshold: 50_00_000_00,
  elsewhere: [],
};

/** Names the running total of one seller in one financial year. */
function tdsAccountOf({ pan, year }: { pan: string; year: number }): string {
  return `${pan}-${year}`;
}

export interface Purchase {
  /** The key of the invoice. Null for an advance. */
  invoice: string | null;
  account: string;
  /** An invoice's is before GST, with its notes. */
  value: Paise;
  at: number;
}

const beforeGst = (lines: readonly TaxSplit[]): Paise =>
  sumOf(lines, ({ taxable, unsplit }) => taxable + unsplit);

/** None where the seller has no PAN. */
function purchase(order: Order, invoice: string | null, value: Paise, at: number): Purchase[] {
  const pan = order.seller.gstin && panOfGstin(order.seller.gstin);
  if (!pan || value === 0) return [];
  return [{ invoice, value, at, account: tdsAccountOf({ pan, year: financialYearOf(at) }) }];
}

export function invoicedPurchases(order: Order): Purchase[] {
  if (order.shipments.length + order.taxDocuments.length === 0) return [];
  return invoicesOf(order).flatMap(({ key, document, billed }) =>
    purchase(order, key, beforeGst([...billed.values()]), countedAt(order, document)),
  );
}

/** The tax is due on the invoice or on payment, whichever is first. A payment shows no GST apart. */
export function advancePurchase(order: Order, amount: Paise, at: number): Purchase[] {
  const toCome = sumOf(movementsOf(order).toCome, (line) => line.total);
  return purchase(order, null, Math.min(amount, toCome), at);
}

/** What the order adds to its seller's running totals. */
export function purchasesOf(order: Order): Purchase[] {
  const last = order.payments.findLast(({ run }) => run);
  const ahead = last ? advancePurchase(order, openInvoices(order).advance, last.at) : [];
  return [...invoicedPurchases(order), ...ahead];
}

export interface RunningTotal {
  /** All that is invoiced or advanced here, this purchase included. */
  bought: Paise;
  /** The part of it that tax has been deducted on. */
  taxed: Paise;
}

/** `base` is the part of the purchase that lies beyond the threshold and has not been taxed. */
export function deductionOn(
  { account, value }: Pick<Purchase, 'account' | 'value'>,
  { bought, taxed }: RunningTotal,
  { rate, threshold, elsewhere }: TdsSettings,
): { base: Paise; tds: Paise } {
  const outside = elsewhere.find((each) => tdsAccountOf(each) === account)?.amount ?? 0;
  const base = Math.max(0, Math.min(value, Math.max(bought, value) + outside - threshold - taxed));
  return { base, tds: proportion(base, Math.round(rate * 1000), 100_000) };
}
