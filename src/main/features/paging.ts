import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { DayRange, TableQuery } from '../../domain/api/tables.ts';
import { DAY, parseIsoDate } from '../../domain/dates.ts';
import { searchWords, type Paged } from '../../domain/tables.ts';
import type { Store } from '../platform/storage/sqlite.ts';

export interface Paging {
  /** The nearest to the one asked for that exists. */
  page: number;
  pageCount: number;
  offset: number;
  size: number;
}

export function pagingOf(total: number, asked: number, size: number): Paging {
  const pageCount = Math.max(1, Math.ceil(total / size));
  const page = Math.min(Math.max(asked, 1), pageCount);
  return { page, pageCount, offset: (page - 1) * size, size };
}

/** A page of a table's rows, with a few more that are in no table, such as unsent ones, in their places. */
export function mergedPage<Item>(
  { offset, size }: Paging,
  loose: readonly Item[],
  fetch: (offset: number, limit: number) => Item[],
  compare: (a: Item, b: Item) => number,
): Item[] {
  // Each loose item can push one row onto this page from before it.
  const lead = Math.min(offset, loose.length);
  return [...fetch(offset - lead, lead + size), ...loose].sort(compare).slice(lead, lead + size);
}

/** The page that a table asks for. `sorts` has an SQL term for each of its columns; the first is the usual one. */
export function pageOf<Tables, Table extends keyof Tables, Row>(
  store: Store<Tables>,
  found: SelectQueryBuilder<Tables, Table, Row>,
  { sort, descending, page, pageSize }: TableQuery,
  sorts: Readonly<Record<string, string>>,
  tieBreak = 'record',
): Paged<Row> {
  const total = store.count(found.clearSelect());
  const paging = pagingOf(total, page, pageSize);
  const term = Object.hasOwn(sorts, sort) ? sorts[sort]! : Object.values(sorts)[0]!;
  const direction = descending ? 'desc' : 'asc';
  const sorted = found.orderBy(sql.raw(term), direction).orderBy(sql.ref(tieBreak), direction);
  const rows = store.all(sorted.limit(paging.size).offset(paging.offset));
  return { rows, total, page: paging.page, pageCount: paging.pageCount };
}

/** Whether a column of lower-case text has every word of a search. */
export function hasWords(column: string, text: string): RawBuilder<boolean> {
  const words = searchWords(text);
  if (words.length === 0) return sql`1`;
  return sql`NOT EXISTS (SELECT 1 FROM json_each(${JSON.stringify(words)}) WHERE instr(${sql.ref(column)}, value) = 0)`;
}

export function withinDays(column: string, { from, to }: DayRange): RawBuilder<boolean> {
  if (!from && !to) return sql`1`;
  const [start, end] = [from ? parseIsoDate(from)! : 0, to ? parseIsoDate(to)! + DAY : Infinity];
  return sql`${sql.ref(column)} >= ${start} AND ${sql.ref(column)} < ${end}`;
}
