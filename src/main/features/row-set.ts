// A projection's rows together with those that wait in the outbox, so one condition serves both.
import { sql, type RawBuilder } from 'kysely';
import type { TableQuery } from '../../domain/api/tables.ts';
import type { Paged } from '../../domain/tables.ts';
import type { History } from '../platform/history/history.ts';
import { pagingOf } from './paging.ts';

export type Condition = RawBuilder<unknown>;

export interface RowSet<Row extends { id: string }> {
  table: string;
  /** Each is added, or takes the place of the table's row with its id. */
  loose: readonly Row[];
  /** The ids of further rows to leave out. */
  without?: readonly string[];
  where: readonly Condition[];
  /** For the table's own rows only. */
  whereStored?: readonly Condition[];
}

export function isAmong(column: string, values: readonly (string | number)[]): Condition {
  return sql`${sql.ref(column)} IN (SELECT value FROM json_each(${JSON.stringify(values)}))`;
}

export function rowsOfSql<Row>(history: History, query: RawBuilder<unknown>): Row[] {
  const store = history.tables();
  return store.all({ compile: () => query.compile(store.query) }) as Row[];
}

export function selectionOf<Row extends { id: string }>(set: RowSet<Row>): RawBuilder<Row> {
  const { loose, without = [], where, whereStored = [] } = set;
  const allOf = (conditions: readonly Condition[]): Condition =>
    sql.join([sql`1`, ...conditions.map((each) => sql`(${each})`)], sql` AND `);
  const table = sql.table(set.table);
  const replaced = [...loose.map(({ id }) => id), ...without];
  const kept = sql`record NOT IN (SELECT record FROM ${table} WHERE ${isAmong('id', replaced)})`;
  const stored = allOf([...where, ...whereStored, ...(replaced.length > 0 ? [kept] : [])]);
  if (loose.length === 0) return sql`SELECT * FROM ${table} WHERE ${stored}`;

  const names = Object.keys(loose[0]!);
  const fields = names.map((name) => sql`value ->> ${sql.lit(name)} AS ${sql.ref(name)}`);
  const unpacked = sql`SELECT ${sql.join(fields)} FROM json_each(${JSON.stringify(loose)})`;
  return sql`SELECT ${sql.join(names.map(sql.ref))} FROM ${table} WHERE ${stored}
    UNION ALL SELECT * FROM (${unpacked}) WHERE ${allOf(where)}`;
}

export function sizeOf<Row extends { id: string }>(history: History, set: RowSet<Row>): number {
  const query = sql`SELECT count(*) AS count FROM (${selectionOf(set)})`;
  return rowsOfSql<{ count: number }>(history, query)[0]!.count;
}

/**
 * `sorts` has the terms to order by for each of a table's columns. The first is the usual one, and
 * breaks the ties of the others. A term that starts with a minus runs the other way.
 */
export function pageOfSet<Row extends { id: string }>(
  history: History,
  set: RowSet<Row>,
  { sort, descending, page, pageSize }: Omit<TableQuery, 'text'>,
  sorts: Readonly<Record<string, readonly string[]>>,
  total = sizeOf(history, set),
): Paged<Row> {
  const terms = new Set([
    ...(Object.hasOwn(sorts, sort) ? sorts[sort]! : []),
    ...Object.values(sorts)[0]!,
  ]);
  const order = [...terms].map(
    (term) => `${term.replace(/^-/, '')} ${descending === term.startsWith('-') ? 'ASC' : 'DESC'}`,
  );
  const { size, offset, ...paging } = pagingOf(total, page, pageSize);
  const query = sql`${selectionOf(set)} ORDER BY ${sql.raw(order.join())} LIMIT ${size} OFFSET ${offset}`;
  return { ...paging, total, rows: total > 0 ? rowsOfSql<Row>(history, query) : [] };
}
