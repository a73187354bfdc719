// Lets one person try a request for quotes, by signing in as the owner of each sample seller.
import { pushKey } from '../../../domain/ids.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { Invited, QuoteLine, QuoteRequest } from '../../../domain/quotes/request.ts';
import { sampleAnswer } from '../../../domain/quotes/sample-answer.ts';
import { awaitsSeller, canMove } from '../../../domain/quotes/states.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { SAMPLE_OWNERS, SANDBOX_PASSWORD } from '../../../domain/sandbox-accounts.ts';
import { QUOTES } from '../../../marketplace/history.ts';
import { readQuoteRequest } from '../../../marketplace/quote-record.ts';
import { settingsOf } from '../app/app.ts';
import type { DeskContext } from '../feature.ts';

type Desk = Pick<DeskContext, 'sandbox' | 'sync' | 'history' | 'link' | 'catalogue' | 'notes'>;

/** By the marketplace's record, as nobody can answer what is still in the outbox. */
export function sampleBidders(
  desk: Desk,
  id: string,
): { request: QuoteRequest; invited: Invited }[] {
  desk.sync.session.require();
  const request = desk.sandbox ? readQuoteRequest(id, desk.history.get(QUOTES, id)) : null;
  if (!request || !canMove(request, 'answer')) return [];
  return request.invited
    .filter((invited) => awaitsSeller(invited) && SAMPLE_OWNERS.has(invited.accountId))
    .map((invited) => ({ request, invited }));
}

export async function playBidders(desk: Desk, id: string, sellerId?: string): Promise<void> {
  if (!desk.sandbox)
    throw new Refusal('forbidden', 'Only a sandbox lets the buyer play the seller.');
  const bidders = sampleBidders(desk, id).filter(
    ({ invited }) => !sellerId || invited.seller.id === sellerId,
  );
  if (bidders.length === 0)
    throw new Refusal('conflict', 'No sample seller has anything to answer here.');
  const guide = ({ productKey, text }: QuoteLine): ProductSummary | undefined =>
    productKey
      ? desk.catalogue.find([productKey]).get(productKey)
      : (desk.catalogue.match(text).candidates[0] ??
        desk.catalogue.list({ text, pageSize: 1 }).items[0]);
  const market = { guide, now: desk.link.now(), rates: settingsOf(desk).gstRates };
  const { address } = await desk.link.reach();
  const { connectMarketplace } = await import('../../platform/firebase/connection.ts');
  const marketplace = connectMarketplace(address);
  try {
    for (const { request, invited } of bidders) {
      const { email } = SAMPLE_OWNERS.get(invited.accountId)!;
      await marketplace.auth.signInWithPassword(email, SANDBOX_PASSWORD);
      const answer = sampleAnswer(request, invited, market);
      await marketplace.office.run('bids.answer', { ...answer, roundId: pushKey() });
    }
  } finally {
    await marketplace.close();
  }
  await desk.sync.catchUp();
}
