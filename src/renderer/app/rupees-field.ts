import { z } from 'zod';
import { decimalRupees, parseRupees, type Paise } from '../../domain/money.ts';

/** Rupees as people type them, to paise. */
export const rupeesField = z
  .string()
  .transform(parseRupees)
  .pipe(z.int('Enter an amount in rupees.'));

/** The same, where a blank is null. */
export const optionalRupeesField = z.string().transform((text, context) => {
  if (text.trim() === '') return null;
  const paise = parseRupees(text);
  if (paise === null) context.addIssue('Enter an amount in rupees, such as 25,000.');
  return paise ?? z.NEVER;
});

export function typedRupees(paise: Paise | null): string {
  return paise === null ? '' : decimalRupees(paise).replace(/\.00$/, '');
}
