import { describeCut } from '../../domain/approval-cuts.ts';
import type { ApprovalRequest } from '../../domain/approval.ts';
import { reviewListing, summarise } from '../../domain/checkout-review.ts';
import { linesOf } from '../../domain/order.ts';
import { isRefusal } from '../../domain/refusal.ts';
import type { Member } from '../../domain/team.ts';
import { approvalPath } from '../../marketplace/approval-record.ts';
import { seenOf } from '../../marketplace/checkout-record.ts';
import { readCircumstances } from '../checkout/circumstances.ts';
import { placeAs } from '../checkout/place.ts';
import { Changed } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { placeApprovedAward } from '../checkout/place-award.ts';

async function placeListed(
  work: Work,
  companyId: string,
  request: ApprovalRequest,
  buyer: Member,
): Promise<void> {
  const { terms, points } = request;
  const seen = seenOf({ ...request, companyId }, []);
  const { revised } = reviewListing(seen, points, await readCircumstances(work, seen));
  const today = revised ? linesOf(revised.pricing) : [];
  const prices = new Map(today.map(({ path, unitPrice }) => [path, unitPrice]));
  const orders = request.orders.map(({ seller, lines }) => ({
    seller,
    lines: lines.map((line) => ({
      ...line,
      unitPrice: Math.min(line.unitPrice, prices.get(line.path) ?? Infinity),
    })),
  }));
  const payable = revised?.pricing.payable ?? 0;
  const input = { ...seen, orders, payment: terms.payment!, points, payable };
  await placeAs(work, input, buyer);
}

/**
 * Orders a request that this write approves, as its buyer. A lower price is taken. Any other change
 * is the buyer's to judge, so then the request stays approved, and says why.
 */
export async function placeApproved(
  work: Work,
  companyId: string,
  request: ApprovalRequest,
  buyer: Member,
): Promise<void> {
  const { id, terms, quote } = request;
  if (!terms.payment || request.amends) return;
  const dearer = [...request.passed, request.decision!]
    .flatMap(({ cuts }) => cuts)
    .filter((cut) => cut.dearer && linesOf(request).some(({ path }) => path === cut.path));
  if (dearer.length > 0) {
    work.write({ [approvalPath(companyId, id, 'notPlaced')]: summarise(dearer.map(describeCut)) });
    return;
  }
  try {
    await work.allOrNothing(() =>
      quote
        ? placeApprovedAward(work, companyId, request, quote)
        : placeListed(work, companyId, request, buyer),
    );
    // A desk may hear of the approval before the orders, and must not offer to order it meanwhile.
    work.write({ [approvalPath(companyId, id, 'placed')]: true });
  } catch (error) {
    const isAboutTheOrder =
      error instanceof Changed ||
      (isRefusal(error) &&
        ['conflict', 'invalid', 'out-of-stock', 'not-found'].includes(error.code));
    if (!isAboutTheOrder) throw error;
    work.write({ [approvalPath(companyId, id, 'notPlaced')]: error.message });
  }
}
