import { isDeepStrictEqual } from 'node:util';
import type { Logger } from '../host.ts';
import type { BuyerStore } from '../storage/buyer-store.ts';
import type { Updates } from '../../../marketplace/rest.ts';
import { Tree } from '../../../marketplace/tree.ts';

export interface RecordChange {
  parent: string;
  key: string;
  before: unknown;
  after: unknown;
}

/** The signed-in user's and their company's data as the marketplace last confirmed it. */
export class Replica {
  readonly #store: BuyerStore;
  readonly #log: Logger;
  readonly #onChange: (changes: RecordChange[]) => void;
  readonly #parents = new Set<string>();
  readonly #incoming = new Map<string, RecordChange>();
  readonly #unsaved = new Map<string, RecordChange>();
  #tree: Tree;
  readonly #mounted = new Map<string, string[]>();

  constructor(store: BuyerStore, log: Logger, onChange: (changes: RecordChange[]) => void) {
    this.#store = store;
    this.#log = log;
    this.#onChange = onChange;
    const rows = store.all(store.query.selectFrom('records').selectAll());
    for (const { parent } of rows) this.#parents.add(parent);
    this.#tree = Tree.EMPTY.with(
      Object.fromEntries(rows.map((row) => [`${row.parent}/${row.key}`, JSON.parse(row.value)])),
    );
  }

  get tree(): Tree {
    return this.#tree;
  }

  /** Shows these shelves in the tree, in place of the last ones of that name. */
  mount(name: string, shelves: Updates): void {
    const old = Object.fromEntries((this.#mounted.get(name) ?? []).map((path) => [path, null]));
    this.#tree = this.#tree.with({ ...old, ...shelves });
    this.#mounted.set(name, Object.keys(shelves));
  }

  /** Records that arrive together are applied and saved together. Null removes one. */
  put(parent: string, key: string, value: unknown): void {
    if (this.#incoming.size === 0) queueMicrotask(() => this.#apply());
    const path = `${parent}/${key}`;
    this.#parents.add(parent);
    this.#incoming.set(path, { parent, key, before: this.#tree.get(path), after: value });
  }

  /** Removes the records that were deleted while this desk was not listening. */
  prune(parent: string, existing: readonly string[]): void {
    const kept = new Set(existing);
    for (const key of this.#tree.keys(parent)) if (!kept.has(key)) this.put(parent, key, null);
  }

  /** Forgets every other node, as after a logout or on leaving a company. */
  keepOnly(parents: readonly string[]): void {
    this.#apply();
    for (const parent of this.#parents) if (!parents.includes(parent)) this.prune(parent, []);
    this.#apply();
  }

  /** Throws when the disk does not take it; the records are then kept for the next attempt. */
  save(): void {
    this.#apply();
    this.#write();
  }

  #apply(): void {
    const changed = [...this.#incoming].filter(([, c]) => !isDeepStrictEqual(c.before, c.after));
    this.#incoming.clear();
    if (changed.length === 0) return;
    this.#tree = this.#tree.with(Object.fromEntries(changed.map(([path, c]) => [path, c.after])));
    for (const [path, change] of changed) this.#unsaved.set(path, change);
    try {
      this.#write();
    } catch (error) {
      this.#log.warn("The marketplace's changes could not be saved yet", error);
    }
    this.#onChange(changed.map(([, change]) => change));
  }

  #write(): void {
    if (this.#unsaved.size === 0) return;
    const store = this.#store;
    store.transaction(() => {
      for (const { parent, key, after } of this.#unsaved.values()) {
        store.run(
          after === null
            ? store.query.deleteFrom('records').where('parent', '=', parent).where('key', '=', key)
            : store.query
                .replaceInto('records')
                .values({ parent, key, value: JSON.stringify(after) }),
        );
      }
    });
    this.#unsaved.clear();
  }
}
