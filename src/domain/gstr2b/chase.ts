// What a supplier is written about the documents that it has to report or correct.
import { z } from 'zod';
import { keyOf } from '../fields.ts';
import { DOCUMENT_KINDS } from '../invoices/document.ts';
import { countOf, formatRupees } from '../money.ts';
import type { Outcome } from './outcome.ts';
import { dayName, monthName } from './papers.ts';

const MOST_LISTED = 200;

export const monthField = z
  .string()
  .regex(/^2\d{3}-(?:0[1-9]|1[0-2])$/, 'Give a month as yyyy-mm.');

export const chaseSchema = z.object({
  /** The buyer's. */
  gstin: z.string().length(15),
  month: monthField,
  documents: z
    .array(
      z.object({
        kind: keyOf(DOCUMENT_KINDS),
        number: z.string().max(100),
        date: z.iso.date(),
        tax: z.int().min(0),
        /** None where it is missing. */
        differences: z.array(z.string().max(200)).max(10),
      }),
    )
    .min(1)
    .max(MOST_LISTED),
  unlisted: z.int().min(0),
});
export type Chase = z.output<typeof chaseSchema>;

export function chaseOf(gstin: string, month: string, outcomes: readonly Outcome[]): Chase {
  const documents = outcomes.slice(0, MOST_LISTED).map(({ kind, date, differences, ...each }) => {
    const [number, tax] = [each.reported?.number ?? each.number, Math.abs(each.books!.tax)];
    return { kind, number, date, tax, differences };
  });
  return { gstin, month, documents, unlisted: outcomes.length - documents.length };
}

export function chaseLetter(
  { gstin, month, documents, unlisted }: Chase,
  company: string,
): { subject: string; lines: string[] } {
  const listed = documents.map(({ kind, number, date, tax, differences }) => {
    const fault = differences.join(' ') || 'It is not there.';
    const gst = tax > 0 ? `, GST ${formatRupees(tax)}` : '';
    return `- ${DOCUMENT_KINDS[kind]} ${number || 'without a number'} of ${dayName(date)}${gst}. ${fault}`;
  });
  return {
    subject: `GSTR-2B of ${monthName(month)}: ${countOf(documents.length + unlisted, 'document')} to report or correct for ${company}`,
    lines: [
      `The GSTR-2B of ${company}, GSTIN ${gstin}, for ${monthName(month)} differs from our books:`,
      '',
      ...listed,
      ...(unlisted > 0 ? [`- And ${countOf(unlisted, 'further document')}.`] : []),
      '',
      'Please report or amend them in your next GSTR-1, so that we can take the input credit.',
    ],
  };
}
