// The last release's sources, for benchmarks that compare with it in the same run.

import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const RELEASED_COMMIT = 'faf829d';

const ROOT = join(import.meta.dirname, '..');

/**
 * A folder with that commit's files and this checkout's packages, made once and then kept.
 * It is outside the checkout, as the linter and the tests would find its files there.
 */
export function releasedCheckout(): string {
  const name = `wholesale-${RELEASED_COMMIT}-${hash('sha1', ROOT).slice(0, 8)}`;
  const folder = join(tmpdir(), name);
  if (existsSync(join(folder, 'package.json'))) return folder;

  const draft = mkdtempSync(`${folder}-`);
  try {
    const archive = join(draft, 'sources.tar');
    try {
      execFileSync('git', ['archive', '--output', archive, RELEASED_COMMIT], { cwd: ROOT });
    } catch (cause) {
      throw new Error(`This benchmark needs a git clone that has commit ${RELEASED_COMMIT}.`, {
        cause,
      });
    }
    execFileSync('tar', ['-xf', 'sources.tar'], { cwd: draft });
    rmSync(archive);
    symlinkSync(join(ROOT, 'node_modules'), join(draft, 'node_modules'), 'junction');
    rmSync(folder, { recursive: true, force: true });
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
