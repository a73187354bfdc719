import type { CategoryNode } from '../../../domain/api/catalogue.ts';
import { readLevels } from '../../../marketplace/taxonomy-record.ts';

const MAX_LEVELS = 4;
const fold = (name: string): string => name.toLowerCase();

/**
 * Adds the empty categories of `Admin/L2` (children of levels one and two, by the parent's name)
 * and `Admin/L3` (children of level three) to the tree of those that hold products.
 */
export function withTaxonomy(
  stocked: CategoryNode[],
  levels2: unknown,
  levels3: unknown,
): CategoryNode[] {
  const upper = readLevels(levels2);
  const lower = readLevels(levels3);

  // The taxonomy knows a parent by name alone, and names such as "General" occur in many places.
  const placed = new Set<string>();
  const pair = (parent: string, child: string): string => fold(`${parent}/${child}`);
  const notePlaces = (parent: string, nodes: CategoryNode[]): void => {
    for (const node of nodes) {
      placed.add(pair(parent, node.name));
      notePlaces(node.name, node.children);
    }
  };
  notePlaces('', stocked);

  const nested = new Set(
    [...upper].flatMap(([parent, names]) => names.filter((name) => name !== parent)),
  );
  const declaredBelow = (path: string[]): string[] => {
    if (path.length === 0) return [...upper.keys()].filter((name) => !nested.has(name));
    if (path.length === MAX_LEVELS) return [];
    const parent = path.at(-1)!;
    return ((path.length < 3 ? upper : lower).get(parent) ?? []).filter((name) => name !== parent);
  };

  const complete = (path: string[], nodes: CategoryNode[]): CategoryNode[] => {
    const empty = [...new Set(declaredBelow(path))]
      .filter((name) => !placed.has(pair(path.at(-1) ?? '', name)))
      .map((name) => ({ name, path: [...path, name], count: 0, coverKey: null, children: [] }));
    return [...nodes, ...empty]
      .map((node) => ({ ...node, children: complete(node.path, node.children) }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  };
  return complete([], stocked);
}
