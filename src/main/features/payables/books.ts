import type { SelectQueryBuilder } from 'kysely';
import { isoDate } from '../../../domain/dates.ts';
import type { Side } from '../../../domain/invoices/sides.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { Store } from '../../platform/storage/sqlite.ts';
import { settingsOf } from '../app/app.ts';
import { requireSeller } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';
import { documentsIn, type Documents } from '../invoice-records/documents.ts';

export type BooksDesk = Pick<DeskContext, 'sync' | 'history' | 'sellerHistory' | 'notes' | 'link'>;

/** One side's invoices and accounts. */
export interface Books {
  store: Store<Documents>;
  documents: SelectQueryBuilder<Documents, 'documents', object>;
  today: string;
  isWhole: boolean;
}

export function booksOf(desk: BooksDesk, side: Side): Books {
  if (side === 'seller') requireSeller(desk);
  else desk.sync.session.require();
  const history = side === 'seller' ? desk.sellerHistory : desk.history;
  const store = history.tables<Documents>();
  return {
    store,
    documents: documentsIn(history, settingsOf(desk)),
    today: isoDate(desk.link.now()),
    isWhole: history.newestGap === undefined,
  };
}

export function wholeBooksOf(desk: BooksDesk, side: Side): Books {
  const books = booksOf(desk, side);
  if (books.isWhole) return books;
  throw new Refusal(
    'unavailable',
    'Older orders are still being downloaded. Balances are shown once all of them are here.',
  );
}
