// What a buyer says in a request for quotes, in a counter and in closing it.
import { z } from 'zod';
import { EVIDENCE, evidenceSchema } from '../evidence.ts';
import { keyField, optionalText, quantityField, requiredText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { formatPrice, MAX_UNIT_PRICE } from '../money.ts';
import { QUOTE_LIMITS } from './request.ts';

const AMOUNT = `Enter an amount above 0, and up to ${formatPrice(MAX_UNIT_PRICE)}.`;
const amount = z.int(AMOUNT).min(1, AMOUNT).max(MAX_UNIT_PRICE, AMOUNT);
const siteField = z.string().min(1, 'Choose the site.').pipe(keyField);
const noteField = optionalText(LIMITS.longText).nullable().default(null);
const tooManyLines = `A request has at most ${QUOTE_LIMITS.lines} lines.`;

export const askedLineSchema = z.object({
  /** Null for goods that are asked for in words. A product's own name and unit replace those given. */
  productKey: keyField.nullable().default(null),
  text: optionalText(LIMITS.longText).min(1, 'Say what is needed.'),
  size: optionalText(LIMITS.size).nullable().default(null),
  quantity: quantityField.min(1, 'Enter a quantity.'),
  unit: optionalText().min(1, 'Enter a unit, such as piece or kg.').default('piece'),
  siteId: keyField.optional(),
  /** For one, before GST. Sellers see it. */
  budget: amount.optional(),
  requiredBy: z.iso.date('Enter the date by which it is needed.').optional(),
  indents: z
    .array(
      z.object({
        id: keyField.nullable(),
        number: requiredText(),
        line: z.int().min(0).nullable(),
        quantity: quantityField.min(1),
      }),
    )
    .max(QUOTE_LIMITS.lines)
    .optional(),
});
export type AskedLine = z.output<typeof askedLineSchema>;

/** The ids of seller accounts. */
const sellersField = z
  .array(keyField)
  .min(1, 'Choose at least one seller.')
  .max(QUOTE_LIMITS.sellers, `Ask at most ${QUOTE_LIMITS.sellers} sellers.`);

export const askSchema = z.object({
  lines: z
    .array(askedLineSchema)
    .min(1, 'A request needs at least one line.')
    .max(QUOTE_LIMITS.lines, tooManyLines),
  sellers: sellersField,
  siteId: siteField,
  /** The registration that the site's goods are billed to. Null takes the site's own. */
  gstin: optionalText().nullable().default(null),
  costCentre: optionalText().nullable().default(null),
  requiredBy: z.iso.date('Enter the date by which it is needed.'),
  answerBy: z.iso.date('Enter the date by which sellers should answer.'),
  note: noteField,
  /** From `evidence.upload`. */
  attachments: z
    .array(evidenceSchema)
    .max(EVIDENCE.maxFiles, `Attach at most ${EVIDENCE.maxFiles} files.`)
    .default([]),
});
export type Ask = z.output<typeof askSchema>;

export const counterSchema = z.object({
  id: keyField,
  /** `Invited.seller.id`. */
  sellerId: requiredText(LIMITS.longText),
  /** The id of the seller's round that is countered. */
  after: keyField,
  note: noteField,
  /** Prices of one, before GST. A counter with a note alone has none. */
  lines: z
    .array(z.object({ line: z.int().min(0), price: amount }))
    .max(QUOTE_LIMITS.lines, tooManyLines),
});
export type Counter = z.output<typeof counterSchema>;

export const inviteSchema = z.object({ id: keyField, sellers: sellersField });

/** Sellers are not told the reason. */
export const closeSchema = z.object({ id: keyField, reason: requiredText(LIMITS.longText) });
