import { z } from 'zod';
import { requiredText } from '../fields.ts';
import { proportion, type Paise } from '../money.ts';

const FEE_GST_PERCENT = 18;
const PERCENT = 'Enter a percentage from 0 to 50, with at most two decimals.';

export const planSchema = z.object({
  name: requiredText(60),
  /** Of a sale with its GST. */
  percent: z.number(PERCENT).min(0, PERCENT).max(50, PERCENT).multipleOf(0.01, PERCENT),
  /** Before GST. */
  monthly: z.int().min(0).max(10_00_000_00, 'A monthly fee is at most ₹10,00,000.'),
});
export type Plan = z.output<typeof planSchema> & { id: string };

/** The plan of a seller who was given no other. It is free until an operator edits it. */
export const USUAL_PLAN: Plan = { id: 'standard', name: 'Standard', percent: 0, monthly: 0 };

/** What a sale is charged, frozen at its delivery. */
export interface FeeTerms {
  plan: string;
  percent: number;
  gstPercent: number;
}

export function feeTermsOf({ name, percent }: Plan): FeeTerms {
  return { plan: name, percent, gstPercent: FEE_GST_PERCENT };
}

export function percentOf(amount: Paise, percent: number): Paise {
  return proportion(amount, Math.round(percent * 100), 10_000);
}
