import type { Invited, QuoteOutcome, QuoteRequest } from './request.ts';

/** An award to somebody else looks like any other close, and one that is undecided names nobody. */
function outcomeFor(request: QuoteRequest, sellerId: string): QuoteOutcome | null {
  if (!request.outcome) return null;
  const { state, at, sellerIds, award } = request.outcome;
  const won = state === 'awarded' && sellerIds.includes(sellerId);
  const ownLines = award?.lines
    .filter((each) => each.sellerId === sellerId)
    .map(({ line, roundId }) => ({ line, sellerId, roundId, reason: null }));
  return {
    state: won || state === 'approval' ? state : 'closed',
    at,
    by: request.companyName,
    reason: null,
    sellerIds: won ? [sellerId] : [],
    ...(won && ownLines && { award: { lines: ownLines } }),
  };
}

/** All that one seller may know. Each field is named, so that a new one stays the company's. */
export function quoteForSeller(request: QuoteRequest, invited: Invited): QuoteRequest {
  const { id, companyId, companyName, number, buyer, shipTo, billTo, placeOfSupply } = request;
  const { otherSites, requiredBy, answerBy, note, attachments } = request;
  return {
    id,
    companyId,
    companyName,
    number,
    buyer,
    shipTo,
    billTo,
    placeOfSupply,
    otherSites,
    requiredBy,
    answerBy,
    note,
    attachments,
    // The request's own time would tell a seller that others were asked before it.
    askedAt: invited.invitedAt,
    costCentre: null,
    lines: request.lines.map(({ indents: _indents, ...line }) => line),
    invited: [invited],
    outcome: outcomeFor(request, invited.seller.id),
  };
}
