// Heavy work runs in a thread that lasts for one job, so its memory goes back when the job ends.

import { Worker } from 'node:worker_threads';
import { entryFile } from '../entries.ts';
import { sqliteBinding } from '../storage/sqlite.ts';
import { DamagedCache } from './cache.ts';
import type { Load } from './load-snapshot.ts';

export type Job = ({ kind: 'load' } & Load) | { kind: 'index'; loaded?: Int32Array };

export interface WorkerData {
  job: Job;
  folder: string;
  sqliteBinding: string | undefined;
  /** Holds 1 once the job should stop. Shared memory reaches a thread that is busy. */
  stop: Int32Array;
}

export type WorkerMessage =
  | { type: 'step'; products: number }
  | { type: 'damaged'; message: string }
  | { type: 'failed'; message: string; stack: string | undefined };

/** Settles when the thread has ended, and so has let go of the cache. */
export function runJob(
  folder: string,
  job: Job,
  signal: AbortSignal,
  onStep: (products: number) => void = () => {},
): Promise<void> {
  signal.throwIfAborted();
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(entryFile('catalogue-worker'), {
    workerData: { job, folder, sqliteBinding: sqliteBinding(), stop } satisfies WorkerData,
    // Far above what a job holds. V8 collects garbage sooner in a heap with a lower limit.
    resourceLimits: {
      maxYoungGenerationSizeMb: 8,
      maxOldGenerationSizeMb: job.kind === 'load' ? 384 : 768,
    },
    transferList: job.kind === 'load' ? [job.file.buffer] : [],
  });
  // Terminating a thread inside the SQLite addon can end the whole process.
  const askToStop = (): void => void Atomics.store(stop, 0, 1);
  signal.addEventListener('abort', askToStop);

  return new Promise((resolve, reject) => {
    let failure: unknown;
    worker.on('error', (error) => (failure = error));
    worker.on('message', (message: WorkerMessage) => {
      if (message.type === 'damaged') failure = new DamagedCache(message.message);
      else if (message.type === 'failed')
        failure = new Error(message.message, { cause: message.stack });
      else if (!signal.aborted) onStep(message.products);
    });
    worker.on('exit', () => {
      signal.removeEventListener('abort', askToStop);
      if (signal.aborted) reject(signal.reason);
      else if (failure) reject(failure);
      else resolve();
    });
  });
}

/** An empty cache has its index built meanwhile, since that takes as long as the load. */
export async function runLoad(
  folder: string,
  load: Load & { isFirst: boolean },
  signal: AbortSignal,
  onStep: (products: number) => void,
): Promise<void> {
  const loaded = new Int32Array(new SharedArrayBuffer(4));
  const results = await Promise.allSettled([
    runJob(folder, { kind: 'load', ...load }, signal, onStep).finally(() =>
      Atomics.store(loaded, 0, 1),
    ),
    load.isFirst && runJob(folder, { kind: 'index', loaded }, signal),
  ]);
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
