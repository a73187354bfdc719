import { z } from 'zod';
import { keyField } from '../fields.ts';
import { paymentSchema } from '../payment.ts';
import { awardSchema } from '../quotes/award.ts';
import { quoteRuleSchema, type QuoteRule } from '../quotes/quote-rule.ts';
import { call, noInput } from './call.ts';

export const awardCalls = {
  /** `checkoutId` becomes the id of its request for approval, and of its orders' checkout. */
  'quotes.award': call(
    z.object({
      id: keyField,
      award: awardSchema,
      payment: paymentSchema,
      asContract: z.boolean().default(false),
      expectedTotal: z.int().min(0),
    }),
  ).returns<{ checkoutId: string; needsApproval: boolean }>(),
  /** Whether the user's award of this request is still on this computer. */
  'quotes.awardWaits': call(z.object({ id: keyField }), 'outbox').returns<boolean>(),
  'quotes.rule': call(noInput, 'company').returns<QuoteRule | null>(),
  'quotes.setRule': call(z.object({ rule: quoteRuleSchema.nullable() })).returns(),
};
