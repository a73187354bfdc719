import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../../domain/refusal.ts';
import { useSqliteBinding } from '../storage/sqlite.ts';
import { Cache, isDamage } from './cache.ts';
import type { WorkerData, WorkerMessage } from './jobs.ts';

const { job, folder, sqliteBinding, stop } = workerData as WorkerData;
const send = (message: WorkerMessage): void => parentPort!.postMessage(message);

function throwIfStopped(): void {
  if (Atomics.load(stop, 0) === 1) throw new Error('Stopped.');
}

let cache: Cache | undefined;
try {
  useSqliteBinding(sqliteBinding);
  cache = new Cache(folder, 'job');
  if (job.kind === 'load') {
    const { loadSnapshot } = await import('./load-snapshot.ts');
    await loadSnapshot(cache, job, (products) => {
      throwIfStopped();
      send({ type: 'step', products });
    });
  } else {
    const { indexArrivals, indexRows } = await import('./index-rows.ts');
    if (job.loaded) indexArrivals(cache, job.loaded, throwIfStopped);
    else indexRows(cache, throwIfStopped);
  }
} catch (error) {
  const message = messageOf(error);
  if (isDamage(error)) send({ type: 'damaged', message });
  else send({ type: 'failed', message, stack: error instanceof Error ? error.stack : undefined });
} finally {
  cache?.close();
}
