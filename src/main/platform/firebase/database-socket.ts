// The database SDK has no setting for a proxy or for certificates, and sends even loopback sockets
// to the proxy that the environment names. It takes its socket class from faye-websocket as it
// loads, so this module puts ours there, and must be imported before the SDK.

import faye from 'faye-websocket';
import { namespaceOf } from '../../../marketplace/rest.ts';
import type { TextSocket } from '../network/connections.ts';
import { network } from '../network/network.ts';

const lastHeard = new Map<string, number>();

/** The host will not do, since Firebase sends a socket on to another. */
const keyOf = (namespace: string, url: string): string => `${namespace}:${new URL(url).port}`;

/** Milliseconds since a frame came. The SDK tells only of whole messages, which can take minutes. */
export function silenceOf(databaseURL: string, emulator: string | undefined): number {
  const heard = lastHeard.get(keyOf(namespaceOf(databaseURL), emulator ?? databaseURL));
  return performance.now() - (heard ?? -Infinity);
}

function overheard(socket: TextSocket, key: string): TextSocket {
  const outer: TextSocket = {
    send: (text) => socket.send(text),
    close: () => socket.close(),
    terminate: () => socket.terminate(),
  };
  socket.onopen = (event) => outer.onopen?.(event);
  socket.onerror = (event) => outer.onerror?.(event);
  socket.onclose = (event) => outer.onclose?.(event);
  socket.onmessage = (event) => {
    lastHeard.set(key, performance.now());
    outer.onmessage?.(event);
  };
  return outer;
}

faye.Client = class {
  constructor(url: string, _: string[], { headers }: { headers?: Record<string, string> }) {
    return overheard(network().openSocket(new URL(url), headers), keyOf(namespaceOf(url), url));
  }
};
