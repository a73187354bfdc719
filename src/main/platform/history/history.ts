import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isRefusal } from '../../../domain/refusal.ts';
import {
  APPROVALS,
  DELETED,
  markedRecord,
  markerKey,
  ORDERS,
  POINTS_LEDGER,
  versionOf,
  type Party,
} from '../../../marketplace/history.ts';
import { eraseFile } from '../storage/files.ts';
import { isCorruption, Store } from '../storage/sqlite.ts';
import {
  layOut,
  MIGRATIONS,
  project,
  projectionsOf,
  type HistorySchema,
  type Projection,
} from './tables.ts';

export const HISTORY_FILE = 'history.sqlite';

/** Every cursor has covered these, so a file need not say that it follows them. */
const FIRST_NODES: readonly string[] = [ORDERS, APPROVALS, POINTS_LEDGER, DELETED];
const FOLLOWED = 'followed';

export interface HistoryRecord {
  node: string;
  key: string;
  value: unknown;
}

export interface HistoryChange {
  node: string;
  key: string;
  before: unknown;
  after: unknown;
}

export type Gap = HistorySchema['gaps'];

/** One party's orders and its other numbered records, on disk. The marketplace has all of it too. */
export class History {
  readonly #file: string;
  readonly #projections: readonly Projection[];
  #opened: Store<HistorySchema> | null = null;

  constructor(folder: string, party: Party, projections: readonly Projection[]) {
    this.#file = join(folder, party === 'company' ? HISTORY_FILE : `${party}-${HISTORY_FILE}`);
    this.#projections = projectionsOf(party, projections);
  }

  /** For queries on a projection's tables. */
  tables<Tables>(): Store<Tables> {
    return this.#store as unknown as Store<Tables>;
  }

  /** Null where there is none. */
  get(node: string, key: string): unknown {
    const row = this.#row(node, key);
    return row ? JSON.parse(row.value) : null;
  }

  /** One line for each record that cannot be read in full. */
  get faults(): string[] {
    return this.#store.prepare('SELECT text FROM faults ORDER BY text').pluck().all() as string[];
  }

  /** Every version up to this one is here, or in a gap. Null before the first contact. */
  get cursor(): number | null {
    const cursor = this.#fact('cursor');
    return cursor === null ? null : Number(cursor);
  }

  /** Whether it holds all that there was at some time. */
  get isWhole(): boolean {
    if (this.cursor !== null) return this.newestGap === undefined;
    return this.#store.prepare('SELECT 1 FROM records LIMIT 1').get() !== undefined;
  }

  get newestGap(): Gap | undefined {
    const store = this.#store;
    return store.first(store.query.selectFrom('gaps').selectAll().orderBy('high', 'desc'));
  }

