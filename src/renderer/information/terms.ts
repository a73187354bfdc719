// The figures that the code enforces, as the pages word them.
import { countOf } from '../../domain/money.ts';
import { GRIEVANCES, REFUNDS, RETURNS, SHIPPING, type DayRange } from '../../domain/policy.ts';

const businessDays = ({ min, max }: DayRange): string => `${min}–${max} business days`;

export const TERMS = {
  processing: businessDays(SHIPPING.processingDays),
  standardDelivery: businessDays(SHIPPING.standardDays),
  industrialDelivery: businessDays(SHIPPING.industrialDays),
  deliveryAttempts: countOf(SHIPPING.deliveryAttempts, 'attempt'),
  returnWindow: countOf(RETURNS.windowDays, 'day'),
  damageWindow: countOf(RETURNS.damageWindowHours, 'hour'),
  validation: countOf(RETURNS.validationBusinessDays, 'business day'),
  appealWindow: countOf(RETURNS.appealDays, 'day'),
  pickupAttempts: countOf(RETURNS.pickupAttempts, 'attempt'),
  payout: businessDays(REFUNDS.payoutBusinessDays),
  sellerConfirmation: countOf(REFUNDS.sellerConfirmationBusinessDays, 'business day'),
  paymentClaim: countOf(REFUNDS.paymentClaimDays, 'day'),
  acknowledgement: countOf(GRIEVANCES.acknowledgeHours, 'hour'),
  resolution: countOf(GRIEVANCES.resolveDays, 'day'),
} as const;
