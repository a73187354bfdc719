import { isRecord } from './loose-values.ts';
import type { DatabaseReader } from './rest.ts';

const PAGE = 2_000;

/** Every child of a node whose keys are not numbers, without asking for all at once. */
export async function* childrenOf(
  rest: DatabaseReader,
  path: string,
): AsyncGenerator<[string, unknown]> {
  for (let last: string | undefined; ;) {
    const page = await rest.get(path, {
      orderBy: '$key',
      ...(last && { startAt: last }),
      limitToFirst: PAGE,
    });
    const children = Object.entries(isRecord(page) ? page : {}).sort(([a], [b]) =>
      a < b ? -1 : 1,
    );
    yield* children.filter(([key]) => key !== last);
    if (children.length < PAGE) return;
    last = children.at(-1)![0];
  }
}
