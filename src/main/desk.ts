import type { DeskEvent, Handlers, Result } from '../domain/api/call.ts';
import { calls, isCallName, type Calls } from '../domain/api/index.ts';
import { isRefusal, messageOf, Refusal, type Failure } from '../domain/refusal.ts';
import { openCatalogue, type Catalogue } from './platform/catalogue/catalogue.ts';
import { Events } from './platform/events.ts';
import { COMMANDS, openFeatures, PROJECTIONS, WATCHES } from './features.ts';
import { History } from './platform/history/history.ts';
import type { Host, Logger } from './platform/host.ts';
import { marketplaceFolder, type MarketplaceSource } from './platform/firebase/source.ts';
import { openBuyerStore, storageRefusal } from './platform/storage/buyer-store.ts';
import { Notes } from './platform/storage/notes.ts';
import { Link } from './platform/sync/link.ts';
import { sealedSessionStore } from './platform/sync/session.ts';
import { Sync } from './platform/sync/sync.ts';
import { DEFAULT_TIMING, type Timing } from './platform/sync/waiting.ts';

const HISTORY_DAMAGED =
  "This computer's copy of your company's orders was damaged, and is being downloaded again.";

export interface DeskOptions {
  dataDir: string;
  marketplace: MarketplaceSource;
  host: Host;
  timing?: Timing;
}

/** The whole product but its screens. It knows nothing of the host that runs it. */
export interface Desk {
  /** Checks the name and the input itself, and never rejects. */
  call(name: string, input: unknown): Promise<Result>;
  subscribe(listener: (event: DeskEvent) => void): () => void;
  /** The picture at an `/images/…` address. */
  image: Catalogue['image'];
  close(): Promise<void>;
}

/** Returns at once, and answers from local data while it looks for the marketplace. */
export function openDesk({
  dataDir,
  marketplace: source,
  host,
  timing = DEFAULT_TIMING,
}: DeskOptions): Desk {
  const { log } = host;
  const folder = marketplaceFolder(dataDir, source);
  const events = new Events();
  const { store, warning } = openBuyerStore(folder);
  const notes = new Notes(store);
  const sessionStore = sealedSessionStore(notes, host.vault, log);
  const link = new Link({ source, sessionStore, events, log, timing });
  const catalogue = openCatalogue({ folder, marketplace: link.marketplace, events, log });
  const histories = {
    company: new History(folder, 'company', PROJECTIONS),
    seller: new History(folder, 'seller', PROJECTIONS),
    operations: new History(folder, 'operations', PROJECTIONS),
  };
  const sync = new Sync({
    folder,
    store,
    link,
    histories,
    watches: WATCHES,
    projections: PROJECTIONS,
    kinds: COMMANDS,
    products: catalogue,
    events,
    log,
    timing,
  });
  const warnings = warning ? [warning] : [];
  const closing = new AbortController();
  const handlers = openFeatures({
    folder,
    sandbox: source.sandbox,
    host,
    events,
    notes,
    link,
    sync,
    history: histories.company,
    sellerHistory: histories.seller,
    operationsHistory: histories.operations,
    catalogue,
    warnings,
    closing: closing.signal,
  });

  const recover = (error: unknown): unknown =>
    sync.history.recoverFrom(error) ? new Refusal('storage', HISTORY_DAMAGED) : error;

  const call = namingQueued(answerWith(handlers, log, recover), sync);

  return {
    call: (name, input) => link.awaiting(call(name, input)),
    subscribe: (listener) => events.subscribe(listener),
    image: (pathname) => link.awaiting(catalogue.image(pathname)),
    async close() {
      closing.abort();
      sync.close();
      await catalogue.close();
      events.close();
      await link.close();
      for (const history of Object.values(histories)) history.close();
      store.close();
    },
  };
}

/** Tells the window which changes a call has queued, so that it can wait for their outcome. */
function namingQueued(call: Desk['call'], { outbox }: Sync): Desk['call'] {
  return async (name, input) => {
    const before = outbox.commands;
    const result = await call(name, input);
    if (!result.ok || outbox.commands === before) return result;
    const known = new Set(before.map(({ id }) => id));
    const queued = outbox.commands
      .filter(({ id }) => !known.has(id))
      .map(({ id, kind, payload }) => ({ id, description: kind.describe(payload) }));
    return queued.length > 0 ? { ...result, queued } : result;
  };
}

/** `recover` may mend an error's cause, and gives the error to report. */
export function answerWith(
  handlers: Partial<Handlers<Calls>>,
  log: Logger,
  recover = (error: unknown): unknown => error,
): Desk['call'] {
  async function answer(name: string, input: unknown): Promise<unknown> {
    if (!isCallName(name) || !handlers[name])
      throw new Refusal('not-found', `There is no call named ${name}.`);
    // JSON has no undefined.
    const parsed = calls[name].input.safeParse(input ?? undefined);
    if (parsed.success) return (handlers[name] as (input: unknown) => unknown)(parsed.data);
    const { message, path } = parsed.error.issues[0]!;
    throw new Refusal('invalid', message, path.join('.') || undefined);
  }

  return (name, input) =>
    answer(name, input)
      .catch((error: unknown) => {
        throw recover(error);
      })
      .then(
        (value) => ({ ok: true, value: value ?? null }),
        (error: unknown) => ({ ok: false, error: failureOf(error, name, log) }),
      );
}

function failureOf(error: unknown, name: string, log: Logger): Failure {
  if (!isRefusal(error)) log.error(`${name} failed`, error);
  const refusal = isRefusal(error) ? error : storageRefusal(error);
  if (!refusal) return { code: 'unexpected', message: `Something went wrong: ${messageOf(error)}` };
  return {
    code: refusal.code,
    message: refusal.message,
    ...(refusal.field && { field: refusal.field }),
  };
}
