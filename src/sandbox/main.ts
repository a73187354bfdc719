// The sandbox as a process of its own, which client.ts starts: main.ts FOLDER PRODUCTS [ADDON]
import { writeFileSync } from 'node:fs';
import type { WebSocket } from 'ws';
import { isRefusal, messageOf } from '../domain/refusal.ts';
import { useSqliteBinding } from '../main/platform/storage/sqlite.ts';
import { failureFile } from './folder.ts';
import { startSandbox } from './server.ts';

/** Covers a starter that died while this process was seeding. */
const FIRST_USER_WAIT_MS = 20_000;

const [folder = '', products = '0', sqliteAddon] = process.argv.slice(2);
useSqliteBinding(sqliteAddon);

const users = new Set<WebSocket>();
const started = startSandbox({ folder, products: Number(products), onLease });

function onLease(socket: WebSocket): void {
  users.add(socket);
  const leave = () => {
    users.delete(socket);
    // The last user's socket closes with the process, and so tells it that the files are free.
    if (users.size === 0) stop();
    else socket.close();
  };
  socket.on('message', leave).on('close', leave);
}

function stop(): void {
  started.then((sandbox) => sandbox.stop()).then(() => process.exit(0), fail);
}

function fail(error: unknown): void {
  // Another process got there first, and the starter will find that one.
  if (isRefusal(error, 'conflict')) return process.exit(0);
  try {
    writeFileSync(failureFile(folder), messageOf(error));
  } finally {
    process.exit(1);
  }
}

process.on('uncaughtException', fail).on('SIGTERM', stop);
started.then(() => setTimeout(() => users.size === 0 && stop(), FIRST_USER_WAIT_MS), fail);
