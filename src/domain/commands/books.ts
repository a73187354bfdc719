import { z } from 'zod';
import { BOOKS, MARKS_AT_ONCE, markSchema } from '../books/exported.ts';
import { bookNamesSchema } from '../books/names.ts';
import { keyField } from '../fields.ts';
import { command } from './command.ts';

const ofCompany = z.object({ companyId: keyField });

export const booksCommands = {
  'books.saveNames': command('user', ofCompany.extend({ names: bookNamesSchema })).returns(),
  'books.markExported': command(
    'user',
    ofCompany.extend({ book: z.enum(BOOKS), marks: z.array(markSchema).max(MARKS_AT_ONCE) }),
  ).returns(),
};
