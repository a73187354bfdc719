import { setTimeout as sleep } from 'node:timers/promises';

export interface Timing {
  /** The first pause after a failure, in milliseconds. It doubles, up to 60 times this. */
  retry: number;
  /** How long an answer is awaited at first. It doubles too, so that a slow line gets through. */
  patience: number;
}

export const DEFAULT_TIMING: Timing = { retry: 500, patience: 15_000 };

export function doubled(first: number, failures: number): number {
  return first * Math.min(2 ** failures, 60);
}

/** Ends early, and quietly, when `signal` aborts. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await sleep(milliseconds, null, { signal }).catch(() => {});
}

/** Rejects when `signal` aborts, for work that takes no signal itself. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Whether `work` finished in time. Rejects if `work` does, or when `signal` aborts. */
export async function finishesWithin(
  work: Promise<unknown>,
  milliseconds: number,
  signal: AbortSignal,
): Promise<boolean> {
  signal.throwIfAborted();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<false>((resolve) => (timer = setTimeout(resolve, milliseconds, false)));
  try {
    return await unlessAborted(Promise.race([work.then(() => true), late]), signal);
  } finally {
    clearTimeout(timer);
  }
}
