import { gridRoute } from '../app/paths.ts';
import type { Crumb } from '../ui/index.ts';

export function categoryCrumbs(categories: readonly string[]): Crumb[] {
  return categories.map((label, index) => ({
    label,
    to: gridRoute(categories.slice(0, index + 1)),
  }));
}
