import { sellerName } from '../../../domain/product.ts';
import { roundDeed } from '../../../domain/quotes/answer.ts';
import { bidState, type BidState } from '../../../domain/quotes/bid.ts';
import { invitedOf, quoteName } from '../../../domain/quotes/request.ts';
import { bidRoute, quoteRoute } from '../../../domain/routes.ts';
import { QUOTES } from '../../../marketplace/history.ts';
import { readQuoteRequest } from '../../../marketplace/quote-record.ts';
import type { DeskContext } from '../feature.ts';

const SELLER_NEWS: Partial<Record<BidState, string>> = {
  asked: 'You are asked to quote',
  countered: 'The buyer has countered',
  won: 'Your quote has won',
  lost: 'Your quote was not awarded',
};

/** Tells each side of the other's moves while its desk is open. */
export function announceBidNews({ sync, events }: Pick<DeskContext, 'sync' | 'events'>): void {
  sync.history.observe(QUOTES, (changes) => {
    for (const { key, before, after, live } of changes) {
      const [old, request] = live ? [before, after].map((raw) => readQuoteRequest(key, raw)) : [];
      if (!request || request.buyer.uid !== sync.session.uid) continue;
      for (const { seller, rounds } of request.invited) {
        const known = (old && invitedOf(old, seller.id)?.rounds.length) ?? 0;
        const last = rounds.at(-1);
        if (rounds.length <= known || last?.by !== 'seller') continue;
        events.emit({
          type: 'notice',
          title: `An answer to ${quoteName(request)}`,
          body: `${sellerName(seller)} ${roundDeed(last, rounds.at(-2))}`,
          route: quoteRoute(key),
        });
      }
    }
  });

  sync.history.observe(
    QUOTES,
    (changes) => {
      for (const { key, before, after, live } of changes) {
        const [old, copy] = live ? [before, after].map((raw) => readQuoteRequest(key, raw)) : [];
        if (!copy?.invited[0] || (old && bidState(old) === bidState(copy))) continue;
        const title = SELLER_NEWS[bidState(copy)];
        const body = `${quoteName(copy)} · ${copy.companyName}`;
        if (title) events.emit({ type: 'notice', title, body, route: bidRoute(key) });
      }
    },
    'seller',
  );
}
