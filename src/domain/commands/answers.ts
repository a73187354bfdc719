import { z } from 'zod';
import { appealSchema, ticketAnswerSchema } from '../api/answers.ts';
import { keyField } from '../fields.ts';
import { command } from './command.ts';

export const answerCommands = {
  'seller.answerTicket': command(
    'user',
    ticketAnswerSchema.extend({ entryId: z.string().regex(/^seller[\w-]{1,40}$/) }),
  ).returns(),
  /** A buyer takes a seller's refusal of a return or a claim to the operators. */
  'orders.appeal': command('user', appealSchema.extend({ companyId: keyField })).returns(),
};
