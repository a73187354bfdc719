import { z } from 'zod';
import { keyField } from '../fields.ts';
import { ITEM_LIMITS, itemSchema } from '../items.ts';
import { command } from './command.ts';

const ofCompany = z.object({ companyId: keyField });
const batchOf = <Each extends z.ZodType>(each: Each) =>
  z.array(each).min(1).max(ITEM_LIMITS.batch, `Send at most ${ITEM_LIMITS.batch} items at once.`);

export const itemCommands = {
  /** Each replaces what its code or wording meant before. */
  'items.save': command('user', ofCompany.extend({ items: batchOf(itemSchema) })).returns(),
  'items.forget': command('user', ofCompany.extend({ ids: batchOf(keyField) })).returns(),
};
