import { join } from 'node:path';
import { removeFile } from '../storage/files.ts';
import { isCorruption, Store } from '../storage/sqlite.ts';
import { migrations, type CacheSchema } from './schema.ts';

export interface SavedIndex {
  build: number;
  /** The products' revision when it was built. */
  revision: number;
  lengths: number[];
}

interface Facts {
  ticket: number;
  /** The snapshot that the rows came from, and the ticket under which it was loaded. */
  snapshot: { takenAt: number; ticket: number };
  /** A snapshot has been loaded in part. */
  loading: true;
  /** When an earlier version, which had no snapshots, last finished its own scan. */
  scannedAt: number;
  syncedAt: number;
  /** The time up to which the feed has been followed. */
  feedTime: number;
  /** When that last moved, by this computer's clock. */
  feedMovedAt: number;
  /** No entry can still arrive with this time or an earlier one. */
  feedSettled: number;
  levels2: unknown;
  levels3: unknown;
  index: SavedIndex;
}

/** The cache holds something that this program did not write. */
export class DamagedCache extends Error {}

export function isDamage(error: unknown): boolean {
  return error instanceof DamagedCache || isCorruption(error);
}

export function parseStored<T>(json: string): T {
  try {
    return JSON.parse(json) as T;
  } catch (cause) {
    throw new DamagedCache('The catalogue cache holds a damaged value.', { cause });
  }
}

/** Searches keep a usual catalogue's summaries in memory. A job passes each row once. */
const PAGE_CACHE_MB = { searching: 40, job: 4 };

const fileIn = (folder: string): string => join(folder, 'catalogue.sqlite');

/** The catalogue's SQLite file. Several threads and processes may have it open at once. */
export class Cache extends Store<CacheSchema> {
  constructor(folder: string, use: keyof typeof PAGE_CACHE_MB = 'searching') {
    super(fileIn(folder), { migrations, durable: false });
    // A batch of a snapshot touches hundreds of index pages, which are copied back less often this way.
    this.connection.pragma('wal_autocheckpoint = 8000');
    this.connection.pragma(`cache_size = -${PAGE_CACHE_MB[use] * 1000}`);
    this.connection.pragma('temp_store = MEMORY');
    this.connection.pragma(`journal_size_limit = ${32 * 1024 * 1024}`);
  }

  fact<Name extends keyof Facts>(name: Name): Facts[Name] | null {
    const row = this.first(this.query.selectFrom('facts').select('value').where('name', '=', name));
    return row ? parseStored(row.value) : null;
  }

  setFact<Name extends keyof Facts>(name: Name, value: Facts[Name] | null): void {
    this.run(this.query.replaceInto('facts').values({ name, value: JSON.stringify(value) }));
  }

  /**
   * Taken before a read from the marketplace. Answers arrive in any order, and the one with the
   * higher ticket wins. Unlike the clock, tickets never go back.
   */
  takeTicket(): number {
    return this.transaction(() => {
      const ticket = (this.fact('ticket') ?? 0) + 1;
      this.setFact('ticket', ticket);
      return ticket;
    });
  }

  /** Runs several reads on one state of the file, without holding up writers. */
  snapshot<T>(work: () => T): T {
    return this.connection.transaction(work).deferred();
  }
}

export function discardCache(folder: string): void {
  for (const suffix of ['', '-wal', '-shm']) removeFile(fileIn(folder) + suffix);
}
