import { join } from 'node:path';
import type { Generated } from 'kysely';
import { Store } from '../main/platform/storage/sqlite.ts';

interface Tables {
  /** Sign-in accounts, as the Auth emulator holds them. */
  accounts: { uid: string; json: string };
  files: { path: string; contentType: string; token: string; bytes: Buffer };
  /** The test gateway's links, payments and refunds. */
  gateway: { id: string; json: string };
  /** What the SMTP listener has received. */
  inbox: { id: Generated<number>; json: string };
  /** The seeding steps that have run to their end. */
  seeded: { step: string };
}

/** Everything that a sandbox keeps. The database's own table, `nodes`, is TreeStore's. */
export type Records = Store<Tables>;

const FIRST_FORMAT = `
  CREATE TABLE nodes (parent TEXT NOT NULL, position TEXT NOT NULL, key TEXT NOT NULL, json TEXT);
  CREATE UNIQUE INDEX nodes_in_order ON nodes (parent, position);
  CREATE TABLE accounts (uid TEXT PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE files (
    path TEXT PRIMARY KEY, contentType TEXT NOT NULL, token TEXT NOT NULL, bytes BLOB NOT NULL
  );
  CREATE TABLE charges (
    id TEXT PRIMARY KEY, amount INTEGER NOT NULL, state TEXT NOT NULL, reason TEXT
  );
  CREATE TABLE seeded (step TEXT PRIMARY KEY);
`;

const VERSION_INDEXES = `
  CREATE INDEX nodes_by_version ON nodes (parent, json ->> '$.version')
    WHERE json ->> '$.version' IS NOT NULL;
  CREATE INDEX split_nodes ON nodes (parent) WHERE json IS NULL;
`;

const INBOX = 'CREATE TABLE inbox (id INTEGER PRIMARY KEY, json TEXT NOT NULL)';

const GATEWAY = `
  DROP TABLE charges;
  CREATE TABLE gateway (id TEXT PRIMARY KEY, json TEXT NOT NULL);
`;

export function openRecords(folder: string): Records {
  return new Store<Tables>(join(folder, 'sandbox.sqlite'), {
    durable: true,
    migrations: [FIRST_FORMAT, VERSION_INDEXES, INBOX, GATEWAY].map(
      (sql) => (store) => store.connection.exec(sql),
    ),
  });
}
