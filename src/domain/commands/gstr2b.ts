import { z } from 'zod';
import { keyField } from '../fields.ts';
import { chaseSchema } from '../gstr2b/chase.ts';
import { command } from './command.ts';

export const DECISIONS_AT_ONCE = 500;

const paperKey = z.string().min(1).max(200);

/** A verdict of null takes an earlier one back. */
export const decisionSchema = z.object({
  books: paperKey,
  reported: paperKey,
  verdict: z.enum(['confirmed', 'rejected']).nullable(),
});
export type NewDecision = z.output<typeof decisionSchema>;

export const gstr2bCommands = {
  'gstr2b.decide': command(
    'user',
    z.object({
      companyId: keyField,
      decisions: z.array(decisionSchema).min(1).max(DECISIONS_AT_ONCE),
    }),
  ).returns(),
  /** Mails the seller of that order. False where it cannot be mailed. */
  'gstr2b.chase': command(
    'user',
    chaseSchema.extend({ companyId: keyField, orderId: keyField }),
  ).returns<boolean>(),
};
