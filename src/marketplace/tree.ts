import { Branch } from './branch.ts';
import { isRecord } from './loose-values.ts';
import type { Updates } from './rest.ts';

/**
 * A part of the marketplace's database, addressed by the same paths. It never changes: `with`
 * makes a new one that shares every untouched value, so readers can cache by identity.
 */
export class Tree {
  static readonly EMPTY = new Tree(new Branch(null));
  readonly #root: Branch;

  private constructor(root: Branch) {
    this.#root = root;
  }

  /** Null where there is nothing. */
  get(path: string): unknown {
    return Branch.plain(this.#node(path));
  }

  has(path: string): boolean {
    const value = this.get(path);
    return isRecord(value) ? Object.keys(value).length > 0 : value !== null;
  }

  text(path: string): string | null {
    const value = this.get(path);
    return typeof value === 'string' ? value : null;
  }

  children(path: string): [key: string, value: unknown][] {
    const node = this.get(path);
    return isRecord(node) ? Object.entries(node).filter(([, value]) => value !== null) : [];
  }

  keys(path: string): string[] {
    return this.children(path).map(([key]) => key);
  }

  /** The children of `path` that have been written or removed, in this tree or in `other` alone. */
  changedKeys(path: string, other: Tree): string[] {
    return Branch.differences(this.#node(path), other.#node(path));
  }

  with(updates: Updates): Tree {
    const root = new Branch(this.#root);
    const copies = new Set([root]);
    const writable = (parent: Branch, key: string): Branch => {
      const node = Branch.child(parent, key);
      const copy = node instanceof Branch && copies.has(node) ? node : new Branch(node);
      copies.add(copy);
      parent.set(key, copy);
      return copy;
    };

    for (const [path, value] of Object.entries(updates)) {
      const keys = path.split('/');
      const last = keys.pop()!;
      keys.reduce(writable, root).set(last, value);
    }
    for (const copy of copies) copy.seal();
    return new Tree(root);
  }

  #node(path: string): unknown {
    return path.split('/').reduce<unknown>((node, key) => Branch.child(node, key), this.#root);
  }
}

/** A value as the database would store it at `time`: no nulls, no empty branches, times filled in. */
export function asStored(value: unknown, time: number): unknown {
  if (!isRecord(value)) return value ?? null;
  if ('.sv' in value) return time;
  const entries = Object.entries(value)
    .map(([key, child]) => [key, asStored(child, time)] as const)
    .filter(([, child]) => child !== null);
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}
