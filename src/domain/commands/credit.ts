import { z } from 'zod';
import { CREDIT_LIMITS } from '../credit.ts';
import { gstinField, keyField } from '../fields.ts';
import { formatPrice } from '../money.ts';
import { command } from './command.ts';

const LIMIT = `Give a limit from ₹1 to ${formatPrice(CREDIT_LIMITS.limit)}.`;
const daysFrom = (least: number) => {
  const message = `Give whole days, from ${least} to ${CREDIT_LIMITS.days}.`;
  return z.int(message).min(least, message).max(CREDIT_LIMITS.days, message);
};

export const creditTermsSchema = z.object({
  limit: z.int(LIMIT).min(100, LIMIT).max(CREDIT_LIMITS.limit, LIMIT),
  days: daysFrom(1),
  stopAfter: daysFrom(0).nullable(),
});

export const sellerGrantSchema = creditTermsSchema.extend({
  /** The company, named as for a contract, or the `id` of a line that it has. */
  to: z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['order', 'quote', 'line']), id: keyField }),
    z.object({ kind: z.literal('gstin'), id: gstinField }),
  ]),
});

export const marketplaceGrantSchema = creditTermsSchema.extend({ companyId: keyField });

export const creditCommands = {
  /** Grants it, changes it, or opens it again. */
  'credit.grant': command('user', sellerGrantSchema).returns(),
  'credit.end': command('user', z.object({ id: keyField })).returns(),
  'operator.grantCredit': command('operator', marketplaceGrantSchema).returns(),
  'operator.endCredit': command('operator', z.object({ companyId: keyField })).returns(),
};
