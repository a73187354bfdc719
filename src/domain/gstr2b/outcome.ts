// What a match says of each document, and of each supplier.
import { groupBy } from '../group-by.ts';
import { signOf, type DocumentKind } from '../invoices/document.ts';
import { sumOf, type Paise } from '../money.ts';
import { HEADS, taxOf, type Booked, type Paper, type Reported } from './papers.ts';

export const MATCH_STATUSES = {
  matched: 'Matched',
  suggested: 'Suggested',
  mismatch: 'Mismatch',
  'missing-in-2b': 'Missing in 2B',
  'missing-in-books': 'Missing in books',
} as const;
export type MatchStatus = keyof typeof MATCH_STATUSES;
export type StatusCounts = Record<MatchStatus, number>;

/** Finance's word on a suggestion, by the `paperKey` of each side. */
export interface Decision {
  books: string;
  reported: string;
  verdict: 'confirmed' | 'rejected';
}

/** Negative in a credit note. */
export interface Side {
  number: string;
  date: string;
  taxable: Paise | null;
  igst: Paise | null;
  cgst: Paise | null;
  sgst: Paise | null;
  /** With cess. */
  tax: Paise;
  total: Paise | null;
}

/** Its number, date and GSTIN are the books' where they have it. */
export interface Outcome {
  id: string;
  gstin: string;
  supplier: string;
  kind: DocumentKind;
  number: string;
  date: string;
  status: MatchStatus;
  differences: string[];
  remarks: string[];
  /** The input credit that the books take and GSTR-2B does not give. */
  atRisk: Paise;
  books: (Side & { row: number | null; orderId: string | null }) | null;
  reported: (Side & { month: string; itcAvailable: boolean; reverseCharge: boolean }) | null;
  /** The pair that can be decided on, or that was. */
  decision: (Omit<Decision, 'verdict'> & { verdict: Decision['verdict'] | null }) | null;
  /** Whether the supplier has something to put right. */
  chase: boolean;
}

export interface SupplierOutcome {
  gstin: string;
  supplier: string;
  counts: StatusCounts;
  atRisk: Paise;
  toChase: number;
}

export function sideOf(paper: Paper, kind: DocumentKind): Side {
  const { number, date, taxable, heads, total, amount } = paper;
  const signed = (paise: Paise | null = null): Paise | null => paise && paise * signOf({ kind });
  return {
    number,
    date,
    taxable: signed(taxable),
    tax: signed(taxOf(paper))!,
    igst: signed(heads?.igst),
    cgst: signed(heads?.cgst),
    sgst: signed(heads?.sgst),
    total: signed(total ?? amount),
  };
}

/** Booked as an invoice, a credit note adds the credit that it should take away. */
export function unreversed(books: Booked, reported: Reported): Paise {
  const isMisbooked = books.kind === 'invoice' && reported.kind === 'credit';
  return isMisbooked && reported.noCredit === null ? taxOf(reported) : 0;
}

/** A credit note takes no credit, so it puts none at risk. */
export function claimed(books: Booked): Paise {
  return Math.max(0, signOf(books) * taxOf(books));
}

/** Of a pair that is sure. Tax under one head gives no credit under another. */
export function shortfall(books: Booked, reported: Reported, agree: boolean): Paise {
  const sign = signOf(reported);
  if (reported.noCredit !== null) return Math.max(0, sign * taxOf(books));
  if (unreversed(books, reported) > 0) return claimed(books) + unreversed(books, reported);
  if (agree || (books.tax === null && books.taxable === null)) return 0;
  const [ours, theirs] = [books.heads, reported.heads];
  const gaps =
    ours && theirs
      ? [
          ...HEADS.map((head) => ours[head] - theirs[head]),
          books.cess === null ? 0 : books.cess - (reported.cess ?? 0),
        ]
      : [taxOf(books) - taxOf(reported)];
  return sumOf(gaps, (gap) => Math.max(0, sign * gap));
}

export function detailsOf({ number, reported, differences, remarks }: Outcome): string {
  const other = reported && reported.number !== number ? [`${reported.number} in GSTR-2B.`] : [];
  return [...other, ...differences, ...remarks].join(' ');
}

export function countStatuses(outcomes: readonly Outcome[]): StatusCounts {
  const counts = Object.fromEntries(Object.keys(MATCH_STATUSES).map((status) => [status, 0]));
  for (const { status } of outcomes) counts[status]!++;
  return counts as StatusCounts;
}

/** The most at risk first. */
export function bySupplier(outcomes: readonly Outcome[]): SupplierOutcome[] {
  return [...groupBy(outcomes, ({ gstin }) => gstin)]
    .map(([gstin, own]) => ({
      gstin,
      supplier: own.find(({ supplier }) => supplier)?.supplier ?? '',
      counts: countStatuses(own),
      atRisk: sumOf(own, ({ atRisk }) => atRisk),
      toChase: own.filter(({ chase }) => chase).length,
    }))
    .sort((a, b) => b.atRisk - a.atRisk || (a.gstin < b.gstin ? -1 : 1));
}
