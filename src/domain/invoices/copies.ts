// A buyer's copies that do not count: the seller has not answered them, or has rejected them.
import { formatRupees } from '../money.ts';
import type { Order } from '../order.ts';
import { documentName, documentTotals } from './document.ts';

export interface UncountedCopy {
  id: string;
  orderId: string;
  poNumber: string;
  name: string;
  /** Null while it waits. */
  rejection: string | null;
  at: number;
}

/** A rejection is over once the document has been entered again. */
export function uncountedCopies(order: Order): UncountedCopy[] {
  const { id: orderId, poNumber, taxDocuments, rejections = [] } = order;
  const waiting = taxDocuments
    .filter(({ unconfirmed }) => unconfirmed)
    .map((each) => ({
      id: each.id,
      at: each.at,
      rejection: null,
      name: `${documentName(each)}, ${formatRupees(documentTotals(each).total)}`,
    }));
  const rejected = rejections
    .filter(
      ({ kind, number, at }) =>
        !taxDocuments.some((each) => each.kind === kind && each.number === number && each.at > at),
    )
    .map((each) => ({
      id: each.id,
      at: each.at,
      rejection: each.reason,
      name: documentName(each),
    }));
  return [...waiting, ...rejected].map((copy) => ({ ...copy, orderId, poNumber }));
}
