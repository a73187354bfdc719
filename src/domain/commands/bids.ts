import { keyField } from '../fields.ts';
import { answerSchema } from '../quotes/answer.ts';
import { command } from './command.ts';

export const bidCommands = {
  /** An invited seller's whole offer: its first, an answer to a counter, or a regret of every line. */
  'bids.answer': command('user', answerSchema.extend({ roundId: keyField })).returns(),
};
