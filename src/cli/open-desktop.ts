import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { electronFlags, findElectron, hasDisplay } from '../../bin/launcher/electron.js';
import { exitStatus } from '../../bin/launcher/programs.js';
import { packageRoot } from '../main/platform/entries.ts';
import { commandHost } from '../main/hosts/command-host.ts';
import { STARTED_LINE } from '../main/hosts/launch.ts';
import type { GlobalOptions } from './options.ts';

/** A shell's statuses for a program that was ended by SIGHUP, SIGINT or SIGTERM, and Windows' for Ctrl+C. */
const INTERRUPTED = [129, 130, 143, 0xc000013a];

function flagsFor({ dataDir, products, marketplace }: GlobalOptions): string[] {
  // Joined by `=`: on Windows, Electron refuses whatever follows an argument such as C:\data.
  return [
    dataDir !== undefined && `--data-dir=${resolve(dataDir)}`,
    products !== undefined && `--products=${products}`,
    marketplace !== undefined && `--marketplace=${resolve(marketplace)}`,
  ].filter((flag) => flag !== false);
}

/** Runs the desktop app until it closes. Returns what kept it from opening, or null. */
export async function openDesktopApp(options: GlobalOptions): Promise<string | null> {
  if (!hasDisplay()) return 'There is no display';
  const { appProgram } = commandHost();
  const program = appProgram ?? (await findElectron());
  if (program === null) return 'Electron could not be downloaded';

  // An editor's terminal may set this, and Electron would then be a plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const args = [...electronFlags(), ...(appProgram ? [] : [packageRoot]), ...flagsFor(options)];
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += printed.includes(STARTED_LINE) ? '' : chunk));

  const status = await exitStatus(child);
  if (status === 0 || INTERRUPTED.includes(status)) return null;
  if (!printed.includes(STARTED_LINE)) return 'Electron cannot run on this computer';
  process.exitCode = 1;
  return null;
}
