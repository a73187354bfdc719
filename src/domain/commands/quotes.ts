import { z } from 'zod';
import { keyField } from '../fields.ts';
import { isDatabaseKey } from '../ids.ts';
import {
  askedLineSchema,
  askSchema,
  closeSchema,
  counterSchema,
  inviteSchema,
} from '../quotes/ask.ts';
import type { Supplier } from '../quotes/asking.ts';
import { QUOTE_LIMITS } from '../quotes/request.ts';
import { command } from './command.ts';

const ofCompany = { companyId: keyField };

/** Three or four categories, then the key. */
const productPath = z.string().refine((path) => {
  const parts = path.split('/');
  return (parts.length === 4 || parts.length === 5) && parts.every(isDatabaseKey);
}, 'This is not a product.');

export const quoteCommands = {
  'quotes.ask': command(
    'user',
    askSchema.extend({
      ...ofCompany,
      id: keyField,
      lines: z
        .array(askedLineSchema.extend({ path: productPath.nullable().default(null) }))
        .min(1)
        .max(QUOTE_LIMITS.lines),
    }),
  ).returns<{ number: string }>(),
  'quotes.counter': command(
    'user',
    counterSchema.extend({ ...ofCompany, roundId: keyField }),
  ).returns(),
  'quotes.invite': command('user', inviteSchema.extend(ofCompany)).returns(),
  'quotes.close': command('user', closeSchema.extend(ofCompany)).returns(),
  /** The verified seller accounts, of which a buyer can read nothing itself. */
  'quotes.suppliers': command('user', z.object(ofCompany)).returns<Supplier[]>(),
};
