// Reads the whole catalogue without ever asking for a whole tree.

import { isPushKey } from '../../domain/ids.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { PRODUCTS } from '../../marketplace/paths.ts';
import { namesProductFields } from '../../marketplace/read-product.ts';
import type { DatabaseReader } from '../../marketplace/rest.ts';

/** A level to list, or a range of its keys to download. */
interface Task {
  path: string;
  range?: { first: string; last: string; size: number };
}

type Found = [path: string, record: unknown];

const RANGE_SIZE = 400;
const REQUESTS_AT_ONCE = 12;
const MAX_LEVELS = 4;

const below = (path: string, key: string): string => (path === '' ? key : `${path}/${key}`);
const depthOf = (path: string): number => (path === '' ? 0 : path.split('/').length);
const inDatabase = (path: string): string => (path === '' ? PRODUCTS : `${PRODUCTS}/${path}`);

/** Every record, a page at a time, and in the same order for the same tree. */
export async function* scanProducts(database: DatabaseReader): AsyncGenerator<Found[]> {
  const tasks: Task[] = [{ path: '' }];
  while (tasks.length > 0) {
    const some = tasks.splice(-REQUESTS_AT_ONCE);
    for (const { found, next } of await Promise.all(some.map((task) => read(database, task)))) {
      for (const task of next) tasks.push(task);
      yield found;
    }
  }
}

async function read(
  database: DatabaseReader,
  { path, range }: Task,
): Promise<{ found: Found[]; next: Task[] }> {
  const node = inDatabase(path);
  if (range) {
    const query = { orderBy: '$key', startAt: range.first, endAt: range.last };
    return { found: [...productsBelow(path, await database.get(node, query))], next: [] };
  }
  const keys = await database.keys(node);
  if (depthOf(path) > 1 && namesProductFields(keys)) {
    const record = await database.get(node);
    return { found: record === null ? [] : [[path, record]], next: [] };
  }
  return { found: [], next: depthOf(path) > MAX_LEVELS ? [] : planLevel(path, keys) };
}

/** Push keys are fetched in ranges. Any other key may be a whole category, so it is listed first. */
function planLevel(path: string, keys: string[]): Task[] {
  const tasks: Task[] = [];
  for (const key of keys.sort()) {
    const open = tasks.at(-1)?.range;
    if (!isPushKey(key)) tasks.push({ path: below(path, key) });
    else if (!open || open.size === RANGE_SIZE)
      tasks.push({ path, range: { first: key, last: key, size: 1 } });
    else Object.assign(open, { last: key, size: open.size + 1 });
  }
  return tasks;
}

function* productsBelow(path: string, children: unknown): Generator<Found> {
  if (!isRecord(children) || depthOf(path) > MAX_LEVELS) return;
  for (const [key, child] of Object.entries(children)) {
    if (path !== '' && isRecord(child) && namesProductFields(Object.keys(child)))
      yield [below(path, key), child];
    else yield* productsBelow(below(path, key), child);
  }
}
