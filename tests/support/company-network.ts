// A company's network on 127.0.0.1: a proxy that opens TLS with its own authority, and answers for
// Firebase's hosts from a sandbox. It forwards nothing to any other place.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request, type IncomingMessage } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { generate } from 'selfsigned';
import { WebSocket, WebSocketServer } from 'ws';
import type { MarketplaceAddress } from '../../src/domain/marketplace.ts';
import { SIGN_IN_PAGE_MARK } from '../../src/domain/sign-in-page.ts';

export const HOSTS = {
  database: 'database.example.com',
  page: 'sign-in.example.com',
  office: 'us-central1-demo-wholesale.cloudfunctions.net',
  auth: 'identitytoolkit.googleapis.com',
  tokens: 'securetoken.googleapis.com',
  storage: 'firebasestorage.googleapis.com',
};

async function certificates() {
  const kind = { keyType: 'ec', algorithm: 'sha256' } as const;
  const authority = await generate([{ name: 'commonName', value: 'Sample company authority' }], {
    ...kind,
    extensions: [
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true },
    ],
  });
  const altNames = Object.values(HOSTS).map((value) => ({ type: 2 as const, value }));
  const site = await generate([{ name: 'commonName', value: HOSTS.database }], {
    ...kind,
    ca: { key: authority.private, cert: authority.cert },
    extensions: [{ name: 'subjectAltName', altNames }],
  });
  return { authority: authority.cert, key: site.private, cert: site.cert };
}

export async function startCompanyNetwork(sandbox: MarketplaceAddress, folder: string) {
  const [{ authority, ...own }, stranger] = await Promise.all([certificates(), certificates()]);
  const authorityFile = join(folder, 'company-authority.pem');
  writeFileSync(authorityFile, authority);
  const { port } = new URL(sandbox.emulators!.database);
  const local = `127.0.0.1:${port}`;
  const rules = {
    blockSockets: false,
    status: 200,
    unknownAuthority: false,
    pageDeployed: true,
    officeDeployed: true,
    filesAfterSocket: false,
  };
  /** What went through, as "host /path". */
  const seen: string[] = [];

  function passOn({ url, headers }: IncomingMessage) {
    seen.push(`${headers.host} ${url}`);
    const isAuth = [HOSTS.auth, HOSTS.tokens].includes(headers.host!);
    const path = isAuth ? `/${headers.host}${url}` : url;
    return { host: '127.0.0.1', port, path, headers: { ...headers, host: local } };
  }

  const inspector = createTlsServer(own, async (incoming, response) => {
    const onward = passOn(incoming);
    if (rules.filesAfterSocket && incoming.headers.host === HOSTS.storage) await firstSocket;
    if (incoming.headers.host === HOSTS.page)
      return response
        .writeHead(rules.pageDeployed ? 200 : 404)
        .end(rules.pageDeployed ? SIGN_IN_PAGE_MARK : '');
    if (incoming.headers.host === HOSTS.office && !rules.officeDeployed)
      return response.writeHead(404).end('Page not found');
    // The emulator authorises only localhost.
    if (incoming.url!.startsWith(`/v1/projects?key=`))
      return response.end(JSON.stringify({ authorizedDomains: [HOSTS.page] }));
    const outgoing = request({ ...onward, method: incoming.method }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });
  const firstSocket = new Promise((resolve) => inspector.once('upgrade', resolve));
  const sockets = new WebSocketServer({ noServer: true });
  inspector.on('upgrade', (incoming, socket, head) => {
    if (rules.blockSockets) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    sockets.handleUpgrade(incoming, socket, head, (client) => {
      const server = new WebSocket(`ws://${local}${passOn(incoming).path}`);
      // The greeting names the host to reconnect to.
      server.on('message', (data) => client.send(String(data).replace(local, HOSTS.database)));
      client.on('message', (data) => server.send(String(data)));
      server.on('error', () => {}).on('close', () => client.terminate());
      client.on('error', () => {}).on('close', () => server.terminate());
    });
  });
  const impostor = createTlsServer(stranger);

  const open = new Set<Duplex>();
  const proxy = createServer((_, response) => {
    response.end(`function FindProxyForURL() { return "PROXY ${place()}"; }`);
  });
  proxy.on('connect', ({ url }, client) => {
    const known = Object.values(HOSTS).some((host) => url === `${host}:443`);
    const status = known ? rules.status : 403;
    open.add(client.on('error', () => {}));
    client.write(`HTTP/1.1 ${status} Proxy\r\n\r\n`);
    if (status !== 200) return client.end();
    (rules.unknownAuthority ? impostor : inspector).emit('connection', client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const place = () => `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const dropConnections = () => open.forEach((socket) => socket.destroy());

  return {
    /** The sandbox, as a real project would be configured. */
    address: {
      apiKey: sandbox.apiKey,
      projectId: sandbox.projectId,
      storageBucket: sandbox.storageBucket,
      databaseURL: `https://${HOSTS.database}`,
      authDomain: HOSTS.page,
    },
    proxy: place(),
    authorityFile,
    pacUrl: `http://${place()}/proxy.pac`,
    /** Puts the authority in the system's store on Linux. Elsewhere a test may not touch that. */
    trustEnv: {
      [process.platform === 'linux' ? 'SSL_CERT_FILE' : 'NODE_EXTRA_CA_CERTS']: authorityFile,
    },
    seen,
    change(changes: Partial<typeof rules>) {
      Object.assign(rules, changes);
      dropConnections();
    },
    close() {
      dropConnections();
      proxy.close();
      proxy.closeAllConnections();
    },
  };
}
