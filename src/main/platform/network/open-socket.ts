import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { connect as connectTcp, isIP, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import { connect as connectTls } from 'node:tls';
import { messageOf } from '../../../domain/refusal.ts';
import { NetworkFault, proxyUnreachable, signInWanted, untrusted } from './faults.ts';
import { DIRECT, hostOf, isLoopback, portOf, type Router } from './routes.ts';
import { trustedContext } from './trust.ts';

const STEP_TIMEOUT = 15_000;

/** A connection to the origin of `url`, with TLS for https. This computer is never proxied. */
export async function openSocket(url: URL, router: Router): Promise<Socket> {
  const route = isLoopback(url) ? DIRECT : router(url);
  return secured(await (route === DIRECT ? dial(url) : tunnel(route, url)), url);
}

/** Waits for one step of setting up `socket`, and closes it if that fails. */
async function step<T>(socket: Socket, work: Promise<T>): Promise<T> {
  const giveUp = (): void => void socket.destroy(new Error('the connection timed out'));
  const timer = setTimeout(giveUp, STEP_TIMEOUT);
  try {
    return await work;
  } catch (error) {
    socket.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function dial(url: URL): Promise<Socket> {
  const socket = connectTcp({ host: hostOf(url), port: portOf(url), noDelay: true });
  // Keeps a firewall from forgetting a quiet connection.
  socket.setKeepAlive(true, 60_000);
  await step(socket, once(socket, 'connect'));
  return socket;
}

async function secured(socket: Socket, url: URL): Promise<Socket> {
  if (url.protocol !== 'https:') return socket;
  const host = hostOf(url);
  const servername = isIP(host) ? undefined : host;
  const secure = connectTls({ socket, host, servername, secureContext: trustedContext() });
  try {
    await step(secure, once(secure, 'secureConnect'));
    return secure;
  } catch (error) {
    if (!secure.authorizationError) throw error;
    throw untrusted(host, messageOf(error));
  }
}

async function tunnel(route: string, url: URL): Promise<Socket> {
  const proxy = URL.canParse(route) ? new URL(route) : null;
  if (!proxy || !['http:', 'https:'].includes(proxy.protocol))
    throw new NetworkFault('the proxy that is set is not an HTTP or HTTPS proxy');
  const target = `${url.hostname}:${portOf(url)}`;
  const socket = await dial(proxy).then(
    (plain) => secured(plain, proxy),
    (error: unknown) => {
      throw proxyUnreachable(proxy.host, messageOf(error));
    },
  );
  const asking = request({
    method: 'CONNECT',
    path: target,
    headers: { host: target, ...credentialsOf(proxy) },
    createConnection: () => socket,
  }).end();
  const [answer] = (await step(socket, once(asking, 'connect'))) as [IncomingMessage];
  if (answer.statusCode === 200) return socket;

  socket.destroy();
  if (answer.statusCode !== 407)
    throw new NetworkFault(
      `the proxy ${proxy.host} refused ${target} with HTTP ${answer.statusCode}`,
    );
  throw signInWanted(
    proxy.host,
    proxy.username === ''
      ? 'set HTTPS_PROXY to http://USER:PASSWORD@HOST:PORT, or use the desktop app'
      : 'it did not accept the user name and password in its address',
  );
}

function credentialsOf({ username, password }: URL): Record<string, string> {
  if (username === '') return {};
  const pair = Buffer.from(unescape(`${username}:${password}`));
  return { 'proxy-authorization': `Basic ${pair.toString('base64')}` };
}
