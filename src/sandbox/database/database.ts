import type { Caller } from '../tokens.ts';
import { DatabaseError, parsePath, type Path } from './keys.ts';
import { tellListen, type Listen } from './listen.ts';
import { queryJson, type Query } from './query.ts';
import type { Rules } from './rules.ts';
import { changesOf } from './snapshot.ts';
import type { TreeStore } from './store.ts';
import { isBranch, nodeAt, type TreeNode } from './tree.ts';
import { armTrigger, type Trigger } from './triggers.ts';
import { cleanValue, type Write } from './values.ts';

/** A write as a client sent it. */
export interface RawWrite {
  path: Path;
  value: unknown;
}

/** The writes of an update, whose keys are paths below `base`. */
export function mergeWrites(base: Path, values: unknown): RawWrite[] {
  if (!isBranch(values)) throw new DatabaseError('An update must be a JSON object.');
  return Object.entries(values).map(([below, value]: [string, unknown]) => ({
    path: [...base, ...parsePath(below)],
    value,
  }));
}

/** The Realtime Database behind both protocols. Each request runs to its end before the next. */
export class Database {
  readonly #store: TreeStore;
  readonly #rules: Rules;
  readonly #onDenied: (reason: string) => void;
  readonly #listens = new Set<Listen>();
  readonly triggers = new Set<Trigger>();

  constructor(store: TreeStore, rules: Rules, onDenied: (reason: string) => void = () => {}) {
    this.#store = store;
    this.#rules = rules;
    this.#onDenied = onDenied;
  }

  read(caller: Caller, path: Path, query: Query | null = null): TreeNode {
    const root = this.#store.root();
    if (!this.#mayRead(caller, path, query, root)) this.#deny(`no .read grants /${path.join('/')}`);
    return nodeAt(root, path);
  }

  isIndexed(path: Path, query: Query | null): boolean {
    return query === null || this.#rules.isIndexed(path, query);
  }

  requireIndex(path: Path, query: Query | null): void {
    if (query === null || this.isIndexed(path, query)) return;
    const index = query.orderBy === '$value' ? '.value' : query.orderBy;
    throw new DatabaseError(
      `Index not defined, add ".indexOn": "${index}", for path "/${path.join('/')}", to the rules`,
    );
  }

  /** Throws unless the writes are sound and allowed. Returns them with server values resolved. */
  check(caller: Caller, raw: readonly RawWrite[]): Write[] {
    const root = this.#store.root();
    const now = Date.now();
    const context = { now, current: (path: Path) => nodeAt(root, path) };
    const writes = raw.map(({ path, value }) => ({
      path,
      value: cleanValue(value, path, context),
    }));
    const changes = changesOf(writes);
    const denial =
      caller !== 'owner' && this.#rules.writeDenial({ auth: caller, now, root }, changes);
    if (denial) this.#deny(denial);
    return writes;
  }

  /** When this returns, the writes are on disk and every listen has been sent its events. */
  write(caller: Caller, raw: readonly RawWrite[]): Write[] {
    const writes = this.check(caller, raw);
    const oldRoot = this.#store.root();
    const armed = [...this.triggers].map((trigger) => armTrigger(trigger, writes, oldRoot));
    this.#store.write(writes);
    this.revokeForbiddenListens();
    const root = this.#store.root();
    for (const listen of this.#listens) tellListen(listen, writes, root);
    for (const fire of armed) fire(root);
    return writes;
  }

  listen(listen: Listen): void {
    const node = this.read(listen.caller(), listen.path, listen.query);
    listen.send('replace', queryJson(node, listen.query));
    this.#listens.add(listen);
  }

  unlisten(listen: Listen): void {
    this.#listens.delete(listen);
  }

  revokeForbiddenListens(): void {
    const root = this.#store.root();
    for (const listen of this.#listens) {
      if (this.#mayRead(listen.caller(), listen.path, listen.query, root)) continue;
      this.#listens.delete(listen);
      listen.revoke();
    }
  }

  #mayRead(caller: Caller, path: Path, query: Query | null, root: TreeNode): boolean {
    if (caller === 'owner') return true;
    return this.#rules.mayRead({ auth: caller, now: Date.now(), root }, path, query);
  }

  #deny(reason: string): never {
    this.#onDenied(reason);
    throw new DatabaseError('Permission denied', 'permission_denied');
  }
}
