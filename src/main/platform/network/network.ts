// A host chooses how its process reaches the marketplace: by Node's sockets, or through Chromium.

import type { Network } from './connections.ts';
import { nodeNetwork } from './node-network.ts';
import { plainRouter } from './routes.ts';

let chosen: Network = nodeNetwork(plainRouter());

export function network(): Network {
  return chosen;
}

export function chooseNetwork(next: Network): void {
  chosen = next;
}
