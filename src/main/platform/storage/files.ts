// Windows neither renames nor deletes a file that another program has open, and virus scanners,
// indexers and backups open each file just after it is written.
import { existsSync, renameSync, unlinkSync, writeFileSync } from 'node:fs';

const IN_USE = ['EBUSY', 'EPERM', 'EACCES'];
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 600, 600];

function isInUse(error: unknown): boolean {
  return process.platform === 'win32' && IN_USE.includes((error as NodeJS.ErrnoException).code!);
}

function whenFree(change: () => void): void {
  for (const pause of PAUSES_MS) {
    try {
      return change();
    } catch (error) {
      if (!isInUse(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  change();
}

export function moveFile(from: string, to: string): void {
  whenFree(() => renameSync(from, to));
}

/** A file that is not there is no fault. */
export function removeFile(file: string): void {
  whenFree(() => {
    try {
      unlinkSync(file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  });
}

/** For what must not stay readable: a file that cannot be removed is emptied. */
export function eraseFile(file: string): void {
  try {
    removeFile(file);
  } catch (error) {
    if (!isInUse(error)) throw error;
    if (existsSync(file)) writeFileSync(file, '', { flush: true });
  }
}

/** A reader finds the old text or the new, and never a part. */
export function replaceFile(file: string, text: string): void {
  writeFileSync(`${file}.new`, text);
  moveFile(`${file}.new`, file);
}
