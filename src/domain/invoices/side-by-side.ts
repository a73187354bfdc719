import { sumOf } from '../money.ts';
import type { Order } from '../order.ts';
import { receiptOf, type Count } from '../receipt.ts';
import type { DocumentLine } from './document.ts';
import type { Difference, MatchedInvoice } from './match.ts';

export interface ComparedLine {
  line: number | null;
  /** What was shipped and not refunded, at the order's prices. */
  ordered: DocumentLine | null;
  /** Null until a shipment of it is counted. */
  counted: Omit<Count, 'line'> | null;
  /** With the invoice's notes. */
  billed: DocumentLine | null;
  differences: Difference[];
}

/** An invoice's lines beside the order's and the receipts', those with a difference first. */
export function sideBySide(order: Order, invoice: MatchedInvoice): ComparedLine[] {
  const { ordered, billed, shipments } = invoice;
  const counts = shipments.flatMap(({ id }) => receiptOf(order, id)?.items ?? []);
  const compared = [...new Set([...ordered.keys(), ...billed.keys()])].map((line) => {
    const own = counts.filter((count) => count.line === line);
    const sum = (part: 'received' | 'short' | 'damaged'): number =>
      sumOf(own, (count) => count[part]);
    return {
      line,
      ordered: ordered.get(line) ?? null,
      billed: billed.get(line) ?? null,
      counted:
        own.length > 0
          ? { received: sum('received'), short: sum('short'), damaged: sum('damaged') }
          : null,
      differences: invoice.differences.filter(
        (each) => each.line === line && each.kind !== 'gstin' && each.kind !== 'rounding',
      ),
    };
  });
  return compared.sort((a, b) => Math.sign(b.differences.length) - Math.sign(a.differences.length));
}
