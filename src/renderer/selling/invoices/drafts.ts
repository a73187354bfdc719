// What each of the seller's buttons puts in the form.
import { isoDate } from '../../../domain/dates.ts';
import type { DocumentLine, TaxDocument } from '../../../domain/invoices/document.ts';
import { shippedLines } from '../../../domain/invoices/drafts.ts';
import type { MatchedInvoice } from '../../../domain/invoices/match.ts';
import type { Order } from '../../../domain/order.ts';
import { NO_FIGURES, type Draft, type DraftLine } from './typed-lines.ts';

const OTHER: DocumentLine = {
  line: null,
  name: 'Other charges',
  hsn: null,
  gstRate: 18,
  ...NO_FIGURES,
};
const OTHER_CHARGES: DraftLine = { whole: OTHER, offered: OTHER };

/** A fresh one, in place of one that the seller has booked, needs a new number. */
export function invoiceDraft(order: Order, { document, shipments }: MatchedInvoice): Draft {
  const shipmentIds = shipments.map(({ id }) => id);
  const lines = shippedLines(order, shipmentIds).map((whole) => ({ whole, offered: whole }));
  const isFresh = document.bookedBy === 'seller';
  return {
    kind: 'invoice',
    shipmentIds,
    against: null,
    roundOff: 0,
    number: isFresh ? '' : (document.number ?? ''),
    date: isFresh ? isoDate(Date.now()) : document.date,
    lines: [...lines, OTHER_CHARGES],
  };
}

export function noteDraft(
  kind: 'credit' | 'debit',
  { key, billed }: MatchedInvoice,
  offer: Pick<TaxDocument, 'lines' | 'roundOff'> = { lines: [], roundOff: 0 },
): Draft {
  const lines = [...billed.values()].map((whole) => ({
    whole,
    offered: offer.lines.find(({ line }) => line === whole.line) ?? { ...whole, ...NO_FIGURES },
  }));
  return {
    kind,
    number: '',
    date: isoDate(Date.now()),
    shipmentIds: [],
    against: key,
    lines: kind === 'debit' && !billed.has(null) ? [...lines, OTHER_CHARGES] : lines,
    roundOff: offer.roundOff,
  };
}
