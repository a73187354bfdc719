import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { ProductRecord } from '../../src/domain/product-record.ts';
import type { SearchQuery } from '../../src/domain/search.ts';

/** What every engine must return: a page of whole rows, the total, and the counts of each facet. */
export interface Answer {
  rows: unknown[];
  total: number;
  /** Every facet's counts added up, by which the engines are checked against one another. */
  facetSum: number;
}

export interface Searcher {
  search(query: SearchQuery): Answer | Promise<Answer>;
  /** For an engine that shows the same goods once: its answer without that, as the others give it. */
  everyOffer?(query: SearchQuery): Answer;
  /** The process that holds the index, if it is not this one. */
  serverPid?: number;
  close?(): Promise<void> | void;
}

export interface Engine {
  /** Stores and indexes the records in `folder`, for another process to open. */
  build(records: AsyncIterable<ProductRecord>, folder: string): Promise<void>;
  open(folder: string): Promise<Searcher> | Searcher;
}

export const ENGINES = {
  wholesale: () => import('./engines/wholesale.ts'),
  scan: () => import('./engines/scan.ts'),
  orama: () => import('./engines/orama.ts'),
  meilisearch: () => import('./engines/meilisearch.ts'),
} satisfies Record<string, () => Promise<Engine>>;

export type EngineName = keyof typeof ENGINES;

export async function* readJsonLines<T>(file: string): AsyncGenerator<T> {
  for await (const line of createInterface({ input: createReadStream(file) })) {
    yield JSON.parse(line) as T;
  }
}

export async function* batchesOf<T>(items: AsyncIterable<T>, size: number): AsyncGenerator<T[]> {
  let batch: T[] = [];
  for await (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

export function pathOf({ L1, L2, L3, L4, productKey }: ProductRecord): string {
  return [L1, L2, L3, L4, productKey].filter((level) => level !== 'NA').join('/');
}
