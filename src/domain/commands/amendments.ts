import { z } from 'zod';
import { lineChangesSchema } from '../api/amendments.ts';
import { keyField, optionalText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { shipToSchema } from './checkout.ts';
import { command } from './command.ts';

const ofAmendment = z.object({
  companyId: keyField,
  orderId: keyField,
  id: z.string().regex(/^AM-[0-9A-Z]{8}$/, 'This is not a tracking ID.'),
});

export const amendmentCommands = {
  'orders.amend': command(
    'user',
    ofAmendment.extend({
      /** The revision, the new site and the new total, as the buyer saw them. */
      basedOn: z.int().min(0),
      shipTo: shipToSchema.nullable(),
      total: z.int().min(0),
      lines: lineChangesSchema,
      reason: optionalText(LIMITS.longText).nullable(),
    }),
  ).returns(),
  'orders.withdrawAmendment': command('user', ofAmendment).returns(),
};
