// A seller's side of requests for quotes.
import type { Bid, bidCalls } from '../../../domain/api/bids.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { pushKey } from '../../../domain/ids.ts';
import { sellerName } from '../../../domain/product.ts';
import { checkedOffer } from '../../../domain/quotes/answer.ts';
import { listedTerms } from '../../../domain/quotes/bid.ts';
import { quoteName, type QuoteRequest } from '../../../domain/quotes/request.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { sellerDutyProblem } from '../../../domain/seller-account.ts';
import { QUOTES } from '../../../marketplace/history.ts';
import { readQuoteRequest } from '../../../marketplace/quote-record.ts';
import { settingsOf } from '../app/app.ts';
import { requireSeller } from '../capacities/capacities.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { answerCommand } from './answer-command.ts';
import { BID_TABLES, bidPiles, listBids } from './bid-table.ts';
import { announceBidNews } from './notices.ts';
import { playBidders, sampleBidders } from './sample-bidders.ts';

function copyOf(
  { sellerHistory }: Pick<DeskContext, 'sellerHistory'>,
  id: string,
): QuoteRequest | null {
  const copy = readQuoteRequest(id, sellerHistory.get(QUOTES, id));
  return copy?.invited[0] ? copy : null;
}

function ownListings(
  { catalogue }: Pick<DeskContext, 'catalogue'>,
  copy: QuoteRequest,
): Bid['listed'] {
  const asked = catalogue.find(copy.lines.flatMap(({ productKey }) => productKey ?? []));
  const offers = catalogue.offersOf([...asked.values()]);
  return copy.lines.map((line) => {
    const product = asked.get(line.productKey ?? '');
    const own = (product ? [product, ...(offers.get(product.key) ?? [])] : []).find(
      ({ seller, sizes }) =>
        seller.id === copy.invited[0]!.seller.id &&
        (line.size === null || sizes.includes(line.size)),
    );
    return own ? listedTerms(copy, line, own) : null;
  });
}

/** The last one in the outbox, unless listeners have brought its round already. */
function unsentAnswer({ sync }: Pick<DeskContext, 'sync'>, copy: QuoteRequest): Bid['unsent'] {
  const { rounds } = copy.invited[0]!;
  const last = sync.outbox
    .ofKind(answerCommand)
    .findLast(({ payload }) => payload.answer.request === copy.id);
  if (!last || rounds.some(({ id }) => id === last.payload.roundId)) return null;
  const { answer } = last.payload;
  if (last.state === 'waiting') return { answer, reason: null };
  return { answer, reason: last.reason ?? 'The marketplace refused it.' };
}

export const bids: Feature<Handlers<typeof bidCalls>> = {
  projections: [BID_TABLES],
  commands: [answerCommand],
  piles: bidPiles,
  open(desk) {
    announceBidNews(desk);
    return {
      'bids.list'(query) {
        requireSeller(desk);
        return listBids(desk, query);
      },
      'bids.get'({ id }) {
        const { state, role } = requireSeller(desk);
        const request = copyOf(desk, id);
        if (!request) return null;
        const barred = sellerDutyProblem('sell', state, role);
        return {
          request,
          barred,
          listed: ownListings(desk, request),
          unsent: unsentAnswer(desk, request),
        };
      },
      async 'bids.answer'(answer) {
        requireSeller(desk, 'sell');
        const copy = copyOf(desk, answer.request);
        if (!copy) throw new Refusal('not-found', 'You have no such request for quotes.');
        const number = quoteName(copy);
        const earlier = desk.sync.outbox
          .ofKind(answerCommand)
          .filter(({ payload }) => payload.answer.request === copy.id);
        if (unsentAnswer(desk, copy)?.reason === null)
          throw new Refusal('conflict', `An answer to ${number} is waiting to be sent.`);
        checkedOffer(copy, answer, { now: desk.link.now(), rates: settingsOf(desk).gstRates });
        desk.sync.outbox.add(answerCommand, { number, answer, roundId: pushKey() });
        // This answer takes their place.
        for (const { id, state } of earlier) if (state !== 'waiting') await desk.sync.discard(id);
      },
      'sandbox.bidders': ({ id }) =>
        sampleBidders(desk, id).map(({ invited: { seller } }) => ({
          id: seller.id,
          name: sellerName(seller),
        })),
      'sandbox.playBidders': ({ id, sellerId }) => playBidders(desk, id, sellerId),
    };
  },
};
