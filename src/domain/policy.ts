// The marketplace's terms. The code enforces these figures and the policy pages print them.
import { addBusinessDays, DAY } from './dates.ts';

export interface DayRange {
  min: number;
  max: number;
}

export const SHIPPING = {
  processingDays: { min: 1, max: 3 },
  standardDays: { min: 5, max: 10 },
  industrialDays: { min: 10, max: 21 },
  deliveryAttempts: 2,
} as const;

export const RETURNS = {
  windowDays: 7,
  damageWindowHours: 48,
  validationBusinessDays: 3,
  pickupAttempts: 2,
  /** How long a buyer has to take a seller's refusal to the marketplace. */
  appealDays: 7,
} as const;

export const REFUNDS = {
  payoutBusinessDays: { min: 7, max: 10 },
  sellerConfirmationBusinessDays: 7,
  paymentClaimDays: 7,
} as const;

export const GRIEVANCES = {
  acknowledgeHours: 48,
  resolveDays: 30,
  phoneHours: 'Monday to Saturday, 10:00–18:00 IST',
  levels: ['Customer support', 'Grievance officer', 'Nodal officer', 'Consumer authority'],
} as const;

export const PAYMENTS = {
  /** In paise: the least that UPI or a card takes. */
  smallest: 100,
  /** In rupees, unless the marketplace's settings name others. */
  defaultUpiLimit: 1_00_000,
  defaultCashLimit: 2_00_000,
} as const;

export const POINTS = {
  paisePerPoint: 100,
  /** Rupees spent for each point earned, unless the marketplace's settings name another rate. */
  defaultRupeesPerPoint: 100,
} as const;

export function deliveryDays(topCategory: string): DayRange {
  return topCategory === 'Industrial' ? SHIPPING.industrialDays : SHIPPING.standardDays;
}

/** The calendar days of a lead time beyond the usual processing, which `deliveryDays` allow for. */
export function extraLeadDays(leadDays: number | null = null): number {
  return Math.max(0, (leadDays ?? 0) - SHIPPING.processingDays.max);
}

/** The first and the last day on which goods ordered at `time` are due. */
export function deliveryWindow(
  topCategory: string,
  time: number,
  leadDays?: number | null,
): { from: number; to: number } {
  const { min, max } = deliveryDays(topCategory);
  const start = time + extraLeadDays(leadDays) * DAY;
  return { from: addBusinessDays(start, min), to: addBusinessDays(start, max) };
}
