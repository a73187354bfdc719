import { z } from 'zod';
import { keyField } from '../fields.ts';
import { awardSchema } from '../quotes/award.ts';
import { quoteRuleSchema } from '../quotes/quote-rule.ts';
import { ofCheckout, paymentChoiceSchema } from './checkout.ts';
import { command } from './command.ts';

export const awardCommands = {
  /** Orders it, or asks for approval where the company's chains say so. */
  'quotes.award': command(
    'user',
    ofCheckout.extend({
      id: keyField,
      award: awardSchema,
      payment: paymentChoiceSchema,
      asContract: z.boolean(),
      total: z.int().min(0),
    }),
  ).returns(),
  /** Null removes it. */
  'quotes.setRule': command(
    'user',
    z.object({ companyId: keyField, rule: quoteRuleSchema.nullable() }),
  ).returns(),
};
