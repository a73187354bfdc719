// The desk's traffic leaves from a session of the main process. A utility process has `net` too,
// but no WebSocket, and in Electron 33 no session that could be given the policy's authorities.

import { session } from 'electron';
import type { ManagedSettings } from '../../../../domain/managed-settings.ts';
import { messageOf } from '../../../../domain/refusal.ts';
import { NetworkFault } from '../../../platform/network/faults.ts';
import { applyProxy } from './proxy.ts';
import type { Relay, ResponseHead } from './relay.ts';
import { ChromiumRequest } from './request.ts';
import { ProxySignIn, type SignInParts } from './sign-in.ts';
import { SocketPage, type ChromiumSocket } from './sockets.ts';
import { trustAuthorities } from './trust.ts';

/** How long a proxy has to ask for a sign-in, before the work goes on without one. */
const CHALLENGE_WAIT = 5_000;

export interface ChromiumNetwork {
  relay: Relay;
  signIn: ProxySignIn;
  /** For a desk that has ended. */
  hangUpAll(): void;
}

export function chromiumNetwork(
  managed: ManagedSettings,
  authorities: string[],
  signInParts: SignInParts,
): ChromiumNetwork {
  const own = session.fromPartition('desk', { cache: false });
  own.setSpellCheckerEnabled(false);
  own.setSpellCheckerLanguages([]);
  const verdicts = trustAuthorities(own, authorities);
  const ready = applyProxy(own, managed);
  const signIn = new ProxySignIn(signInParts);
  const page = new SocketPage(own);
  const requests = new Map<string, Promise<ChromiumRequest>>();
  const sockets = new Map<string, ChromiumSocket>();

  /** Draws the proxy's challenge, if there is one, and waits while the user answers it. */
  async function meetProxy(url: string): Promise<void> {
    await ready;
    if ((await own.resolveProxy(url).catch(() => 'DIRECT')) === 'DIRECT') return;
    const asked = { url, method: 'HEAD', redirect: 'manual' } as const;
    const request = new ChromiumRequest(asked, own, signIn.attempt());
    const timer = setInterval(() => signIn.isAsking || request.close(), CHALLENGE_WAIT);
    await request.head.catch(() => {});
    clearInterval(timer);
    request.close();
  }

  const relay: Relay = {
    async request(id, asked) {
      async function send(): Promise<ResponseHead> {
        const request = ready.then(() => new ChromiumRequest(asked, own, signIn.attempt()));
        requests.set(id, request);
        return (await request).head;
      }
      try {
        return await send().catch(async (error: unknown) => {
          // A connection made while its chain is being judged is refused, before anything is sent.
          const wasEarly =
            messageOf(error).includes('ERR_CERT_AUTHORITY_INVALID') &&
            (await verdicts.get(new URL(asked.url).hostname));
          if (wasEarly && requests.has(id)) return send();
          throw error;
        });
      } catch (error) {
        if (error instanceof NetworkFault) return { fault: error.message };
        throw error;
      }
    },
    readBody: async (id) => (await requests.get(id))?.read() ?? null,
    async openSocket(id, url) {
      // Chromium asks no password for a WebSocket, but uses the one that a request has given.
      const { origin } = new URL(url.replace(/^ws/, 'http'));
      sockets.set(id, page.open(url, meetProxy(origin)));
    },
    readSocket: async (id) => sockets.get(id)?.read() ?? { type: 'close' },
    writeSocket: (id, text) => sockets.get(id)?.write(text),
    hangUp(id) {
      requests.get(id)?.then(
        (request) => request.close(),
        () => {},
      );
      sockets.get(id)?.close();
      requests.delete(id);
      sockets.delete(id);
    },
    offerSignIn(url) {
      signIn.forgetCancels();
      return meetProxy(url);
    },
  };
  const hangUpAll = (): void => [...requests.keys(), ...sockets.keys()].forEach(relay.hangUp);
  return { relay, signIn, hangUpAll };
}
