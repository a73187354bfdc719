import { GIFTS_ROUTE } from '../../domain/routes.ts';
import { GIFTS_CATEGORY, gridRoute } from '../app/paths.ts';

/** Where a popular search leads: gifts to their own page, the rest to the grid. */
export function categoryLink(path: readonly string[]): string {
  const levels = path.filter((level, index) => level !== path[index - 1]);
  const [first, category] = levels;
  if (first !== GIFTS_CATEGORY) return gridRoute(levels);
  return category ? `${GIFTS_ROUTE}?${new URLSearchParams({ category })}` : GIFTS_ROUTE;
}
