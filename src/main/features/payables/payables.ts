import type { Handlers } from '../../../domain/api/call.ts';
import type { payableCalls } from '../../../domain/api/payables.ts';
import type { Feature } from '../feature.ts';
import { INVOICE_TABLES } from '../invoice-records/tables.ts';
import { accountsIn, statementIn } from './accounts.ts';
import { wholeBooksOf } from './books.ts';
import { invoicePiles, listInvoices } from './list-invoices.ts';
import { statementFile } from './statement-file.ts';

export const payables: Feature<Handlers<typeof payableCalls>> = {
  projections: INVOICE_TABLES,
  piles: invoicePiles,
  open: (desk) => ({
    'invoices.list': (query) => listInvoices(desk, query),
    'payables.accounts': ({ as }) => {
      const books = wholeBooksOf(desk, as);
      return { accounts: accountsIn(books), today: books.today };
    },
    'payables.statement': (query) => statementIn(wholeBooksOf(desk, query.as), query),
    'payables.export': (period) => statementFile(desk, period),
  }),
};
