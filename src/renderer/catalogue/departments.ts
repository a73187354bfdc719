import type { CategoryNode } from '../../domain/api/catalogue.ts';
import { GIFTS_ROUTE } from '../../domain/routes.ts';
import { GIFTS_CATEGORY, gridRoute } from '../app/paths.ts';
import type { Pictured } from '../ui/product-image.tsx';

const INDUSTRIAL = 'Industrial';

const TABS = [
  [INDUSTRIAL, 'Appliances and Utilities'],
  [GIFTS_CATEGORY],
  [INDUSTRIAL, 'Electricals'],
  [INDUSTRIAL, 'Gardening & Landscaping'],
  [INDUSTRIAL, 'Office Furniture & Decor'],
  [INDUSTRIAL, 'Office Stationery'],
  [INDUSTRIAL, 'Power Tools'],
  [INDUSTRIAL, 'Pumps & Motors'],
  [INDUSTRIAL, 'Safety'],
  ['Uniform'],
];

/** Other names under which marketplaces store a tab's category. */
const ALIASES: Record<string, string> = { 'Office Stationery': 'Office Stationery & Supplies' };

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function findCategory(
  tree: readonly CategoryNode[],
  path: readonly string[],
): CategoryNode | undefined {
  const [name = '', ...below] = path;
  const node = tree.find((candidate) => sameName(candidate.name, name));
  return node && below.length > 0 ? findCategory(node.children, below) : node;
}

/** The ten fixed tabs, and every other category that holds a product. */
export function departmentsOf(tree: readonly CategoryNode[]): {
  tabs: CategoryNode[];
  more: CategoryNode[];
} {
  const tabs = TABS.map((path): CategoryNode => {
    const name = path.at(-1)!;
    const alias = ALIASES[name];
    const found = [findCategory(tree, path), alias && findCategory(tree, path.with(-1, alias))];
    const node = found.find((candidate) => candidate && candidate.count > 0) || found.find(Boolean);
    return { path, count: 0, coverKey: null, children: [], ...(node || {}), name };
  });
  const taken = new Set(tabs.map((tab) => tab.path.join('/')));
  const more = tree
    .flatMap((node) => (sameName(node.name, INDUSTRIAL) ? node.children : node))
    .filter((node) => node.count > 0 && !taken.has(node.path.join('/')));
  return { tabs, more };
}

/** A category as `ProductImage` takes it. Without a product to stand for it, it gets its drawing. */
export function coverOf({ name, path, coverKey }: CategoryNode): Pictured {
  return { key: coverKey, categories: path, name };
}

/** Corporate gifts have a page of their own; every other category opens in the grid. */
export function departmentRoute(path: readonly string[]): string {
  return path.join('/') === GIFTS_CATEGORY ? GIFTS_ROUTE : gridRoute(path);
}
