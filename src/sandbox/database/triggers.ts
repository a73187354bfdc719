import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../marketplace/loose-values.ts';
import type { Path } from './keys.ts';
import { isBranch, jsonOf, nodeAt, type TreeNode } from './tree.ts';
import type { Write } from './values.ts';

/** As a Cloud Function's `onValueWritten`. A level in braces stands for any key. */
export interface Trigger {
  pattern: Path;
  fire(written: { path: string; before: unknown; after: unknown }): void;
}

/** Firebase makes a larger write, but reports it to nobody. */
const MAX_EVENT_BYTES = 1_000_000;

const isWildcard = (level: string): boolean => level.startsWith('{');

/** The nodes of this pattern that exist, and that a write to `path` may change. */
function matches(root: TreeNode, pattern: Path, path: Path): Path[] {
  const start = path.slice(0, pattern.length);
  if (!start.every((key, depth) => key === pattern[depth] || isWildcard(pattern[depth]!)))
    return [];
  const keysAt = (place: Path): string[] => {
    const node = nodeAt(root, place);
    return isBranch(node) ? node.keys() : [];
  };
  return pattern
    .slice(start.length)
    .reduce<Path[]>(
      (places, level) =>
        places.flatMap((place) =>
          (isWildcard(level) ? keysAt(place) : [level]).map((key) => [...place, key]),
        ),
      [start],
    );
}

function valuesOf(
  root: TreeNode,
  { pattern }: Trigger,
  writes: readonly Write[],
): Map<string, unknown> {
  const values = new Map<string, unknown>();
  for (const place of writes.flatMap(({ path }) => matches(root, pattern, path))) {
    const path = place.join('/');
    if (!values.has(path)) values.set(path, JSON.parse(jsonOf(nodeAt(root, place))));
  }
  return values;
}

/** What has to be written over `before` to get `after`. Undefined when that is nothing. */
function deltaOf(before: unknown, after: unknown): unknown {
  if (isDeepStrictEqual(before, after)) return undefined;
  if (!isRecord(before) || !isRecord(after)) return after ?? null;
  const keys = Object.keys({ ...before, ...after });
  return Object.fromEntries(keys.map((key) => [key, deltaOf(before[key], after[key])]));
}

/** Call this before the writes, and what it returns after them. */
export function armTrigger(
  trigger: Trigger,
  writes: readonly Write[],
  root: TreeNode,
): (newRoot: TreeNode) => void {
  const old = valuesOf(root, trigger, writes);
  return (newRoot) => {
    const now = valuesOf(newRoot, trigger, writes);
    for (const path of new Set([...old.keys(), ...now.keys()])) {
      const [before, after] = [old.get(path) ?? null, now.get(path) ?? null];
      const delta = deltaOf(before, after);
      if (
        delta !== undefined &&
        Buffer.byteLength(JSON.stringify([before, delta])) <= MAX_EVENT_BYTES
      )
        trigger.fire({ path, before, after });
    }
  };
}
