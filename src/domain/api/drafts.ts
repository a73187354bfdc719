import { z } from 'zod';
import { call } from './call.ts';

/** Above a Quick Order list of the most rows, each with every cell full. */
const MOST_CHARACTERS = 64 * 1024 * 1024;

const byName = z.object({
  name: z.enum([
    'award',
    'checkout',
    'indent',
    'order-plan',
    'quick-order',
    'quick-order-text',
    'quote-answers',
    'quote-request',
  ]),
});
export type DraftName = z.output<typeof byName>['name'];

/** Unfinished work of whoever has the desk. It stays on this computer, as text that only the window reads. */
export const draftCalls = {
  'drafts.get': call(byName).returns<string | null>(),
  'drafts.save': call(
    byName.extend({
      /** Who wrote it, or null for a visitor. It is not kept if they have logged out since. */
      uid: z.string().nullable(),
      text: z.string().max(MOST_CHARACTERS, 'It is too long.'),
    }),
  ).returns(),
};
