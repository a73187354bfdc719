// How a request for a revision of an order is told from a new purchase, wherever it is named.
import type { ApprovalRequest } from './approval.ts';
import { formatRupees } from './money.ts';

/** `Revision 1 of PO/26-27/0042 (₹500.00 more, now to Chennai plant)`. Null for a new purchase. */
export function describeRevision({ amends, total, terms }: ApprovalRequest): string | null {
  if (!amends) return null;
  const { revision, orderId, poNumber = orderId, totalBefore, movesSite } = amends;
  const name = `Revision ${revision} of ${poNumber}`;
  if (totalBefore === undefined) return name;
  const rise = total - totalBefore;
  const cost =
    rise === 0 ? 'same total' : `${formatRupees(Math.abs(rise))} ${rise > 0 ? 'more' : 'less'}`;
  return `${name} (${cost}${movesSite ? `, now to ${terms.shipTo?.name}` : ''})`;
}

/** What a subject or a notice calls a request. */
export function amountOrRevision(request: ApprovalRequest): string {
  return describeRevision(request) ?? formatRupees(request.total);
}
