import { hash } from 'node:crypto';
import type { Topic } from '../../../domain/api/call.ts';
import type { Party, RecordNode } from '../../../marketplace/history.ts';
import { historyFaults } from '../../../marketplace/record-faults.ts';
import type { Migration, Store } from '../storage/sqlite.ts';

/** In a projection's table, the column that ties a row to its record, and removes it with that. */
export const OF_RECORD = 'record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE';

export type Rows = Record<string, readonly object[]>;

/** Tables that a feature derives from one node's records, to query them. */
export interface Projection {
  /** The company, unless given. Each party's tables are in a file of their own. */
  party?: Party;
  node: RecordNode;
  topics: readonly Topic[];
  /** When this text changes, the tables are made again from the records, with no download. */
  schema: string;
  /** By table, without the `record` column. Change `schema` too when this gives other rows. */
  rowsOf(key: string, value: unknown): Rows;
}

export function projectionsOf(party: Party, all: readonly Projection[]): Projection[] {
  return all.filter((each) => (each.party ?? 'company') === party);
}

export interface HistorySchema {
  facts: { name: string; value: string };
  /** Version 0 is for a record that the desk had before it followed a cursor. */
  records: { id: number; node: string; key: string; version: number; value: string };
  /** Fields that only this desk knows, which a record keeps unless it brings its own. */
  own_fields: { node: string; key: string; value: string };
  /** Versions below the cursor that have not been fetched. Both ends are included. */
  gaps: { node: string; low: number; high: number };
  faults: { record: number; text: string };
}

const OWN_TABLES = ['facts', 'records', 'own_fields', 'gaps', 'faults'];

export const MIGRATIONS: Migration<HistorySchema>[] = [
  (store: Store<HistorySchema>): void =>
    void store.connection.exec(`
      CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
      CREATE TABLE records (
        id INTEGER PRIMARY KEY, node TEXT NOT NULL, key TEXT NOT NULL, version INTEGER NOT NULL,
        value TEXT NOT NULL, UNIQUE (node, key)
      ) STRICT;
      CREATE INDEX unnumbered_records ON records (node) WHERE version = 0;
      CREATE TABLE own_fields (
        node TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (node, key)
      ) STRICT;
      CREATE TABLE gaps (node TEXT NOT NULL, low INTEGER NOT NULL, high INTEGER NOT NULL) STRICT;
      CREATE TABLE faults (${OF_RECORD} PRIMARY KEY, text TEXT NOT NULL) STRICT;
    `),
];

export function insertRows(store: Store<HistorySchema>, record: number, rows: Rows): void {
  for (const [table, list] of Object.entries(rows)) {
    if (list.length === 0) continue;
    const columns = Object.keys(list[0]!);
    const insert = store.prepare(
      `INSERT INTO ${table} (record, ${columns.join()}) VALUES (?, :${columns.join(', :')})`,
    );
    for (const row of list) insert.run(record, row);
  }
}

export function project(
  store: Store<HistorySchema>,
  projections: readonly Projection[],
  { id, node, key }: Pick<HistorySchema['records'], 'id' | 'node' | 'key'>,
  value: unknown,
): void {
  insertRows(store, id, { faults: historyFaults(node, key, value).map((text) => ({ text })) });
  for (const projection of projections)
    if (projection.node === node) insertRows(store, id, projection.rowsOf(key, value));
}

/** Makes the projections' tables, unless the file has these very ones. */
export function layOut(store: Store<HistorySchema>, projections: readonly Projection[]): void {
  const { connection, query } = store;
  const schema = projections.map((projection) => projection.schema).join('\n');
  const layout = { name: 'layout', value: hash('sha256', schema) };
  const stored = store.first(
    query.selectFrom('facts').select('value').where('name', '=', 'layout'),
  );
  if (stored?.value === layout.value) return;

  store.transaction(() => {
    const views = store.prepare("SELECT name FROM sqlite_schema WHERE type = 'view'").pluck();
    for (const view of views.all() as string[]) connection.exec(`DROP VIEW "${view}"`);
    const tables = store.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck();
    for (const table of tables.all() as string[])
      if (!OWN_TABLES.includes(table)) connection.exec(`DROP TABLE "${table}"`);
    connection.exec(`DELETE FROM faults; ${schema}`);
    for (const { id } of store.all(query.selectFrom('records').select('id'))) {
      const record = store.first(query.selectFrom('records').selectAll().where('id', '=', id))!;
      project(store, projections, record, JSON.parse(record.value));
    }
    store.run(query.replaceInto('facts').values(layout));
  });
}
