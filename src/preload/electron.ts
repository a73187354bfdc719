// The bridge of the desktop app. Calls go over a port straight to the desk's process, and the port
// stays here, out of the page's reach.
import { createBirpc, type BirpcReturn } from 'birpc';
import { contextBridge, ipcRenderer } from 'electron';
import { DESK_STOPPED, IPC_CHANNELS } from '../domain/api/bridge.ts';
import type { PortDesk, PortWindow } from '../domain/api/bridge.ts';
import type { Bridge, DeskEvent } from '../domain/api/call.ts';

type Connection = BirpcReturn<PortDesk, PortWindow>;

const listeners = new Set<(event: DeskEvent) => void>();
function announce(event: DeskEvent): void {
  for (const listener of listeners) listener(event);
}

let connection: Connection | undefined;
/** Begun by the first call, as this script also runs in a window's empty first document. */
let connecting: Promise<Connection> | undefined;

async function connect(): Promise<Connection> {
  const port = await new Promise<MessagePort>((resolve, reject) => {
    ipcRenderer.once(IPC_CHANNELS.port, ({ ports }) => resolve(ports[0]!));
    ipcRenderer.invoke(IPC_CHANNELS.connect).catch(reject);
  });
  return (connection = createBirpc<PortDesk, PortWindow>(
    { announce },
    {
      post: (message) => port.postMessage(message),
      on: (receive) => void (port.onmessage = ({ data }) => receive(data)),
      timeout: -1,
    },
  ));
}

ipcRenderer.on(IPC_CHANNELS.event, (_, event: DeskEvent) => announce(event));
// A call under way may or may not have been done, so it fails. Later ones wait for the next desk.
ipcRenderer.on(IPC_CHANNELS.stopped, () => {
  if (!connection) return;
  connection.$close();
  connection = undefined;
  connecting = connect();
  announce({ type: 'stopped' });
  void connecting.then(() => announce({ type: 'restarted' }));
});

const bridge: Bridge = {
  async call(name, input) {
    // As JSON text, so that a call means the same here as in the browser host.
    const text = JSON.stringify({ name, input });
    const desk = connection ?? (await (connecting ??= connect()));
    try {
      return JSON.parse(await desk.call(text));
    } catch (error) {
      if (!desk.$closed) throw error;
      return { ok: false, error: DESK_STOPPED };
    }
  },
  subscribe(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
  pictureAddress: (path) => path,
};
contextBridge.exposeInMainWorld('wholesale', bridge);
