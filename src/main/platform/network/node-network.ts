import type { connect } from 'node:net';
import { WebSocket } from 'ws';
import type { Network, TextSocket } from './connections.ts';
import { openSocket } from './open-socket.ts';
import type { Router } from './routes.ts';

const HANDSHAKE_TIMEOUT = 20_000;

export function nodeNetwork(router: Router): Network {
  return {
    reach: async (url) => void (await openSocket(url, router)).destroy(),
    openSocket(url, headers) {
      const origin = new URL(url.href.replace(/^ws/, 'http'));
      const connectLater = (_: unknown, done: (error: unknown, socket?: unknown) => void): void =>
        void openSocket(origin, router).then((socket) => done(null, socket), done);
      return new WebSocket(url, {
        headers,
        handshakeTimeout: HANDSHAKE_TIMEOUT,
        perMessageDeflate: false,
        // Node's HTTP client takes a socket that comes later; the types of `ws` do not know that.
        createConnection: connectLater as unknown as typeof connect,
      }) as TextSocket;
    },
  };
}
