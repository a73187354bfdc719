import { isDeepStrictEqual } from 'node:util';
import type { Path } from './keys.ts';
import { isBranch, jsonOf, nodeAt, type TreeNode } from './tree.ts';
import type { Write } from './values.ts';

/** As a Cloud Function's `onValueWritten`. A level in braces stands for any key. */
export interface Trigger {
  pattern: Path;
  fire(written: { path: string; before: unknown; after: unknown }): void;
}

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
      if (!isDeepStrictEqual(before, after)) trigger.fire({ path, before, after });
    }
  };
}
