// What may be awarded. The desk asks here at once, and the office again.
import { isoDate } from '../dates.ts';
import { formatDay } from '../delivery-dates.ts';
import { formatCount, sumOf, type Paise } from '../money.ts';
import { sellerName } from '../product.ts';
import { Refusal } from '../refusal.ts';
import { awardOrders, type Award } from './award.ts';
import { describeQuoteRule, type QuoteRule } from './quote-rule.ts';
import { invitedOf, latestOffer, quoteLineName, type QuoteRequest } from './request.ts';
import { bidOf, compareQuotes } from './comparative-statement.ts';
import { checkQuoteMove } from './states.ts';

/** Refuses an award of an offer that has ended, or that its seller has replaced. */
export function checkOffersHold(request: QuoteRequest, award: Award, now: number): void {
  for (const { sellerId, roundId } of award.lines) {
    const name = sellerName(invitedOf(request, sellerId)!.seller);
    const offer = latestOffer(request, sellerId);
    if (offer?.id !== roundId)
      throw new Refusal('conflict', `${name} has sent a new offer since. Compare them again.`);
    if (offer.holdsUntil !== null && offer.holdsUntil < isoDate(now))
      throw new Refusal(
        'conflict',
        `The quote of ${name} ended on ${formatDay(offer.holdsUntil)}. Ask them for a new one.`,
      );
  }
}

/** Gives its total. */
export function checkAward(
  request: QuoteRequest,
  award: Award,
  { now, quoteRule }: { now: number; quoteRule?: QuoteRule | null },
): Paise {
  checkQuoteMove(request, 'award');
  const total = sumOf(awardOrders(request, award), ({ totals }) => totals.total);
  checkOffersHold(request, award, now);
  const { rows, columns } = compareQuotes(request, now);
  for (const { line, sellerId, reason } of award.lines) {
    const { line: asked, lowest } = rows[line]!;
    if (!reason && !lowest.includes(sellerId))
      throw new Refusal('invalid', `Say why ${quoteLineName(asked)} does not go to the lowest.`);
  }
  const answers = columns.filter((each) => award.lines.some(({ line }) => bidOf(each, line)));
  if (quoteRule && total > quoteRule.above && answers.length < quoteRule.count) {
    const had = `These goods have a price from only ${formatCount(answers.length)}.`;
    throw new Refusal('forbidden', `${describeQuoteRule(quoteRule)} ${had} Ask more sellers.`);
  }
  return total;
}
