import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../../domain/refusal.ts';
import { buildIndex } from '../search/index.ts';
import { useSqliteBinding } from '../storage/sqlite.ts';
import { Cache, isDamage } from './cache.ts';
import { saveIndex } from './index-file.ts';
import type { WorkerData, WorkerMessage } from './jobs.ts';
import { loadSnapshot } from './load-snapshot.ts';
import { allProducts, latestRevision } from './product-rows.ts';

const { job, folder, sqliteBinding, stop } = workerData as WorkerData;
const send = (message: WorkerMessage): void => parentPort!.postMessage(message);

function throwIfStopped(): void {
  if (Atomics.load(stop, 0) === 1) throw new Error('Stopped.');
}

function* untilStopped<T>(items: Iterable<T>): Generator<T> {
  for (const item of items) {
    throwIfStopped();
    yield item;
  }
}

function rebuildIndex(cache: Cache): void {
  const { revision, blobs } = cache.snapshot(() => ({
    revision: latestRevision(cache),
    blobs: buildIndex(untilStopped(allProducts(cache))),
  }));
  saveIndex(cache, blobs, revision);
}

let cache: Cache | undefined;
try {
  useSqliteBinding(sqliteBinding);
  cache = new Cache(folder, 'job');
  const before = latestRevision(cache);
  if (job.kind === 'load') {
    await loadSnapshot(cache, job, (products) => {
      throwIfStopped();
      send({ type: 'step', products });
    });
  }
  if (job.kind === 'index' || latestRevision(cache) > before) rebuildIndex(cache);
} catch (error) {
  const message = messageOf(error);
  if (isDamage(error)) send({ type: 'damaged', message });
  else send({ type: 'failed', message, stack: error instanceof Error ? error.stack : undefined });
} finally {
  cache?.close();
}
