// The desk's host, as seen from the desk's process: each part asks the main process.

import { inspect } from 'node:util';
import type { BirpcReturn } from 'birpc';
import type { Spawn } from '../../../../sandbox/client.ts';
import type { Desktop, Host, Logger } from '../../../platform/host.ts';
import type { DeskSetUp, DeskSide, MainSide } from './channel.ts';

type Main = BirpcReturn<MainSide, DeskSide>;

/** One process writes the log, so its lines stay in order and it is rotated once. */
export function remoteLogger(main: Main): Logger {
  const writer = (level: keyof Logger) => (message: string, error?: unknown) =>
    void main.log.asEvent(level, error === undefined ? message : `${message}: ${inspect(error)}`);
  return { info: writer('info'), warn: writer('warn'), error: writer('error') };
}

export function remoteHost(
  main: Main,
  { managed, facts }: DeskSetUp,
  onChange: Desktop['onChange'],
): Host {
  const { choose, checkForUpdate, restart, diagnostics, openExternal } = main;
  const desktop = { facts: main.facts, choose, checkForUpdate, restart, onChange };
  return {
    log: remoteLogger(main),
    vault: { seal: async (text) => Buffer.from(await main.seal(text)), open: main.unseal },
    openExternal,
    managed,
    installation: { facts, desktop, diagnostics },
  };
}

/** A utility process cannot start another, and a packaged app's fuses forbid running it as Node. */
export function remoteSpawn(main: Main): Spawn {
  return (_, args) => {
    const ended = main.runSandbox(args).catch(() => 1);
    return { once: (_, listener) => ended.then(listener) };
  };
}
