// A company can require a number of quotes for a purchase above an amount.
import { z } from 'zod';
import { countOf, formatPrice, type Paise } from '../money.ts';
import { QUOTE_LIMITS } from './request.ts';

const COUNT = `Enter a number of quotes from 1 to ${QUOTE_LIMITS.sellers}.`;

export const quoteRuleSchema = z.object({
  /** It applies to a total, with GST, of more than this. */
  above: z.int().min(0),
  count: z.int(COUNT).min(1, COUNT).max(QUOTE_LIMITS.sellers, COUNT),
});
export type QuoteRule = z.output<typeof quoteRuleSchema>;

export function describeQuoteRule({ above, count }: QuoteRule): string {
  return `Your company requires ${countOf(count, 'quote')} for a purchase above ${formatPrice(above)}.`;
}

/** `unquoted` is what a checkout buys at neither a contract's price nor a quoted one. */
export function whyQuotesAreNeeded(rule: QuoteRule | null = null, unquoted: Paise): string | null {
  return rule && unquoted > rule.above
    ? `${describeQuoteRule(rule)} Choose “Ask for quotes” in the cart.`
    : null;
}
