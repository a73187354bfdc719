import { mkdirSync } from 'node:fs';
import { basename, dirname, toNamespacedPath } from 'node:path';
import Database from 'better-sqlite3';
import {
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type Compilable,
  type SelectQueryBuilder,
} from 'kysely';
import { Refusal } from '../../../domain/refusal.ts';
import { sortKey } from '../../../domain/tables.ts';
import { keepHandles } from './keep-handles.ts';

export type Migration<Schema> = (store: Store<Schema>) => void;

export interface StoreOptions<Schema> {
  /** Migration n takes a file from version n to n + 1. Released ones never change. */
  migrations: readonly Migration<Schema>[];
  /** Whether a commit must survive a power cut. */
  durable: boolean;
}

let nativeBinding: string | undefined;

/** Loads this build of the addon in place of the package's own, for a runtime that needs one. */
export function useSqliteBinding(file: string | undefined): void {
  nativeBinding = file;
}

export function sqliteBinding(): string | undefined {
  return nativeBinding;
}

/** Windows takes a plain path of 259 characters, and SQLite adds `-journal`. */
const LONGEST_PLAIN_PATH = 250;

/** `timeout` is how long to wait for another's lock. */
export function connect(file: string, timeout: number): Database.Database {
  const path = file.length > LONGEST_PLAIN_PATH ? toNamespacedPath(file) : file;
  const connection = new Database(path, { timeout, ...(nativeBinding && { nativeBinding }) });
  keepHandles(connection);
  return connection;
}

export function sqliteCode(error: unknown): string | null {
  return error instanceof Database.SqliteError ? error.code : null;
}

export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCode(error) ?? '');
}

/**
 * One SQLite file. Kysely builds and types the queries, and they run synchronously, so that
 * nothing can come between a read and the write that depends on it.
 */
export class Store<Schema> {
  readonly query = new Kysely<Schema>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
  readonly connection: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(file: string, { migrations, durable }: StoreOptions<Schema>) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    this.connection = connect(file, 30_000);
    try {
      if (this.#version() > migrations.length) {
        throw new Refusal(
          'storage',
          `${basename(file)} was saved by a newer version of Wholesale. Update Wholesale to open it; the file is unchanged.`,
        );
      }
      this.connection.pragma('journal_mode = WAL');
      this.connection.pragma(`synchronous = ${durable ? 'FULL' : 'NORMAL'}`);
      if (durable) this.connection.pragma('fullfsync = ON');
      this.connection.function('sort_key', { deterministic: true }, (text: string | null) =>
        sortKey(text ?? ''),
      );
      this.#migrate(migrations);
    } catch (error) {
      this.connection.close();
      throw error;
    }
  }

  all<Row>(query: Compilable<Row>): Row[] {
    const { sql, parameters } = query.compile();
    return this.prepare(sql).all(...parameters) as Row[];
  }

  /** For rows that are too large to hold all at once. */
  each<Row>(query: Compilable<Row>): Iterable<Row> {
    const { sql, parameters } = query.compile();
    return this.prepare(sql).iterate(...parameters) as Iterable<Row>;
  }

  first<Row>(query: Compilable<Row>): Row | undefined {
    const { sql, parameters } = query.compile();
    return this.prepare(sql).get(...parameters) as Row | undefined;
  }

  /** How many rows there are in a query that selects no columns yet. */
  count<Table extends keyof Schema>(rows: SelectQueryBuilder<Schema, Table, object>): number {
    const counted = rows.select(({ fn }) => fn.countAll<number>().as('count'));
    return (this.first(counted) as { count: number }).count;
  }

  /** Returns how many rows changed. */
  run(query: Compilable): number {
    const { sql, parameters } = query.compile();
    return this.prepare(sql).run(...parameters).changes;
  }

  transaction<T>(work: () => T): T {
    return this.connection.transaction(work).immediate();
  }

  close(): void {
    this.connection.close();
  }

  /** For a loop in which building each query would take longer than running it. */
  prepare(sql: string): Database.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      // Lists of varying length make new texts without end.
      if (this.#statements.size >= 200) this.#statements.clear();
      statement = this.connection.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #version(): number {
    return this.connection.pragma('user_version', { simple: true }) as number;
  }

  #migrate(migrations: readonly Migration<Schema>[]): void {
    while (this.#version() < migrations.length) {
      this.transaction(() => {
        // Read again under the lock: another process may have got there first.
        const version = this.#version();
        if (version >= migrations.length) return;
        migrations[version]!(this);
        this.connection.pragma(`user_version = ${version + 1}`);
      });
    }
  }
}
