// Schemas for what people type. Forms and handlers share them, so both give the same message.
import { z } from 'zod';
import { gstinProblem, isPan, parseMobile, parsePincode, tidyCode } from './identifiers.ts';
import { isDatabaseKey } from './ids.ts';
import { LIMITS } from './limits.ts';
import { formatCount } from './money.ts';

export const REQUIRED = 'Please enter all required data fields.';

export function optionalText(max: number = LIMITS.shortText): z.ZodString {
  return z
    .string(REQUIRED)
    .trim()
    .max(max, `Use at most ${formatCount(max)} characters.`);
}

export function requiredText(max: number = LIMITS.shortText): z.ZodString {
  return optionalText(max).min(1, REQUIRED);
}

function parsedBy(parse: (text: string) => string | null, message: string) {
  return requiredText().transform((text, context) => {
    const value = parse(text);
    if (value === null) context.addIssue(message);
    return value ?? z.NEVER;
  });
}

export const mobileField = parsedBy(parseMobile, 'Enter valid mobile number.');
export const loginMobileField = z
  .string()
  .refine((text) => parseMobile(text) !== null, 'Please enter a valid 10-digit mobile number.')
  .pipe(mobileField);
export const pincodeField = parsedBy(
  parsePincode,
  'A PIN code has six digits and does not start with 0.',
);
export const emailField = requiredText()
  .toLowerCase()
  .pipe(z.email('Enter a valid email address.'));
export const otpField = z
  .string()
  .trim()
  .regex(/^\d{6}$/, 'Please enter a valid 6-digit OTP.');
export const passwordField = z.string().min(8, 'Use at least 8 characters.').max(LIMITS.shortText);

export const gstinField = requiredText()
  .transform(tidyCode)
  .superRefine((gstin, context) => {
    const problem = gstinProblem(gstin);
    if (problem) context.addIssue(problem);
  });

export const optionalPanField = optionalText()
  .transform(tidyCode)
  .refine((pan) => pan === '' || isPan(pan), 'A PAN is five letters, four digits and a letter.');

export const quantityField = z
  .number('Enter a quantity.')
  .int('Enter a whole number.')
  .min(0, 'A quantity cannot be negative.')
  .max(LIMITS.quantity, `Order at most ${formatCount(LIMITS.quantity)} of one item.`);

/** An id that becomes part of a database path. */
export const keyField = z.string().refine(isDatabaseKey, 'This is not a valid id.');

/** One of the keys of a table of labels. */
export function keyOf<Key extends string>(table: Record<Key, unknown>): z.ZodType<Key, Key> {
  return z.enum(Object.keys(table), 'Choose one of the options.') as unknown as z.ZodType<Key, Key>;
}

/** An order line's `IndentShare`. */
export const indentShareField = z.object({
  id: keyField.nullable(),
  number: z.string().max(LIMITS.shortText),
  line: z.int().min(0).nullable(),
  quantity: z.int().min(1).max(LIMITS.quantity),
});
