import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { MarketplaceAddress } from '../../src/domain/marketplace.ts';

export interface Traffic {
  bytes: number;
  connections: number;
}

/** Gives `work` an address that leads to the sandbox through a relay, which counts what comes down. */
export async function countTraffic<T>(
  address: MarketplaceAddress,
  work: (relayed: MarketplaceAddress) => Promise<T>,
): Promise<T & Traffic> {
  const { port } = new URL(address.emulators!.database);
  const upstreams: Socket[] = [];
  const relay = createServer({ noDelay: true }, (desk) => {
    const sandbox = connect({ port: Number(port), host: '127.0.0.1', noDelay: true });
    upstreams.push(sandbox);
    desk.on('error', () => sandbox.destroy()).pipe(sandbox);
    sandbox.on('error', () => desk.destroy()).pipe(desk);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
  try {
    const result = await work({
      ...address,
      emulators: { auth: origin, database: origin, storage: origin },
    });
    const bytes = upstreams.reduce((sum, socket) => sum + socket.bytesRead, 0);
    return { ...result, bytes, connections: upstreams.length };
  } finally {
    relay.close();
  }
}
