import { isPushKey } from '../domain/ids.ts';
import { isRecord } from './loose-values.ts';
import { PRODUCTS } from './paths.ts';
import { namesProductFields } from './read-product.ts';
import type { DatabaseReader } from './rest.ts';

export interface FoundProduct {
  /** Under `Admin/ProductDetails`, ending in the key. */
  path: string;
  record: Record<string, unknown>;
}

const RANGE_SIZE = 1000;

export function productsIn(path: string, node: unknown): FoundProduct[] {
  if (!isRecord(node)) return [];
  if (namesProductFields(Object.keys(node))) return [{ path, record: node }];
  return Object.entries(node).flatMap(([key, child]) => productsIn(`${path}/${key}`, child));
}

/** Every product below `levels`, approved or not, without asking for a whole tree at once. */
export async function* walkCatalogue(
  rest: DatabaseReader,
  levels: readonly string[] = [],
): AsyncGenerator<FoundProduct> {
  const folder = [PRODUCTS, ...levels].join('/');
  const keys = await rest.keys(folder);
  if (namesProductFields(keys)) return yield* productsIn(levels.join('/'), await rest.get(folder));

  const pushKeys = keys.filter(isPushKey).sort();
  for (let start = 0; start < pushKeys.length; start += RANGE_SIZE) {
    const range = pushKeys.slice(start, start + RANGE_SIZE);
    const page = await rest.get(folder, {
      orderBy: '$key',
      startAt: range[0],
      endAt: range.at(-1),
    });
    for (const key of range)
      yield* productsIn([...levels, key].join('/'), isRecord(page) && page[key]);
  }
  for (const key of keys) if (!isPushKey(key)) yield* walkCatalogue(rest, [...levels, key]);
}
