import { z } from 'zod';
import { BOOKS, markSchema, type Mark } from '../books/exported.ts';
import { bookNamesSchema, type BookNames } from '../books/names.ts';
import { scopeSchema } from '../spend/period.ts';
import type { BridgeFile } from './app.ts';
import { call } from './call.ts';

/** A period's vouchers, against what the company exported before. */
export interface BookStatus {
  fresh: number;
  /** Their numbers. */
  changed: string[];
  deleted: string[];
  unchanged: number;
}

export interface NamesInUse {
  names: BookNames;
  /** Whether they are the company's, or those that an earlier version kept on this computer. */
  keptBy: 'company' | 'computer' | null;
  /** This computer's, where the company has saved its own. */
  earlier: BookNames | null;
  /** All that the company has ordered from, with the ledger that each has unless it is renamed. */
  sellers: { id: string; name: string; ledger: string }[];
  /** Those of the period, and any that were renamed. */
  categories: string[];
  units: string[];
}

/** Something that a period's vouchers name, and that Tally must have. */
export interface TallyMaster {
  key: string;
  type: 'UNIT' | 'LEDGER' | 'STOCKITEM';
  name: string;
  /** From this computer, for the same company in Tally. */
  exported: boolean;
}

const ofBook = z.object({ book: z.enum(BOOKS), scope: scopeSchema });

export const booksCalls = {
  'books.status': call(ofBook, 'books', 'orders', 'history', 'items').returns<BookStatus>(),
  /** Marks nothing: give `marks` to `books.markExported` once the file is saved. */
  'books.export': call(ofBook.extend({ all: z.boolean().default(false) })).returns<{
    file: BridgeFile;
    marks: Mark[];
  }>(),
  'books.markExported': call(
    z.object({ book: z.enum(BOOKS), marks: z.array(markSchema) }),
  ).returns(),
  'books.names': call(scopeSchema, 'books', 'orders', 'history').returns<NamesInUse>(),
  'books.saveNames': call(bookNamesSchema).returns(),
  'books.masters': call(scopeSchema, 'books', 'orders', 'history').returns<TallyMaster[]>(),
  /** `keys` are of those that the user confirmed as new to Tally. */
  'books.exportMasters': call(
    z.object({ scope: scopeSchema, keys: z.array(z.string()) }),
  ).returns<BridgeFile>(),
};
