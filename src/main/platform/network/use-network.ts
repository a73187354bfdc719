// The package's index would load a second `fetch`, WebSocket, caches and mocks at every start.
import Agent from 'undici/lib/dispatcher/agent.js';
import { setGlobalDispatcher } from 'undici/lib/global.js';
import { chooseNetwork } from './network.ts';
import { nodeNetwork } from './node-network.ts';
import { openSocket } from './open-socket.ts';
import type { Router } from './routes.ts';
import { trustAlso } from './trust.ts';

/** A host calls this once. It takes over `fetch` in this thread, the Firebase SDK's too. */
export function useNetwork(router: Router, authorities?: string[]): void {
  if (authorities) trustAlso(authorities);
  chooseNetwork(nodeNetwork(router));
  const agent = new Agent({
    connect({ protocol, host, hostname }, done) {
      openSocket(new URL(`${protocol}//${host ?? hostname}`), router).then(
        (socket) => done(null, socket),
        (error: Error) => done(error, null),
      );
    },
  });
  // Node 26 looks for another kind of dispatcher than Node 20 to 24. undici 7 serves both.
  setGlobalDispatcher(agent);
}
