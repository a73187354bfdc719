import { z } from 'zod';
import { MOST_SHARES } from '../bank/credit.ts';
import { NARRATION_LENGTH } from '../bank/statement.ts';
import { keyField, requiredText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { command } from './command.ts';

const paise = z.int().min(1);
const text = z.string().max(NARRATION_LENGTH);
const shares = z
  .array(z.object({ orderId: keyField, poNumber: requiredText(), amount: paise }))
  .max(MOST_SHARES);

export const assignmentSchema = z.object({
  id: keyField,
  /** What the operator saw to be left of the credit. */
  left: paise,
  /** `order` is an id or a PO number. Without an amount it gets what is due, as far as the credit goes. */
  to: z
    .array(z.object({ order: requiredText(), amount: paise.optional() }))
    .min(1, 'Name an order.')
    .max(MOST_SHARES),
});
export const setAsideSchema = z.object({ id: keyField, reason: requiredText() });

export const bankCommands = {
  /** One credit, as the preview showed it. False if the marketplace has it already. */
  'bank.record': command(
    'operator',
    z.object({
      id: z.string().regex(/^[\d_-]{14,40}$/),
      date: z.iso.date(),
      amount: paise,
      narration: text,
      reference: text,
      balance: z.int().nullable(),
      transfer: requiredText().regex(/\d/).nullable(),
      shares,
      suggestions: shares,
      note: z.string().max(LIMITS.longText).nullable(),
      file: z.string().max(LIMITS.longText),
    }),
  ).returns<boolean>(),
  'bank.assign': command('operator', assignmentSchema).returns(),
  'bank.setAside': command('operator', setAsideSchema).returns(),
};
