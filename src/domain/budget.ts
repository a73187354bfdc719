import { z } from 'zod';
import { approvedRise } from './amendments/amendment.ts';
import { financialYearOf, istMidnight, istParts } from './dates.ts';
import { keyOf, requiredText } from './fields.ts';
import type { Paise } from './money.ts';
import type { Order } from './order.ts';
import { refundedValue } from './settlement.ts';

export const PERIODS = { month: 'month', quarter: 'quarter', year: 'financial year' } as const;
export type Period = keyof typeof PERIODS;

export const budgetSchema = z.object({
  costCentre: requiredText(80),
  period: keyOf(PERIODS),
  /** For each period. Null lists the cost centre without a cap. */
  amount: z.int().min(0).nullable(),
});
export type Budget = z.infer<typeof budgetSchema>;

export interface BudgetUse extends Budget {
  /** The current period, from its first moment to the next one's. */
  from: number;
  until: number;
  used: Paise;
  /** Negative once overspent. */
  left: Paise | null;
}

/** Cost centres are typed by hand, so case and spacing do not tell them apart. */
export function costCentreId(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

export function periodAround(period: Period, time: number): { from: number; until: number } {
  const { year, month } = istParts(time);
  const [startYear, startMonth, months] = {
    month: [year, month, 1] as const,
    quarter: [year, month - ((month - 1) % 3), 3] as const,
    year: [financialYearOf(time), 4, 12] as const,
  }[period];
  return {
    from: istMidnight(startYear, startMonth, 1),
    until: istMidnight(startYear, startMonth + months, 1),
  };
}

/** What an order takes from its budget: its value with GST, less the goods that were refunded. */
export function budgetTakenBy(order: Order): Paise {
  if (order.status === 'Cancelled' || (order.unsent && order.unsent.state !== 'waiting')) return 0;
  return order.totals.total - refundedValue(order);
}

/** What an order that needed no approval takes from its buyer's limit for the day. */
export function limitTakenBy(order: Order): Paise {
  return Math.max(0, budgetTakenBy(order) - approvedRise(order));
}

export function budgetWith(budget: Budget, used: Paise, now: number): BudgetUse {
  return {
    ...budget,
    ...periodAround(budget.period, now),
    used,
    left: budget.amount === null ? null : budget.amount - used,
  };
}

export function budgetNamed(budgets: readonly Budget[], costCentre: string | null): Budget | null {
  const id = costCentreId(costCentre ?? '');
  return budgets.find((budget) => costCentreId(budget.costCentre) === id) ?? null;
}

/** How far an order of this total would take the budget over. */
export function overBudget(budget: BudgetUse | null, total: Paise): Paise {
  return Math.max(0, total - (budget?.left ?? Infinity));
}
