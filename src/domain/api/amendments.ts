import { z } from 'zod';
import { keyField, optionalText, quantityField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { call } from './call.ts';

export const lineChangesSchema = z
  .array(
    z.object({
      line: z.int().min(0),
      quantity: quantityField,
      requiredBy: z.iso.date('Enter a date as DD/MM/YYYY.').nullable(),
    }),
  )
  .max(LIMITS.cartLines)
  .refine(
    (lines) => new Set(lines.map(({ line }) => line)).size === lines.length,
    'A line is named twice.',
  );

export const amendmentCalls = {
  /** Returns the tracking ID, which is also the id of the outbox entry. */
  'orders.amend': call(
    z.object({
      orderId: keyField,
      /** The revision that was on screen. */
      basedOn: z.int().min(0),
      lines: lineChangesSchema.default([]),
      siteId: keyField.nullable().default(null),
      reason: optionalText(LIMITS.longText).default(''),
    }),
  ).returns<{ id: string }>(),
  'orders.withdrawAmendment': call(z.object({ orderId: keyField, id: keyField })).returns(),
};
