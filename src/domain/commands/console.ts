import { z } from 'zod';
import { keyField, requiredText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { command } from './command.ts';

export const ENTRIES_PER_COMMAND = 500;

export const consoleCommands = {
  /** For what was dealt with outside the marketplace, such as an enquiry answered by phone. */
  'operator.closeEntries': command(
    'operator',
    z.object({
      entries: z
        .array(keyField)
        .min(1)
        .max(ENTRIES_PER_COMMAND, `Close at most ${ENTRIES_PER_COMMAND} at a time.`),
      note: requiredText(LIMITS.longText),
    }),
  ).returns(),
};
