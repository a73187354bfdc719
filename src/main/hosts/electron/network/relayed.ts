// `fetch` and the database's socket on top of the relay. The sandbox is still reached directly.

import { randomUUID } from 'node:crypto';
import type { Network, TextSocket } from '../../../platform/network/connections.ts';
import { NetworkFault } from '../../../platform/network/faults.ts';
import { isLoopback } from '../../../platform/network/routes.ts';
import type { Relay, ResponseHead } from './relay.ts';

const WITHOUT_BODY = [204, 205, 304];
const REACH_TIMEOUT = 20_000;

/** Chromium has read the values as UTF-8, and `Headers` takes only bytes. */
function headersOf({ headers }: ResponseHead): [string, string][] {
  return Object.entries(headers).map(([name, value]) => [
    name,
    Buffer.from(String(value)).toString('latin1'),
  ]);
}

/** Fails as Node's `fetch` does: with the signal's reason, or a `TypeError` that has the cause. */
async function sendRequest(relay: Relay, request: Request, signal: AbortSignal): Promise<Response> {
  const { url, method, redirect } = request;
  const body = request.body ? new Uint8Array(await request.arrayBuffer()) : undefined;
  signal.throwIfAborted();
  const id = randomUUID();
  function hangUp(): void {
    signal.removeEventListener('abort', hangUp);
    relay.hangUp(id);
  }
  function fail(cause: unknown): never {
    hangUp();
    signal.throwIfAborted();
    throw new TypeError('fetch failed', { cause });
  }
  signal.addEventListener('abort', hangUp);

  const headers = Object.fromEntries(request.headers);
  const head = await relay.request(id, { url, method, headers, body, redirect }).catch(fail);
  if ('fault' in head) fail(new NetworkFault(head.fault));
  const init = { status: head.status, headers: headersOf(head) };
  if (method === 'HEAD' || WITHOUT_BODY.includes(head.status)) {
    hangUp();
    return new Response(null, init);
  }
  async function pull(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const chunk = await relay.readBody(id).catch(fail);
    // A body that was cut short must not pass for a whole one.
    signal.throwIfAborted();
    if (chunk) return stream.enqueue(chunk);
    hangUp();
    stream.close();
  }
  return new Response(new ReadableStream({ pull, cancel: hangUp }), init);
}

function relaySocket(relay: Relay, url: URL): TextSocket {
  const id = randomUUID();
  const close = (): void => relay.hangUp(id);
  const send = (text: string): void => relay.writeSocket(id, text);
  const socket: TextSocket = { send, close, terminate: close };
  async function follow(): Promise<void> {
    await relay.openSocket(id, url.href);
    for (;;) {
      const event = await relay.readSocket(id);
      if (event.type === 'close') return;
      if (event.type === 'open') socket.onopen?.(event);
      else socket.onmessage?.(event);
    }
  }
  void follow().finally(() => {
    close();
    socket.onclose?.({});
  });
  return socket;
}

const isSandbox = (url: URL): boolean => isLoopback(url) && ['http:', 'ws:'].includes(url.protocol);

export function relayedFetch(relay: Relay, localFetch: typeof fetch): typeof fetch {
  return async (input, init) => {
    if (isSandbox(new URL(input instanceof Request ? input.url : input)))
      return localFetch(input, init);
    const request = new Request(input, init);
    return sendRequest(relay, request, init?.signal ?? request.signal);
  };
}

export function relayedNetwork(relay: Relay, local: Network): Network {
  return {
    async reach(url) {
      const signal = AbortSignal.timeout(REACH_TIMEOUT);
      await fetch(url, { method: 'HEAD', redirect: 'manual', signal }).catch((error: Error) => {
        throw error.cause ?? error;
      });
    },
    openSocket: (url, headers) =>
      isSandbox(url) ? local.openSocket(url, headers) : relaySocket(relay, url),
    offerSignIn: async (url) => (isLoopback(url) ? undefined : relay.offerSignIn(url.href)),
  };
}
