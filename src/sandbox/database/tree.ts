import { compareKeys } from '../../marketplace/key-order.ts';
import type { Path } from './keys.ts';
import { childrenOf, isIndex, type Json, type Leaf } from './values.ts';

/** A place in the database. Branches load their children only when asked. */
export type TreeNode = Leaf | Branch | null;
export type Child = readonly [key: string, node: TreeNode];

/** Both ends are included. `limit` counts from the last key when `fromEnd` is set. */
export interface KeyRange {
  first?: string;
  last?: string;
  limit?: number;
  fromEnd?: boolean;
}

/** Both ends are included. `limit` counts from the highest when `fromEnd` is set. */
export interface VersionRange {
  low: number;
  high: number;
  limit?: number;
  fromEnd?: boolean;
}

export interface Branch {
  child(key: string): TreeNode;
  keys(limit?: number): string[];
  /** In key order. The range is a hint: a small branch may return more. */
  children(range?: KeyRange): Child[];
  /** Where the branch has an index: at least the children whose `version` is in the range. */
  byVersion?(range: VersionRange): Child[];
  json(): string;
}

export function isBranch<T>(node: T): node is T & object {
  return typeof node === 'object' && node !== null;
}

export function nodeAt(root: TreeNode, path: Path): TreeNode {
  return path.reduce((node, key) => (isBranch(node) ? node.child(key) : null), root);
}

export function jsonOf(node: TreeNode): string {
  return isBranch(node) ? node.json() : JSON.stringify(node);
}

export function nodeFromValue(value: Json): TreeNode {
  return isBranch(value) ? new JsonBranch(value) : value;
}

export function nodeFromText(text: string): TreeNode {
  return text.startsWith('{') || text.startsWith('[')
    ? new JsonBranch(text)
    : (JSON.parse(text) as Leaf);
}

type Container = Json[] | { [key: string]: Json };

class JsonBranch implements Branch {
  /** JSON text until something looks inside. */
  #content: Container | string;

  constructor(content: Container | string) {
    this.#content = content;
  }

  child(key: string): TreeNode {
    const value = this.#value();
    if (Array.isArray(value)) {
      return isIndex(key) ? nodeFromValue(value[Number(key)] ?? null) : null;
    }
    return Object.hasOwn(value, key) ? nodeFromValue(value[key]!) : null;
  }

  keys(): string[] {
    return childrenOf(this.#value()).map(([key]) => key);
  }

  children(): Child[] {
    return this.keys()
      .sort(compareKeys)
      .map((key) => [key, this.child(key)]);
  }

  json(): string {
    return typeof this.#content === 'string' ? this.#content : JSON.stringify(this.#content);
  }

  #value(): Container {
    if (typeof this.#content === 'string') this.#content = JSON.parse(this.#content) as Container;
    return this.#content;
  }
}
