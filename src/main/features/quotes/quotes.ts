// The buyer's side of requests for quotes.
import type { Handlers } from '../../../domain/api/call.ts';
import type { quoteCalls } from '../../../domain/api/quotes.ts';
import { isDatabaseKey, pushKey } from '../../../domain/ids.ts';
import { sellerName } from '../../../domain/product.ts';
import { counterRound, newInvitations, newRequest } from '../../../domain/quotes/asking.ts';
import { invitedOf, quoteName, type QuoteRequest } from '../../../domain/quotes/request.ts';
import { checkQuoteMove } from '../../../domain/quotes/states.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { personOf } from '../account/profile.ts';
import { allowanceOf } from '../checkout/clearance.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { keepForSending } from '../orders/evidence-store.ts';
import { quoteRequest } from '../quote-records/read-quotes.ts';
import { askForQuotes, closeRequest, inviteSellers, sendCounter } from './commands.ts';
import { draftOf } from './draft.ts';
import { listQuotes, QUOTE_TABLES, quotePiles } from './quote-table.ts';
import { Suppliers } from './suppliers.ts';

function requestToChange(desk: DeskContext, id: string): QuoteRequest {
  requireCompany(desk, 'order');
  const request = quoteRequest(desk, id);
  if (!request) throw new Refusal('not-found', 'There is no such request for quotes.');
  return request;
}

export const quotes: Feature<Handlers<typeof quoteCalls>> = {
  projections: [QUOTE_TABLES],
  commands: [askForQuotes, sendCounter, inviteSellers, closeRequest],
  piles: quotePiles,
  open(desk) {
    const { catalogue, link, sync } = desk;
    const directory = new Suppliers(desk);
    return {
      'quotes.list': (query) => listQuotes(desk, query),
      'quotes.get': ({ id }) => (isDatabaseKey(id) ? quoteRequest(desk, id) : null),
      'quotes.sellers': ({ text, productKeys }) => directory.ranked(text, productKeys),
      'quotes.draft'(source) {
        requireCompany(desk, 'order');
        return draftOf(desk, source);
      },

      async 'quotes.ask'(ask) {
        const suppliers = await directory.named(ask.sellers);
        const [company, buyer, id] = [requireCompany(desk, 'order'), personOf(desk), pushKey()];
        const request = newRequest(ask, {
          id,
          company,
          buyer,
          suppliers,
          now: link.now(),
          allowance: allowanceOf(desk, ask.costCentre),
          products: catalogue.find(ask.lines.flatMap(({ productKey }) => productKey ?? [])),
        });
        const lines = ask.lines.map((line, at) => ({ ...line, path: request.lines[at]!.path }));
        keepForSending(desk.folder, buyer.uid, ask.attachments);
        sync.outbox.add(askForQuotes, {
          request,
          input: { ...ask, lines, id, companyId: company.id },
        });
        return { id };
      },

      'quotes.counter'(counter) {
        const request = requestToChange(desk, counter.id);
        const sent = { id: pushKey(), name: personOf(desk).name, at: link.now() };
        const round = counterRound(request, counter, sent);
        const seller = sellerName(invitedOf(request, counter.sellerId)!.seller);
        const input = { ...counter, companyId: request.companyId, roundId: round.id };
        sync.outbox.add(sendCounter, { input, round, seller, name: quoteName(request) });
      },

      async 'quotes.invite'({ id, sellers }) {
        const named = await directory.named(sellers);
        const request = requestToChange(desk, id);
        const added = newInvitations(request, named, link.now()).map(({ accountId }) => accountId);
        if (added.length === 0)
          throw new Refusal('conflict', 'These sellers have been asked already.', 'sellers');
        const suppliers = named.filter((supplier) => added.includes(supplier.id));
        const input = { id, sellers: added, companyId: request.companyId };
        sync.outbox.add(inviteSellers, { input, suppliers, name: quoteName(request) });
      },

      'quotes.close'({ id, reason }) {
        const request = requestToChange(desk, id);
        checkQuoteMove(request, 'close');
        const input = { id, reason, companyId: request.companyId };
        sync.outbox.add(closeRequest, { input, name: quoteName(request), by: personOf(desk).name });
      },
    };
  },
};
