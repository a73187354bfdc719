// The command line inside the installed app. The fuses forbid running that as Node, and only
// Electron's main process opens the keychain, so commands run there, without a window.

import { copyFileSync, createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isatty, ReadStream } from 'node:tty';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { app } from 'electron';
import { spawnDetached } from '../../../sandbox/spawn-detached.ts';
import { entryFile } from '../../platform/entries.ts';
import { useCommandHost, type CommandHost } from '../command-host.ts';
import { prepareDataDir } from '../data-dir.ts';
import { keychainVault } from './vault.ts';
import { JOB_FLAGS, type WindowlessJob } from './windowless-job.ts';

/** A shell's status for a program that Ctrl+C has ended. */
const INTERRUPTED = 130;
const KEY_FILE = 'Local State';

/** Chromium's files cannot be shared with the open app, or with another command. */
function useOwnProfile(): string {
  const profile = mkdtempSync(join(tmpdir(), 'wholesale-command-'));
  app.setPath('userData', profile);
  app.once('quit', () => {
    try {
      rmSync(profile, { recursive: true, force: true });
    } catch {
      // Windows keeps a file that is still open, and clears its temporary folder itself.
    }
  });
  return profile;
}

/** On Windows the sign-in's key is in the app's profile, sealed for this user by DPAPI. */
function borrowKey(profile: string, args: string[]): void {
  const { values } = parseArgs({
    args,
    options: { 'data-dir': { type: 'string' } },
    strict: false,
  });
  try {
    const dataDir = prepareDataDir(values['data-dir']?.toString());
    copyFileSync(join(dataDir, 'electron', KEY_FILE), join(profile, KEY_FILE));
  } catch {
    // The command itself says that the folder is wrong, or that nobody is signed in.
  }
}

/** On Windows, Electron's `process.stdin` is always empty. */
function standardInput(): ReturnType<CommandHost['input']> {
  if (process.platform !== 'win32') return process.stdin;
  return isatty(0) ? new ReadStream(0) : createReadStream('', { fd: 0 });
}

/** After network traffic, Electron 33 often crashes as it tears down, and the status is lost. */
function skipTeardown(_: unknown, status: number): void {
  if (process.versions.electron.startsWith('33.'))
    (process as unknown as { reallyExit(status: number): void }).reallyExit(status);
}

/** Takes over `fetch` at once, since Firebase's Auth keeps the one that it finds when it loads. */
function chromiumOnDemand(): CommandHost['useChromium'] {
  const nodeFetch = fetch;
  let relayed: typeof fetch | null = null;
  globalThis.fetch = (input, init) => (relayed ?? nodeFetch)(input, init);
  return async (dataDir) => {
    const { relayCommand } = await import('./network/command.ts');
    relayed ??= relayCommand(dataDir, nodeFetch);
    if (relayed) app.once('quit', skipTeardown);
    return relayed !== null;
  };
}

function hostCommands(flags: string[]): void {
  useCommandHost({
    appVault: keychainVault,
    input: standardInput,
    useChromium: chromiumOnDemand(),
    // Not a utility process, which would end with this command while others still use it.
    spawn: (_, args) => spawnDetached([...flags, JOB_FLAGS.sandbox, '--', ...args]),
    appProgram: process.execPath,
  });
  // Electron would show a dialog, and wait.
  process.on('uncaughtException', fail);
}

function fail(error: unknown): void {
  console.error('Unexpected fault:', error);
  app.exit(1);
}

async function run({ entry, flags, args }: WindowlessJob): Promise<void> {
  const profile = useOwnProfile();
  if (process.platform === 'win32' && entry === 'cli') borrowKey(profile, args);
  if (process.platform === 'darwin') app.setActivationPolicy('prohibited');
  app.disableHardwareAcceleration();
  // Electron answers a signal by quitting with 0, which a script would take for success.
  app.on('before-quit', () => app.exit(INTERRUPTED));
  await app.whenReady();

  if (entry === 'cli') hostCommands(flags);
  if (!app.isPackaged) {
    const { useSqliteBinding } = await import('../../platform/storage/sqlite.ts');
    useSqliteBinding(process.env.WHOLESALE_SQLITE_BINDING);
  }
  const file = entryFile(entry);
  process.argv = [process.execPath, file, ...args];
  await import(/* @vite-ignore */ pathToFileURL(file).href);
}

/** The entry ends the process, as it does on Node. */
export function runWindowless(job: WindowlessJob): void {
  run(job).catch(fail);
}
