import { accessSync, constants, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
const ROOM = 2 ** 30;

/** A container's is often too small, or lets no program run from it. */
function isFit(folder: string) {
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < ROOM) return false;
  const program = join(folder, 'program');
  writeFileSync(program, '', { mode: 0o700 });
  try {
    accessSync(program, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Keeps a run's temporary files in memory, where Linux offers that and TMPDIR names no other place:
 * desks and sandboxes wait for the disk at each commit. Returns what removes the files.
 */
export function keepTemporaryFilesInMemory() {
  if (process.platform !== 'linux' || process.env.TMPDIR) return () => {};
  let folder: string;
  try {
    folder = mkdtempSync(join(MEMORY, 'wholesale-'));
  } catch {
    return () => {};
  }
  if (isFit(folder)) process.env.TMPDIR = folder;
  return () => {
    delete process.env.TMPDIR;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
}
