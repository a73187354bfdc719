// Credit that a seller or the marketplace grants a company, and what orders take of it.
import { isoDate } from './dates.ts';
import { formatDay } from './delivery-dates.ts';
import { agreedDay, daysOverdue, dueDaysOf, type MsmedPeriods } from './invoices/due.ts';
import { openInvoices } from './invoices/ledger.ts';
import { countOf, formatRupees, sumOf, type Paise } from './money.ts';
import type { Order, OrderCredit } from './order.ts';
import type { MethodOption } from './payment-limits.ts';
import { sellerName, type Seller } from './product.ts';
import { receiptOf } from './receipt.ts';
import { balanceDue, isDelivered } from './settlement.ts';

export const CREDIT_LIMITS = { limit: 1_000_00_00_000_00, days: 365, grantsADay: 500 } as const;

export const NO_CREDIT = 'Nobody has granted your company credit.';

export interface CreditTerms {
  limit: Paise;
  /** From an invoice's date. */
  days: number;
  /** It stops while an invoice is more than so many days overdue. Null means never. */
  stopAfter: number | null;
}

export interface CreditUse {
  used: Paise;
  /** The part of `used` that is invoiced and not in dispute, by the `yyyy-mm-dd` on which it is due. */
  dues: Record<string, Paise>;
}

export interface CreditLine extends CreditTerms, CreditUse {
  /** Names it among its grantor's: the company's id, or the GSTIN that it was granted to. */
  id: string;
  /** Null for the marketplace's. */
  seller: Seller | null;
  buyer: string;
  /** It takes no more orders. What it has been used for stays due. */
  ended: boolean;
}

/** One seller's order, to be placed. */
export interface CreditWanted {
  seller: Seller;
  payable: Paise;
}

export const CREDIT_STATES = {
  open: 'Open',
  full: 'Used up',
  stopped: 'Stopped: overdue',
  ended: 'Ended',
} as const;
export type CreditState = keyof typeof CREDIT_STATES;

export function grantorName({ seller }: Pick<CreditLine, 'seller'>): string {
  return seller ? sellerName(seller) : 'the marketplace';
}

export function overdueOn({ dues }: CreditUse, now: number): { amount: Paise; days: number } {
  const late = Object.keys(dues).filter((day) => day < isoDate(now));
  return {
    amount: sumOf(late, (day) => dues[day]!),
    days: Math.max(0, ...late.map((day) => daysOverdue(day, now))),
  };
}

export function creditStateOf(line: CreditLine, now: number): CreditState {
  if (line.ended) return 'ended';
  if (overdueOn(line, now).days > (line.stopAfter ?? Infinity)) return 'stopped';
  return line.used < line.limit ? 'open' : 'full';
}

export function availableOn(line: CreditLine, now: number): Paise {
  return creditStateOf(line, now) === 'open' ? line.limit - line.used : 0;
}

/** Why the line cannot take this much more, or null. */
export function lineProblem(line: CreditLine, amount: Paise, now: number): string | null {
  const [state, from] = [creditStateOf(line, now), `Credit from ${grantorName(line)}`];
  if (state === 'ended') return `${from} has ended.`;
  if (state === 'stopped') {
    const { amount: late, days } = overdueOn(line, now);
    return `${from} is stopped: ${formatRupees(late)} is overdue, by up to ${countOf(days, 'day')}.`;
  }
  const left = availableOn(line, now);
  return amount <= left
    ? null
    : `${from} has ${formatRupees(left)} left of ${formatRupees(line.limit)}, and ${formatRupees(amount)} is needed.`;
}

export type CreditChoice =
  /** For each order its line, or null where points pay all of it. */
  { problem: null; lines: (CreditLine | null)[] } | { problem: string };

/** An order goes whole on its seller's credit, or else on the marketplace's. */
export function chooseCredit(
  granted: readonly CreditLine[],
  orders: readonly CreditWanted[],
  now: number,
): CreditChoice {
  const taken = new Map<CreditLine, Paise>();
  const lines: (CreditLine | null)[] = [];
  for (const { seller, payable } of orders) {
    const offered = [seller.id, undefined].flatMap(
      (id) => granted.find((line) => line.seller?.id === id) ?? [],
    );
    const needed = (line: CreditLine): Paise => (taken.get(line) ?? 0) + payable;
    const problems = offered.map((line) => lineProblem(line, needed(line), now));
    const line = offered[problems.indexOf(null)] ?? null;
    if (!line && payable > 0) {
      const none = `Neither ${sellerName(seller)} nor the marketplace has granted your company credit.`;
      return { problem: problems.join(' ') || (granted.length > 0 ? none : NO_CREDIT) };
    }
    if (line) taken.set(line, needed(line));
    lines.push(line);
  }
  return { problem: null, lines };
}

export function withCredit(
  methods: readonly MethodOption[],
  problem: string | null,
): MethodOption[] {
  return methods.map((option) => (option.method === 'credit' ? { ...option, problem } : option));
}

export function orderCreditOf({ seller, days }: CreditLine): OrderCredit {
  return { by: seller ? 'seller' : 'marketplace', days };
}

/** `30 days from the invoice, granted by the seller`. */
export function describeCredit({ by, days }: OrderCredit): string {
  return `${countOf(days, 'day')} from the invoice, granted by the ${by}`;
}

/**
 * Only confirmed money frees credit. Goods that have arrived fall due even if nobody counts them, or
 * a buyer could put that off for ever.
 */
export function creditUseOf(order: Order): CreditUse {
  if (order.status === 'Cancelled') return { used: 0, dues: {} };
  const confirmed = { ...order, payments: order.payments.filter((each) => !each.unconfirmed) };
  const dues: CreditUse['dues'] = {};
  for (const invoice of openInvoices(confirmed).invoices) {
    const owed = invoice.outstanding - invoice.disputed;
    const hasArrived = invoice.shipments.every(
      (shipment) => isDelivered(shipment) || receiptOf(order, shipment.id),
    );
    const day = agreedDay(order, invoice);
    if (owed > 0 && hasArrived) dues[day] = (dues[day] ?? 0) + owed;
  }
  return { used: Math.max(0, balanceDue(confirmed)), dues };
}

/** `On credit, due 12 Feb 2026`, once something is invoiced. */
export function creditStatus(order: Order, periods: MsmedPeriods): string {
  const [first] = openInvoices(order)
    .invoices.filter(({ outstanding }) => outstanding > 0)
    .map((invoice) => dueDaysOf(order, invoice, periods).due)
    .sort();
  return first ? `On credit, due ${formatDay(first)}` : 'On credit';
}
