import { compare, compareKeys } from '../../marketplace/key-order.ts';
import { splitPath } from './keys.ts';
import {
  isBranch,
  jsonOf,
  nodeAt,
  type Branch,
  type Child,
  type KeyRange,
  type TreeNode,
} from './tree.ts';
import { joinJson, type Leaf } from './values.ts';

export interface Bound {
  value: Leaf | null;
  /** Decides between children of equal value. */
  key?: string;
  inclusive: boolean;
}

export interface Query {
  /** `$key`, `$value`, `$priority` or a child's path. */
  orderBy: string;
  start?: Bound;
  end?: Bound;
  limit?: number;
  fromEnd?: boolean;
}

/** Firebase's order of kinds: null, false, true, numbers, text, objects. */
function rank(node: TreeNode): number {
  if (node === null) return 0;
  if (typeof node === 'boolean') return node ? 2 : 1;
  return typeof node === 'number' ? 3 : typeof node === 'string' ? 4 : 5;
}

function compareValues(a: TreeNode, b: TreeNode): number {
  if (typeof a === 'number' && typeof b === 'number') return compare(a, b);
  if (typeof a === 'string' && typeof b === 'string') return compare(a, b);
  return rank(a) - rank(b);
}

function sortValue({ orderBy }: Query, node: TreeNode): TreeNode {
  if (orderBy === '$key' || orderBy === '$priority') return null;
  return orderBy === '$value' ? node : nodeAt(node, splitPath(orderBy));
}

function compareToBound(query: Query, [key, node]: Child, bound: Bound): number {
  if (query.orderBy === '$key') return compareKeys(key, String(bound.value));
  const byValue = compareValues(sortValue(query, node), bound.value);
  return byValue !== 0 || bound.key === undefined ? byValue : compareKeys(key, bound.key);
}

export function withinBounds(query: Query, child: Child): boolean {
  const passes = (bound: Bound | undefined, side: 1 | -1) => {
    if (!bound) return true;
    const order = side * compareToBound(query, child, bound);
    return order > 0 || (order === 0 && bound.inclusive);
  };
  return passes(query.start, 1) && passes(query.end, -1);
}

function keyRange({ orderBy, start, end, limit, fromEnd }: Query): KeyRange {
  if (orderBy !== '$key') return {};
  return {
    first: start && String(start.value),
    last: end && String(end.value),
    // One more, since the key at an open end is dropped afterwards.
    limit: limit === undefined ? undefined : limit + 1,
    fromEnd,
  };
}

/** At least the children that the query selects. Desks page through years of records by version. */
function candidates(node: Branch, query: Query): Child[] {
  const { orderBy, start, end, limit, fromEnd } = query;
  const [low, high] = [start?.value, end ? end.value : Infinity];
  if (
    orderBy !== 'version' ||
    !node.byVersion ||
    typeof low !== 'number' ||
    typeof high !== 'number'
  )
    return node.children(keyRange(query));
  // Two more, since a version at an open end is dropped afterwards.
  return node.byVersion({ low, high, limit: limit === undefined ? undefined : limit + 2, fromEnd });
}

/** The children that the query selects, as JSON text. */
export function queryJson(node: TreeNode, query: Query | null): string {
  if (query === null) return jsonOf(node);
  if (!isBranch(node)) return 'null';
  let found = candidates(node, query).filter((child) => withinBounds(query, child));
  if (query.limit !== undefined) {
    // The sort is stable, so equal values stay in key order.
    const sorted = found
      .map((child) => ({ child, value: sortValue(query, child[1]) }))
      .sort((a, b) => compareValues(a.value, b.value))
      .map(({ child }) => child);
    found = query.fromEnd ? sorted.slice(-query.limit) : sorted.slice(0, query.limit);
  }
  return joinJson(found.map(([key, child]) => [key, jsonOf(child)]));
}
