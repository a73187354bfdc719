import type { booksCommands } from '../../domain/commands/books.ts';
import { markUpdates, namesUpdates } from '../../marketplace/books-record.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';

export const books: OfficeHandlers<typeof booksCommands> = {
  async 'books.saveNames'({ companyId, names }, work) {
    await actAsMember(work, companyId, 'keepBooks');
    work.write(namesUpdates(companyId, names));
  },

  async 'books.markExported'({ companyId, book, marks }, work) {
    await actAsMember(work, companyId, 'keepBooks');
    work.write(markUpdates(companyId, book, marks));
  },
};
