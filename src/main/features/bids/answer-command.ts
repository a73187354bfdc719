import type { Answer } from '../../../domain/quotes/answer.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';

/** A request shows that an answer waits, and gets the round only when the marketplace has taken it. */
export const answerCommand: OfficeKind<{ number: string; roundId: string; answer: Answer }> = {
  name: 'bids.answer',
  topics: ['selling'],
  describe: ({ number }) => `Answer ${number}`,
  typed: ({ answer }) => ({ form: null, words: answer.note }),
  intent: ({ roundId, answer }) => ({ name: 'bids.answer', input: { ...answer, roundId } }),
  preview: () => ({}),
};
