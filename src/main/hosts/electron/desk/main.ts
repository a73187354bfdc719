// The desk as a utility process, which ../desk-process.ts starts.

import { Refusal } from '../../../../domain/refusal.ts';
import type { Desk } from '../../../desk.ts';
import { useSqliteBinding } from '../../../platform/storage/sqlite.ts';
import { openHostedDesk } from '../../hosted-desk.ts';
import { openChannel, WINDOW_PORT, type DeskSide, type MainSide } from './channel.ts';
import { remoteHost, remoteLogger, remoteSpawn } from './remote-host.ts';
import { useChromiumNetwork } from './remote-network.ts';
import { serveWindow, windowsGone } from './windows.ts';

const { parentPort } = process;
let desk: Desk | undefined;
let closing: Promise<void> | undefined;
let desktopChanged = (): void => {};

function opened(): Desk {
  if (desk) return desk;
  throw new Refusal('unavailable', 'Wholesale is still starting.');
}

function close(): Promise<void> {
  return (closing ??= windowsGone().then(() => desk?.close()));
}

const own: DeskSide = {
  open(setUp) {
    useSqliteBinding(setUp.sqliteBinding);
    useChromiumNetwork(main);
    const host = remoteHost(main, setUp, (listener) => (desktopChanged = listener));
    desk = openHostedDesk({ ...setUp.options, spawn: remoteSpawn(main) }, host);
    desk.subscribe((event) => {
      if (event.type === 'notice') void main.notify(event);
    });
  },
  call: (name, input) => opened().call(name, input),
  image: (pathname) => opened().image(pathname),
  desktopChanged: () => desktopChanged(),
  close,
};

const main = openChannel<MainSide, DeskSide>(own, {
  post: (message) => parentPort.postMessage(message),
  on: (receive) =>
    void parentPort.on('message', ({ data, ports }) =>
      data === WINDOW_PORT ? serveWindow(ports[0]!, opened()) : receive(data),
    ),
});

const log = remoteLogger(main);
process.on('uncaughtException', (error) => log.error('Uncaught exception in the desk', error));
process.on('unhandledRejection', (error) => log.error('Unhandled rejection in the desk', error));
// A terminal or a logout signals every process of the app at once.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => void close().finally(() => process.exit()));
