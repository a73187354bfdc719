import { isRecord } from './loose-values.ts';

type Children = Record<string, unknown>;

/** More changes than this are merged into the base, so that a copy stays cheap. */
const MOST_CHANGES = 64;

/**
 * A node of a `Tree` that has been written to: children that it shares with its earlier versions,
 * and the few that differ. Changing one of thousands therefore does not copy the rest.
 */
export class Branch {
  #base: Children;
  /** Null for a child that is removed. */
  readonly #changes: Map<string, unknown>;
  #plain: Children | undefined;
  #fetch: ((key: string) => unknown) | undefined;

  /** A copy of `node`, to be written to until it is sealed. */
  constructor(node: unknown) {
    this.#base = node instanceof Branch ? node.#base : isRecord(node) ? node : {};
    this.#changes = new Map(node instanceof Branch ? node.#changes : []);
    this.#fetch = node instanceof Branch ? node.#fetch : undefined;
  }

  /**
   * A node with too many children to hold, which are fetched by key. Read as a whole, it has only
   * those that have been written over it.
   */
  static shelf(fetch: (key: string) => unknown): Branch {
    const shelf = new Branch(null);
    shelf.#fetch = fetch;
    return shelf;
  }

  set(key: string, value: unknown): void {
    this.#changes.set(key, value);
  }

  seal(): void {
    if (this.#changes.size <= MOST_CHANGES) return;
    this.#base = this.#merged();
    this.#changes.clear();
  }

  static child(node: unknown, key: string): unknown {
    if (node instanceof Branch) {
      if (node.#changes.has(key)) return node.#changes.get(key);
      return Branch.child(node.#base, key) ?? node.#fetch?.(key) ?? null;
    }
    return isRecord(node) && Object.hasOwn(node, key) ? node[key] : null;
  }

  /** The node as plain data, which is the same object each time. */
  static plain(node: unknown): unknown {
    if (!(node instanceof Branch)) return node ?? null;
    if (!node.#plain) {
      const children = (node.#plain = node.#merged());
      for (const [key, child] of Object.entries(children))
        if (child instanceof Branch) children[key] = Branch.plain(child);
    }
    return node.#plain;
  }

  /** The keys whose children are not the very same in both nodes. */
  static differences(a: unknown, b: unknown): string[] {
    if (a === b) return [];
    const [x, y] = [new Branch(a), new Branch(b)];
    const unshared = x.#base === y.#base ? [] : [x.#base, y.#base].flatMap(Object.keys);
    return [...new Set([...unshared, ...x.#changes.keys(), ...y.#changes.keys()])].filter(
      (key) => Branch.child(x, key) !== Branch.child(y, key),
    );
  }

  #merged(): Children {
    // Without a prototype, `constructor` and `__proto__` are keys like any other.
    const children = Object.assign(Object.create(null) as Children, this.#base);
    for (const [key, value] of this.#changes) {
      if (value === null) delete children[key];
      else children[key] = value;
    }
    return children;
  }
}
