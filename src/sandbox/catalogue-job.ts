// Hosts the office's scan of the catalogue, with the sandbox's own files as its Storage.
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { DatabaseReader } from '../marketplace/rest.ts';
import type { Files, Publisher } from '../office/catalogue/publish.ts';
import { isDue, isLacking, publishIfDue } from '../office/catalogue/schedule.ts';
import type { Office } from '../office/office.ts';
import type { Database } from './database/database.ts';
import { asOffice } from './office.ts';
import type { Records } from './records.ts';

const LOOK_EVERY = 2_000;

export class CatalogueJob {
  readonly #publisher: Publisher;
  readonly #stop = new AbortController();
  #last: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(records: Records, database: Database, office: Office) {
    const reader = takingTurns(asOffice(database), this.#stop.signal);
    this.#publisher = { database: reader, transact: office.transact, files: filesIn(records) };
  }

  /** Before any desk is served: a new sandbox, an older one, or one that has had a large import. */
  prepare(): Promise<void> {
    return this.#run(isLacking);
  }

  watch(): void {
    if (this.#stop.signal.aborted) return;
    this.#timer = setTimeout(() => {
      void this.#run(isDue)
        .catch((error: unknown) => this.#stop.signal.aborted || console.error(error))
        .then(() => this.watch());
    }, LOOK_EVERY).unref();
  }

  publishNow(): Promise<void> {
    return this.#run(() => true);
  }

  async stop(): Promise<void> {
    this.#stop.abort(new Error('The sandbox stopped.'));
    clearTimeout(this.#timer);
    await this.#last;
  }

  #run(isWanted: typeof isDue): Promise<void> {
    const run = this.#last.then(() => publishIfDue(this.#publisher, isWanted));
    this.#last = run.catch(() => {});
    return run;
  }
}

/** The sandbox's reads never wait, so a scan would keep every request waiting. */
function takingTurns(database: DatabaseReader, signal: AbortSignal): DatabaseReader {
  const turn = (): Promise<void> => setImmediate(undefined, { signal });
  return {
    get: (path, query) => turn().then(() => database.get(path, query)),
    keys: (path) => turn().then(() => database.keys(path)),
  };
}

function filesIn(records: Records): Files {
  const { query } = records;
  return {
    read: async (path) =>
      records.first(query.selectFrom('files').select('bytes').where('path', '=', path))?.bytes ??
      null,
    async write(path, bytes) {
      const file = { path, bytes, contentType: 'application/octet-stream', token: randomUUID() };
      records.run(query.replaceInto('files').values(file));
    },
    remove: async (path) => void records.run(query.deleteFrom('files').where('path', '=', path)),
  };
}
