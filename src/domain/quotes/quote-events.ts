import { countOf } from '../money.ts';
import { sellerName } from '../product.ts';
import type { QuoteRequest } from './request.ts';

const OUTCOMES = {
  approval: 'Award sent for approval',
  awarded: 'Awarded',
  closed: 'Closed without an award',
};

/** All that has happened to a request, for the audit log. */
export function quoteEvents(
  request: QuoteRequest,
): { id: string; title: string; detail: string | null }[] {
  const { lines, shipTo, invited, outcome } = request;
  const ofSellers = invited.flatMap(({ seller, rounds }) => [
    { id: `invited/${seller.id}`, title: 'Seller asked', detail: sellerName(seller) },
    ...rounds.map(({ id, by }) => ({
      id: `round/${seller.id}/${id}`,
      title: by === 'buyer' ? 'Counter sent' : 'Seller answered',
      detail: sellerName(seller),
    })),
  ]);
  const winners = invited.flatMap(({ seller }) =>
    outcome?.sellerIds.includes(seller.id) ? sellerName(seller) : [],
  );
  const ending = outcome && {
    id: `${outcome.state}/${outcome.at}`,
    title: OUTCOMES[outcome.state],
    detail: outcome.reason ?? (winners.join(', ') || null),
  };
  return [
    {
      id: 'asked',
      title: 'Quotes requested',
      detail: `${countOf(lines.length, 'line')} for ${shipTo.name}`,
    },
    ...ofSellers,
    ...(ending ? [ending] : []),
  ];
}
