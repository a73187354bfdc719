import { z } from 'zod';
import { CONTRACT_LIMITS } from '../contracts.ts';
import { parseIsoDate } from '../dates.ts';
import { gstinField, keyField, requiredText } from '../fields.ts';
import { formatCount, MAX_UNIT_PRICE } from '../money.ts';
import { command } from './command.ts';

const dayField = z.string().refine((day) => parseIsoDate(day) !== null, 'Enter a date, day first.');
const contractId = z.string().regex(/^[\w-]{8,60}$/);

export const TOO_MANY_LINES = `A contract has at most ${formatCount(CONTRACT_LIMITS.lines)} lines.`;

export const contractOfferSchema = z
  .object({
    id: contractId,
    /** A company is named by something that it has sent this seller, or by a GSTIN. */
    to: z.discriminatedUnion('kind', [
      z.object({ kind: z.enum(['order', 'quote']), id: keyField }),
      z.object({ kind: z.literal('gstin'), id: gstinField }),
    ]),
    name: requiredText(),
    from: dayField,
    until: dayField,
    lines: z
      .array(
        z.object({
          key: keyField,
          levels: z.array(keyField).min(3).max(4),
          price: z.int().min(1).max(MAX_UNIT_PRICE),
          quantity: z.int().min(1).nullable(),
        }),
      )
      .min(1, 'A contract needs a line.')
      .max(CONTRACT_LIMITS.lines, TOO_MANY_LINES),
  })
  .refine(({ from, until }) => from <= until, {
    path: ['until'],
    message: 'The last day is before the first.',
  });

export const contractAnswerSchema = z.object({
  id: contractId,
  move: z.enum(['accept', 'decline', 'end']),
});

export const contractCommands = {
  'contracts.offer': command('user', contractOfferSchema).returns(),
  'contracts.withdraw': command('user', z.object({ id: contractId })).returns(),
  'contracts.answer': command(
    'user',
    contractAnswerSchema.extend({ companyId: keyField }),
  ).returns(),
};
