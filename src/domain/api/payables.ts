import { z } from 'zod';
import { keyOf } from '../fields.ts';
import type { TaxSplit } from '../gst.ts';
import type { TaxDocument } from '../invoices/document.ts';
import type { LedgerRow } from '../invoices/ledger.ts';
import type { MatchState } from '../invoices/match.ts';
import { SIDES } from '../invoices/sides.ts';
import type { Paise } from '../money.ts';
import type { OrderCredit } from '../order.ts';
import type { Paged } from '../tables.ts';
import type { BridgeFile } from './app.ts';
import { call } from './call.ts';
import { dayRangeSchema, tableQuerySchema } from './tables.ts';

type Stated = Pick<
  TaxDocument,
  | 'kind'
  | 'number'
  | 'date'
  | 'sellerGstin'
  | 'buyerGstin'
  | 'source'
  | 'signature'
  | 'irn'
  | 'roundOff'
>;

/** An invoice or a note, as far as it concerns one order. A credit note's figures are positive. */
export interface InvoiceRow extends Stated, TaxSplit {
  id: string;
  orderId: string;
  poNumber: string;
  /** The seller to a company, and the company to a seller. */
  partyId: string;
  party: string;
  /** Its own `documentKey`, and its invoice's. */
  key: string;
  invoice: string;
  /** When it counts: see `countedAt`. */
  at: number;
  /** These are of an invoice together with its notes. A note has null or 0. */
  state: MatchState | null;
  disputed: Paise;
  outstanding: Paise;
  payable: Paise;
  /** As `DueDays`. */
  due: string | null;
  msmed: string | null;
  udyam: 'micro' | 'small' | null;
  creditBy: OrderCredit['by'] | null;
}

export interface AccountEntry extends LedgerRow {
  orderId: string;
  poNumber: string;
}

export const INVOICE_VIEWS = {
  all: 'All',
  disputed: 'Disputed',
  uncounted: 'Awaits receipt',
  unpaid: 'Unpaid',
  overdue: 'Overdue',
  notes: 'Notes',
} as const;
export type InvoiceView = keyof typeof INVOICE_VIEWS;

export interface InvoiceList extends Paged<InvoiceRow> {
  counts: Record<InvoiceView, number>;
  /** By the marketplace's clock, `yyyy-mm-dd`. */
  today: string;
}

/** By the days since an invoice was due, up to and with `days`. */
export const AGES = [
  { title: 'Not due', days: 0 },
  { title: '1–30 days', days: 30 },
  { title: '31–60 days', days: 60 },
  { title: '61–90 days', days: 90 },
  { title: 'Over 90 days', days: Infinity },
] as const;

export interface Account extends Pick<InvoiceRow, 'partyId' | 'party'> {
  /** What is outstanding, by `AGES`. */
  ages: Paise[];
  /** Paid for goods that are not invoiced, or paid too much. */
  advance: Paise;
  /** The ages less the advance. */
  balance: Paise;
  disputed: Paise;
  /** Set while an invoice of a micro or small seller is unpaid, with the first of the Act's days. */
  udyam: InvoiceRow['udyam'];
  msmed: string | null;
}

export type StatementRow = AccountEntry & { balance: Paise };

export interface PeriodTotals {
  opening: Paise;
  /** What raised the balance, and what lowered it. */
  raised: Paise;
  lowered: Paise;
  closing: Paise;
}

export type AccountStatement = Paged<StatementRow> & PeriodTotals & { party: string };

const side = { as: z.enum(SIDES).default('buyer') };
const periodSchema = dayRangeSchema.extend({ ...side, partyId: z.string() });
export type AccountPeriod = z.output<typeof periodSchema>;

const invoiceQuerySchema = tableQuerySchema.extend({
  ...side,
  ...dayRangeSchema.shape,
  show: keyOf(INVOICE_VIEWS).default('all'),
  partyId: z.string().optional(),
});
export type InvoiceQuery = z.output<typeof invoiceQuerySchema>;

const TOPICS = ['orders', 'selling', 'history', 'settings'] as const;

export const payableCalls = {
  'invoices.list': call(invoiceQuerySchema, ...TOPICS).returns<InvoiceList>(),
  // These three refuse while older orders are being fetched, when balances would be wrong.
  'payables.accounts': call(z.object(side), ...TOPICS).returns<{
    accounts: Account[];
    today: string;
  }>(),
  /** Null for a party without a ledger row. */
  'payables.statement': call(
    tableQuerySchema.extend(periodSchema.shape),
    ...TOPICS,
  ).returns<AccountStatement | null>(),
  'payables.export': call(
    periodSchema.extend({ format: z.enum(['xlsx', 'pdf']) }),
  ).returns<BridgeFile>(),
};
