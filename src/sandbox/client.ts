import { existsSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { resolve as resolvePath } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { MarketplaceAddress } from '../domain/marketplace.ts';
import { Refusal } from '../domain/refusal.ts';
import { entryFile } from '../main/platform/entries.ts';
import { removeFile } from '../main/platform/storage/files.ts';
import { lockFolder } from '../main/platform/storage/folder-lock.ts';
import { sqliteBinding } from '../main/platform/storage/sqlite.ts';
import { failureFile, leasePath, readEndpoint, sandboxAddress } from './folder.ts';
import { spawnDetached } from './spawn-detached.ts';

/** Runs a module as a process. Node's ChildProcess and Electron's UtilityProcess both fit. */
export type Spawn = (
  file: string,
  args: string[],
) => { once(event: 'exit', listener: (code: number | null) => void): unknown };

export interface UseSandboxOptions {
  folder: string;
  /** How many sample products a new sandbox gets. */
  products: number;
  spawn?: Spawn;
}

export interface SandboxLease {
  address: MarketplaceAddress;
  /** For the last user, resolves once the sandbox has stopped. */
  release(): Promise<void>;
}

interface Connection {
  port: number;
  closed: Promise<unknown>;
  leave(): void;
}

const POLL_MS = 50;
const RESTART_PAUSE_MS = 500;
/** Far above the time that the largest catalogue takes to seed. */
const START_TIMEOUT_MS = 15 * 60_000;

/**
 * Joins the sandbox that serves `folder`, or starts it. Should it die while in use, for instance
 * with the app that started it, one of its remaining users starts it again.
 */
export async function useSandbox(options: UseSandboxOptions): Promise<SandboxLease> {
  const { folder, products, spawn = (file, args) => spawnDetached([file, ...args]) } = options;
  const settled = { folder: resolvePath(folder), products, spawn };
  let connection = await joinOrStart(settled);
  let released = false;
  let rejoining: Promise<unknown> | undefined;

  async function keepRunning(): Promise<void> {
    for (;;) {
      await connection.closed;
      await pause(RESTART_PAUSE_MS, null, { ref: false });
      if (released) return;
      // Meanwhile the desk shows itself offline, which is all that a failure here means.
      rejoining = joinOrStart(settled).then(
        (next) => (connection = next),
        () => {},
      );
      await rejoining;
    }
  }
  void keepRunning();

  return {
    address: sandboxAddress(connection.port),
    async release() {
      released = true;
      await rejoining;
      connection.leave();
      await connection.closed;
    },
  };
}

async function joinOrStart({
  folder,
  products,
  spawn,
}: Required<UseSandboxOptions>): Promise<Connection> {
  const child = { running: false, failed: false };
  const deadline = performance.now() + START_TIMEOUT_MS;
  while (performance.now() < deadline) {
    const served = child.running || isServed(folder);
    const connection = served ? await join(folder) : null;
    if (connection) return connection;
    if (child.failed) throw startFailure(folder);

    if (!served) {
      removeFile(failureFile(folder));
      const addon = sqliteBinding();
      const args = [folder, String(products), ...(addon ? [addon] : [])];
      child.running = true;
      spawn(entryFile('sandbox'), args).once('exit', (code) => {
        child.running = false;
        child.failed = code !== 0;
      });
    }
    await pause(POLL_MS);
  }
  throw new Refusal('unavailable', `The sandbox in ${folder} is not answering.`);
}

function isServed(folder: string): boolean {
  const unlock = lockFolder(folder, 0);
  unlock?.();
  return unlock === null;
}

function join(folder: string): Promise<Connection | null> {
  const endpoint = readEndpoint(folder);
  if (!endpoint) return Promise.resolve(null);
  const { port } = endpoint;
  const socket = new WebSocket(`ws://127.0.0.1:${port}${leasePath(endpoint)}`, {
    handshakeTimeout: 5000,
  });
  const closed = new Promise((resolve) => socket.once('close', resolve));

  return new Promise((resolve) => {
    let stream: Socket;
    socket.on('error', () => resolve(null));
    socket.once('upgrade', (response) => (stream = response.socket));
    socket.once('open', () => {
      // Holding a lease is no reason for a process to stay alive.
      stream.unref();
      const leave = () => {
        stream.ref();
        socket.send('release');
      };
      resolve({ port, closed, leave });
    });
  });
}

function startFailure(folder: string): Refusal {
  const file = failureFile(folder);
  const cause = existsSync(file) ? readFileSync(file, 'utf8') : 'its process ended';
  return new Refusal('unavailable', `The sandbox in ${folder} could not start: ${cause}`);
}
