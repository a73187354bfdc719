import type { Readable } from 'node:stream';
import type { Spawn } from '../../sandbox/client.ts';
import type { Vault } from '../platform/host.ts';
import { fileVault } from './file-vault.ts';

/** What differs between the command line on Node and the one inside the installed app. */
export interface CommandHost {
  /** Opens the sign-in that the app has saved in `dataDir`. */
  appVault(dataDir: string): Vault;
  input(): Readable & { isTTY?: boolean };
  /** Sends what leaves this computer through Chromium. False if Node's sockets are to be used. */
  useChromium?(dataDir: string): Promise<boolean>;
  /** Starts the sandbox, where Node cannot. */
  spawn?: Spawn;
  /** The desktop app's program, if the command is part of it. */
  appProgram?: string;
}

let current: CommandHost = { appVault: fileVault, input: () => process.stdin };

export function commandHost(): CommandHost {
  return current;
}

export function useCommandHost(host: CommandHost): void {
  current = host;
}
