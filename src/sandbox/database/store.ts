import type { Database as Connection } from 'better-sqlite3';
import { compareKeys, keyPosition } from '../../marketplace/key-order.ts';
import { DatabaseError, type Path } from './keys.ts';
import {
  jsonOf,
  nodeFromText,
  type Branch,
  type Child,
  type KeyRange,
  type TreeNode,
  type VersionRange,
} from './tree.ts';
import { childrenOf, joinJson, withValueAt, type Json, type Write } from './values.ts';

/** A subtree up to this many characters is one row. A larger one is split into its children. */
const MAX_ROW = 8192;

interface Row {
  key: string;
  /** Null when the children are rows of their own. */
  json: string | null;
}

type Range = [parent: string, first: string, last: string, limit: number];
type Versions = [parent: string, low: number, high: number, limit: number];

function prepareStatements(connection: Connection) {
  const inRange = 'SELECT key, json FROM nodes WHERE parent = ? AND position BETWEEN ? AND ?';
  // Both conditions are those of an index in records.ts.
  const inVersions = `SELECT key, json FROM nodes
    WHERE parent = ? AND json ->> '$.version' BETWEEN ? AND ? ORDER BY json ->> '$.version'`;
  return {
    oldest: connection.prepare<Versions, Row>(`${inVersions} LIMIT ?`),
    newest: connection.prepare<Versions, Row>(`${inVersions} DESC LIMIT ?`),
    split: connection.prepare<[string], Row>(
      'SELECT key, json FROM nodes INDEXED BY split_nodes WHERE parent = ? AND json IS NULL',
    ),
    row: connection.prepare<[string, string], Row>(
      'SELECT key, json FROM nodes WHERE parent = ? AND position = ?',
    ),
    keys: connection
      .prepare<[string, number], string>(
        'SELECT key FROM nodes WHERE parent = ? ORDER BY position LIMIT ?',
      )
      .pluck(),
    ascending: connection.prepare<Range, Row>(`${inRange} ORDER BY position LIMIT ?`),
    descending: connection.prepare<Range, Row>(`${inRange} ORDER BY position DESC LIMIT ?`),
    insert: connection.prepare(
      'INSERT INTO nodes (parent, position, key, json) VALUES (?, ?, ?, ?)',
    ),
    remove: connection.prepare('DELETE FROM nodes WHERE parent = ? AND position = ?'),
    // "0" is the character after "/".
    removeBelow: connection.prepare(
      "DELETE FROM nodes WHERE parent >= @path || '/' AND parent < @path || '0'",
    ),
  };
}
type Statements = ReturnType<typeof prepareStatements>;

/** The `parent` of the rows directly below `path`: "/", "/Admin/", … */
function folderOf(path: Path): string {
  return path.length === 0 ? '/' : `/${path.join('/')}/`;
}

/** The database's tree in SQLite, indexed in key order. Nothing of it is kept in memory. */
export class TreeStore {
  readonly #connection: Connection;
  readonly #sql: Statements;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#sql = prepareStatements(connection);
  }

  /** Remembers what is read through it, so it is good until the next write. */
  root(): TreeNode {
    const root = new StoredBranch(this.#sql, '/');
    return root.keys(1).length > 0 ? root : null;
  }

  /** All or nothing, and on disk when it returns. No path may lie below another. */
  write(writes: Iterable<Write>): void {
    this.#connection.transaction(() => {
      // Folders known to hold rows, so that a bulk write need not walk down to each every time.
      const known = new Set<string>();
      for (const { path, value } of writes) {
        const parent = folderOf(path.slice(0, -1));
        if (path.length === 0) this.#replaceRoot(value);
        else if (this.#put(path, value, known.has(parent) ? path.length - 1 : 0) === parent)
          known.add(parent);
        else known.clear();
      }
    })();
  }

  #replaceRoot(value: Json): void {
    if (typeof value !== 'object') throw new DatabaseError('The root holds only children.');
    this.#sql.removeBelow.run({ path: '' });
    for (const [key, child] of childrenOf(value)) this.#insert('/', key, child);
  }

  /** Returns the folder in which it left a row, if it did. */
  #put(path: Path, value: Json, depth: number): string | null {
    const folder = folderOf(path.slice(0, depth));
    const key = path[depth]!;
    const row = this.#sql.row.get(folder, keyPosition(key));
    const below = path.slice(depth + 1);
    if (!row && value === null) return null;

    if (below.length > 0 && row?.json == null) {
      if (!row) this.#sql.insert.run(folder, keyPosition(key), key, null);
      return this.#put(path, value, depth + 1);
    }

    const old = below.length > 0 ? (JSON.parse(row!.json!) as Json) : null;
    const replacement = withValueAt(old, below, value);
    if (row) this.#sql.remove.run(folder, keyPosition(key));
    if (row?.json === null) this.#sql.removeBelow.run({ path: folder + key });
    if (replacement === null) {
      this.#removeEmpty(path.slice(0, depth));
      return null;
    }
    this.#insert(folder, key, replacement);
    return folder;
  }

  #insert(folder: string, key: string, value: Json): void {
    const json = JSON.stringify(value);
    const whole = typeof value !== 'object' || json.length <= MAX_ROW;
    this.#sql.insert.run(folder, keyPosition(key), key, whole ? json : null);
    if (whole) return;
    for (const [name, child] of childrenOf(value)) this.#insert(`${folder}${key}/`, name, child);
  }

  #removeEmpty(path: Path): void {
    if (path.length === 0 || this.#sql.keys.get(folderOf(path), 1) !== undefined) return;
    const parent = path.slice(0, -1);
    this.#sql.remove.run(folderOf(parent), keyPosition(path.at(-1)!));
    this.#removeEmpty(parent);
  }
}

const NO_LIMIT = -1;

class StoredBranch implements Branch {
  readonly #sql: Statements;
  readonly #folder: string;
  readonly #seen = new Map<string, TreeNode>();

  constructor(sql: Statements, folder: string) {
    this.#sql = sql;
    this.#folder = folder;
  }

  child(key: string): TreeNode {
    let node = this.#seen.get(key);
    if (node === undefined) {
      const row = this.#sql.row.get(this.#folder, keyPosition(key));
      node = row ? this.#node(row) : null;
      this.#seen.set(key, node);
    }
    return node;
  }

  keys(limit = NO_LIMIT): string[] {
    return this.#sql.keys.all(this.#folder, limit);
  }

  children({ first, last, limit = NO_LIMIT, fromEnd }: KeyRange = {}): Child[] {
    const rows = this.#sql[fromEnd ? 'descending' : 'ascending'].all(
      this.#folder,
      first === undefined ? '' : keyPosition(first),
      last === undefined ? '~' : keyPosition(last),
      limit,
    );
    if (fromEnd) rows.reverse();
    return rows.map((row) => [row.key, this.#node(row)]);
  }

  byVersion({ low, high, limit = NO_LIMIT, fromEnd }: VersionRange): Child[] {
    const rows = this.#sql[fromEnd ? 'newest' : 'oldest'].all(this.#folder, low, high, limit);
    return [...rows, ...this.#sql.split.all(this.#folder)]
      .sort((a, b) => compareKeys(a.key, b.key))
      .map((row) => [row.key, this.#node(row)]);
  }

  json(): string {
    return joinJson(this.children().map(([key, node]) => [key, jsonOf(node)]));
  }

  #node({ key, json }: Row): TreeNode {
    return json === null
      ? new StoredBranch(this.#sql, `${this.#folder}${key}/`)
      : nodeFromText(json);
  }
}