  /** Empties it for anybody but the user and company that it was filled for. Null is nobody. */
  keepFor(owner: string | null): void {
    if (owner === null && !existsSync(this.#file)) return;
    const was = this.#fact('owner');
    if (was === owner) return;
    if (was !== null) this.#removeFile();
    if (owner !== null) this.#note('owner', owner);
  }

  /** Empties it for the same owner, who will fetch it all again. */
  startOver(owner: string | null): void {
    this.#removeFile();
    this.keepFor(owner);
  }

  /** Reads the whole file, so it is asked only once a query has found damage somewhere. */
  isSound(): boolean {
    if (!this.#opened) return true;
    try {
      return this.#store.connection.pragma('quick_check(1)', { simple: true }) === 'ok';
    } catch (error) {
      if (isCorruption(error)) return false;
      throw error;
    }
  }

  /** Records can come in any order and twice: the highest version stays, be it a deletion's. */
  save(records: readonly HistoryRecord[]): HistoryChange[] {
    return this.#store.transaction(() => records.flatMap((record) => this.#put(record)));
  }

  /** Keeps these fields on a record, whichever version of it comes. */
  remember(node: string, key: string, fields: object): void {
    const store = this.#store;
    store.run(
      store.query.replaceInto('own_fields').values({ node, key, value: JSON.stringify(fields) }),
    );
  }

  /** Moves the cursor over versions that have been saved. */
  advanceTo(version: number): void {
    if (version > (this.cursor ?? -1)) this.#note('cursor', String(version));
  }

  /** Moves the cursor over versions that are still to be fetched. */
  skipTo(high: number, nodes: readonly string[]): void {
    const store = this.#store;
    const gaps = nodes.map((node) => ({ node, low: (this.cursor ?? 0) + 1, high }));
    store.transaction(() => {
      store.run(store.query.insertInto('gaps').values(gaps));
      this.advanceTo(high);
    });
  }

  /** The cursor has passed over a node that is new to this version, or to this member's role. */
  include(nodes: readonly string[]): void {
    const added = nodes.filter((node) => !FIRST_NODES.includes(node) && this.#fact(node) === null);
    if (added.length === 0) return;
    const store = this.#store;
    const high = this.cursor ?? 0;
    store.transaction(() => {
      for (const node of added) {
        if (high > 0) store.run(store.query.insertInto('gaps').values({ node, low: 1, high }));
        this.#note(node, FOLLOWED);
      }
    });
  }

  /** Whether it has followed a node that is not among these. */
  followsMoreThan(nodes: readonly string[]): boolean {
    const noted = this.#store.prepare('SELECT name FROM facts WHERE value = ?').pluck();
    const followed = [...(this.cursor === null ? [] : [DELETED]), ...noted.all(FOLLOWED)];
    return followed.some((node) => !nodes.includes(node as string));
  }

  /** Notes that a gap's versions from `lowest` up have been saved. */
  narrow({ node, low }: Gap, lowest: number): void {
    const store = this.#store;
    const gap = { node, low };
    store.run(
      lowest > low
        ? store.query
            .updateTable('gaps')
            .set({ high: lowest - 1 })
            .where(({ and }) => and(gap))
        : store.query.deleteFrom('gaps').where(({ and }) => and(gap)),
    );
  }

  /** Once it is whole, a record that no version has replaced is gone from the marketplace. */
  dropUnnumbered(): boolean {
    return this.#store.prepare('DELETE FROM records WHERE version = 0').run().changes > 0;
  }

  close(): void {
    this.#opened?.close();
  }

  /** On first use, as most desks have no seller's history and no operator's. */
  get #store(): Store<HistorySchema> {
    try {
      return (this.#opened ??= this.#open());
    } catch (error) {
      // Damaged, or a newer version's.
      if (!isCorruption(error) && !isRefusal(error, 'storage')) throw error;
      this.#removeFile();
      return (this.#opened = this.#open());
    }
  }

  #put({ node, key, value }: HistoryRecord): HistoryChange[] {
    const version = versionOf(value);
    const old = this.#row(node, key);
    const rivals = [old, this.#row(DELETED, markerKey(node, key))];
    if (rivals.some((rival) => rival && rival.version >= version)) return [];

    const store = this.#store;
    const own = store.prepare('SELECT value FROM own_fields WHERE node = ? AND key = ?').pluck();
    const fields = own.get(node, key) as string | undefined;
    const after = fields ? { ...(JSON.parse(fields) as object), ...(value as object) } : value;
    const before = this.#remove(old);
    const { lastInsertRowid } = store
      .prepare('INSERT INTO records (node, key, version, value) VALUES (?, ?, ?, ?)')
      .run(node, key, version, JSON.stringify(after));
    project(store, this.#projections, { id: Number(lastInsertRowid), node, key }, after);
    if (node !== DELETED) return [{ node, key, before, after }];

    const marked = markedRecord(key);
    const gone = this.#row(marked.node, marked.key);
    return gone && gone.version < version
      ? [{ ...marked, before: this.#remove(gone), after: null }]
      : [];
  }

  #row(node: string, key: string): HistorySchema['records'] | undefined {
    const select = this.#store.prepare('SELECT * FROM records WHERE node = ? AND key = ?');
    return select.get(node, key) as HistorySchema['records'] | undefined;
  }

  /** Returns the value that it had. */
  #remove(row: HistorySchema['records'] | undefined): unknown {
    if (!row) return null;
    this.#store.prepare('DELETE FROM records WHERE id = ?').run(row.id);
    return JSON.parse(row.value);
  }

  #fact(name: string): string | null {
    const select = this.#store.prepare('SELECT value FROM facts WHERE name = ?').pluck();
    return (select.get(name) as string | undefined) ?? null;
  }

  #note(name: string, value: string): void {
    this.#store.run(this.#store.query.replaceInto('facts').values({ name, value }));
  }

  #open(): Store<HistorySchema> {
    // Durable, since an order leaves the outbox as soon as it is here.
    const store = new Store(this.#file, { migrations: MIGRATIONS, durable: true });
    try {
      layOut(store, this.#projections);
      return store;
    } catch (error) {
      store.close();
      throw error;
    }
  }

  /** Deleted rows would stay readable in the file. */
  #removeFile(): void {
    this.close();
    this.#opened = null;
    for (const suffix of ['-wal', '-shm', '']) eraseFile(this.#file + suffix);
  }
}
