// `Company/{id}/BookNames/current`, and a mark for each voucher under `BookMarks/{book}`.
import { z } from 'zod';
import { markSchema, type Book, type Mark } from '../domain/books/exported.ts';
import { bookNamesSchema, type BookNames } from '../domain/books/names.ts';
import { isRecord } from './loose-values.ts';
import { companyPath } from './paths.ts';
import type { Updates } from './rest.ts';
import type { Tree } from './tree.ts';

export const BOOK_NAMES = 'BookNames';
export const BOOK_MARKS = 'BookMarks';

const namesPath = (companyId: string): string => companyPath(companyId, BOOK_NAMES, 'current');
const listed = (node: unknown): unknown[] => (isRecord(node) ? Object.values(node) : []);

export const bookNamesRecord: z.ZodType<BookNames> = z.preprocess((raw) => {
  if (!isRecord(raw)) return raw;
  const lists = ['sellers', 'categories', 'units'].map((name) => [name, listed(raw[name])]);
  return { ...raw, ...Object.fromEntries(lists) };
}, bookNamesSchema);

export function bookNamesOf(data: Tree, companyId: string): BookNames | null {
  return bookNamesRecord.safeParse(data.get(namesPath(companyId))).data ?? null;
}

export function namesUpdates(companyId: string, names: BookNames): Updates {
  return { [namesPath(companyId)]: names };
}

export function marksOf(data: Tree, companyId: string, book: Book): Mark[] {
  const stored = listed(data.get(companyPath(companyId, BOOK_MARKS, book)));
  return stored.flatMap((raw) => markSchema.safeParse(raw).data ?? []);
}

export function markUpdates(companyId: string, book: Book, marks: readonly Mark[]): Updates {
  // An id has the slashes of an invoice's number.
  const keyOf = ({ id }: Mark): string => Buffer.from(id).toString('base64url');
  return Object.fromEntries(
    marks.map((mark) => [companyPath(companyId, BOOK_MARKS, book, keyOf(mark)), mark]),
  );
}
