// A file is read and compared in a thread, which reaches the marketplace through the desk.
import { Worker, type MessagePort } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import type {
  UploadPreview,
  UploadReading,
  UploadReport,
  UploadRun,
} from '../../../domain/api/upload.ts';
import { isRefusal, Refusal, type Failure } from '../../../domain/refusal.ts';
import type { SellerAccount } from '../../../domain/seller-account.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import { entryFile } from '../../platform/entries.ts';
import type { SellerLine } from './submit-catalogue.ts';

export interface DeskSide extends DatabaseReader, Omit<SellerLine, 'rest'> {
  progress(done: number, total: number): void;
}

export interface ThreadSide {
  preview(reading: UploadReading): Promise<UploadPreview>;
  run(seller: SellerAccount, run: UploadRun): Promise<UploadReport>;
}

interface Message {
  e?: unknown;
  refusal?: Failure;
}

/** A copied error loses its class and its code, so a refusal crosses as data. */
export function connect<Theirs extends object, Ours extends object>(
  port: Worker | MessagePort,
  ours: Ours,
): BirpcReturn<Theirs, Ours> {
  return createBirpc<Theirs, Ours>(ours, {
    post: (message) => port.postMessage(message),
    on: (listener) => port.on('message', listener),
    serialize: ({ e, ...rest }: Message) =>
      isRefusal(e) ? { ...rest, refusal: { code: e.code, message: e.message } } : { ...rest, e },
    deserialize: ({ refusal, ...rest }: Message) =>
      refusal ? { ...rest, e: new Refusal(refusal.code, refusal.message) } : rest,
    timeout: -1,
  });
}

export async function inThread<T>(
  desk: DeskSide,
  closing: AbortSignal,
  work: (thread: BirpcReturn<ThreadSide, DeskSide>) => Promise<T>,
): Promise<T> {
  const worker = new Worker(entryFile('upload-worker'));
  const thread = connect<ThreadSide, DeskSide>(worker, desk);
  const stop = (): void => void worker.terminate();
  worker.on('error', (error: Error) => thread.$close(error));
  worker.on('exit', () => thread.$close(new Refusal('unavailable', 'The upload was stopped.')));
  closing.addEventListener('abort', stop);
  try {
    return await work(thread);
  } finally {
    closing.removeEventListener('abort', stop);
    await worker.terminate();
  }
}
