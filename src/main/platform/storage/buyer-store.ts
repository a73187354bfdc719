import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../../domain/refusal.ts';
import { moveFile } from './files.ts';
import { isCorruption, sqliteCode, Store, type Migration } from './sqlite.ts';

export interface BuyerSchema {
  /** Small values by name, as JSON. */
  notes: { name: string; value: string };
  /** What the marketplace has confirmed: one row for each child of a watched node. */
  records: { parent: string; key: string; value: string };
  outbox: {
    id: string;
    uid: string;
    position: number;
    kind: string;
    payload: string;
    state: 'waiting' | 'needs-decision' | 'refused';
    reason: string | null;
    /** Set while a request has left whose outcome is not known. */
    request_id: string | null;
    created_at: number;
  };
}

export type BuyerStore = Store<BuyerSchema>;

export const BUYER_FILE = 'buyer.sqlite';

const migrations: Migration<BuyerSchema>[] = [
  (store) =>
    store.connection.exec(`
      CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
      CREATE TABLE records (
        parent TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (parent, key)
      ) STRICT;
      CREATE TABLE outbox (
        id TEXT PRIMARY KEY, uid TEXT NOT NULL, position INTEGER NOT NULL, kind TEXT NOT NULL,
        payload TEXT NOT NULL, state TEXT NOT NULL, reason TEXT, in_doubt INTEGER NOT NULL,
        created_at INTEGER NOT NULL
      ) STRICT;
    `),
  // Each user's notes move under one prefix, which a logout removes.
  (store) => {
    const move = store.connection.prepare(`
      UPDATE notes
      SET name = 'user/' || ifnull(nullif(substr(name, length(:old) + 1), 'null'), '') || '/' || :name
      WHERE substr(name, 1, length(:old)) = :old
    `);
    for (const old of ['quickOrder.columns.', 'orders.lastListed.', 'marks/'])
      move.run({ old, name: old.slice(0, -1) });
  },
  // A request's id says what a flag did, and lets the office be asked what became of it.
  (store) =>
    store.connection.exec(`
      ALTER TABLE outbox ADD COLUMN request_id TEXT;
      UPDATE outbox SET request_id = lower(hex(randomblob(12))) WHERE in_doubt = 1;
      ALTER TABLE outbox DROP COLUMN in_doubt;
    `),
];

/** Opens the buyer's file. A damaged one is renamed, never deleted, and a new one takes its place. */
export function openBuyerStore(folder: string): { store: BuyerStore; warning: string | null } {
  const file = join(folder, BUYER_FILE);
  const store = openIfSound(file);
  if (store) return { store, warning: null };

  const aside = `${file}.damaged-${new Date().toISOString().replace(/\D/g, '')}`;
  // The journal goes first, so that a crash here cannot leave it beside a new file.
  for (const suffix of ['-wal', '-shm', '']) {
    if (existsSync(file + suffix)) moveFile(file + suffix, aside + suffix);
  }
  return {
    store: new Store(file, { migrations, durable: true }),
    warning:
      `Your saved data was damaged and has been set aside as ${aside}. Log in again to get back all ` +
      'that the marketplace has. Changes and orders that were still waiting to be sent must be made again.',
  };
}

function openIfSound(file: string): BuyerStore | null {
  let store: BuyerStore | undefined;
  try {
    store = new Store(file, { migrations, durable: true });
    if (store.connection.pragma('quick_check(1)', { simple: true }) === 'ok') return store;
  } catch (error) {
    if (!isCorruption(error)) {
      store?.close();
      throw storageRefusal(error) ?? error;
    }
  }
  store?.close();
  return null;
}

/** A failure of the disk or of a database file in words for the user; null for any other error. */
export function storageRefusal(error: unknown): Refusal | null {
  const code = sqliteCode(error) ?? '';
  if (code === 'SQLITE_FULL') {
    return new Refusal(
      'storage',
      'The disk is full, so this was not saved. Free some space and try again.',
    );
  }
  if (isCorruption(error)) {
    return new Refusal('storage', 'A data file is damaged. Restart Wholesale to recover.');
  }
  return /^SQLITE_(IOERR|READONLY|CANTOPEN|PERM|BUSY)/.test(code)
    ? new Refusal(
        'storage',
        `The data folder cannot be written (${code}), so this was not saved. Check its free space and permissions.`,
      )
    : null;
}
