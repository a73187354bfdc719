import type { Handlers } from '../../../domain/api/call.ts';
import type { comparisonCalls } from '../../../domain/api/comparison.ts';
import { splitOf, type Comparison } from '../../../domain/quotes/comparison.ts';
import { quoteName, type QuoteRequest } from '../../../domain/quotes/request.ts';
import { compareQuotes } from '../../../domain/quotes/comparative-statement.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { approvalPath, readApproval } from '../../../marketplace/approval-record.ts';
import { requireCompany } from '../company/read-company.ts';
import { comparisonTable } from '../documents/books/comparison.ts';
import { letterheadOf } from '../documents/documents.ts';
import { makeFile } from '../documents/make-file.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { lastPaid } from '../price-check/price-check.ts';
import { quoteRequest } from '../quote-records/read-quotes.ts';

/** A request that was sent back may have had more sellers and rounds since. */
function asItStood(request: QuoteRequest, time: number): QuoteRequest {
  const invited = request.invited
    .filter(({ invitedAt }) => invitedAt <= time)
    .map((each) => ({ ...each, rounds: each.rounds.filter(({ at }) => at <= time) }));
  return { ...request, invited };
}

function comparisonOf(desk: DeskContext, id: string, approvalId?: string): Comparison | null {
  const companyId = requireCompany(desk, 'seeSpend').id;
  const { data } = desk.sync;
  const stored = quoteRequest(desk, id);
  const checkoutId = approvalId ?? stored?.outcome?.checkoutId;
  const approval = checkoutId
    ? readApproval(checkoutId, data.get(approvalPath(companyId, checkoutId)))
    : null;
  if (!stored || (approvalId && approval?.quote?.id !== id)) return null;

  // The buyer is judged by what held when they chose, and not by what expired while it waited.
  const decidedAt = approval?.requestedAt ?? stored.outcome?.at;
  const isCurrent = checkoutId === stored.outcome?.checkoutId;
  const request = approval && !isCurrent ? asItStood(stored, approval.requestedAt) : stored;
  const award = approval?.quote?.award ?? stored.outcome?.award;
  const keys = request.lines.flatMap(({ productKey }) => productKey ?? []);
  const paid = lastPaid(desk, keys, decidedAt ?? Number.MAX_SAFE_INTEGER);
  const products = desk.catalogue.find(keys);
  return {
    request,
    statement: compareQuotes(request, decidedAt ?? desk.link.now()),
    paid: request.lines.map(({ productKey }) => (productKey ? (paid[productKey] ?? null) : null)),
    listedBy: request.lines.map(
      ({ productKey }) => products.get(productKey ?? '')?.seller.id ?? null,
    ),
    split: award ? splitOf(request, award) : null,
    proposed: !award,
  };
}

export const comparison: Feature<Handlers<typeof comparisonCalls>> = {
  open: (desk) => ({
    'quotes.statement': ({ id, approvalId }) => comparisonOf(desk, id, approvalId),
    'quotes.statementFile': ({ id, approvalId, format, award }) => {
      const stored = comparisonOf(desk, id, approvalId);
      if (!stored) throw new Refusal('not-found', 'There is no such request for quotes.');
      if (!desk.sync.history.isWhole)
        throw new Refusal(
          'unavailable',
          'Older orders are still being downloaded, so the last prices paid may be wrong. Try again when they are here.',
        );
      const { request, split } = stored;
      const shown = { ...stored, split: split ?? (award ? splitOf(request, award) : null) };
      const title = `Comparative statement ${quoteName(request)}`;
      return format === 'pdf'
        ? makeFile('comparison', title, { ...shown, ...letterheadOf(desk) })
        : makeFile('table-xlsx', title, comparisonTable(shown));
    },
  }),
};
