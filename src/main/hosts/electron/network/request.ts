import type { Readable } from 'node:stream';
import { net, type ClientRequest, type Session } from 'electron';
import { messageOf } from '../../../../domain/refusal.ts';
import {
  NetworkFault,
  proxyUnreachable,
  signInWanted,
  untrusted,
} from '../../../platform/network/faults.ts';
import { portOf } from '../../../platform/network/routes.ts';
import type { RelayedRequest, ResponseHead } from './relay.ts';
import type { Attempt, Credentials } from './sign-in.ts';

const SIGN_IN_ERRORS = /_AUTH_|TOO_MANY_RETRIES/;
const PROXY_ERRORS = /_PROXY_|_PROXIES|_SOCKS_/;

/** Puts Chromium's code in plain words, where the IT team can do something about it. */
async function explain(error: unknown, url: URL, session: Session): Promise<unknown> {
  const code = /ERR_\w+/.exec(messageOf(error))?.[0];
  if (code === undefined) return error;
  if (code.startsWith('ERR_CERT_')) return untrusted(url.hostname, code);
  const route = await session.resolveProxy(url.href).catch(() => '');
  const proxy = /^\w+ ([^;]+)/.exec(route)?.[1] ?? 'that is set';
  if (code === 'ERR_TUNNEL_CONNECTION_FAILED')
    return new NetworkFault(`the proxy ${proxy} refused ${url.hostname}:${portOf(url)}`);
  if (SIGN_IN_ERRORS.test(code))
    return signInWanted(proxy, `this computer could not give one that it takes (${code})`);
  return PROXY_ERRORS.test(code) ? proxyUnreachable(proxy, code) : error;
}

/** One request through Chromium. `net.fetch` could neither sign in nor show a redirect. */
export class ChromiumRequest {
  readonly head: Promise<ResponseHead>;
  readonly #session: Session;
  readonly #attempt: Attempt;
  #request: ClientRequest | undefined;
  #body: AsyncIterator<Uint8Array> | undefined;

  constructor(asked: RelayedRequest, session: Session, attempt: Attempt) {
    this.#session = session;
    this.#attempt = attempt;
    this.head = this.#send(asked).then(
      (head) => {
        attempt.end(true);
        return head;
      },
      async (error: unknown) => {
        attempt.end(false);
        throw await explain(error, new URL(asked.url), session);
      },
    );
  }

  async read(): Promise<Uint8Array | null> {
    const next = await this.#body?.next();
    return !next || next.done ? null : next.value;
  }

  close(): void {
    this.#request?.abort();
  }

  async #send(asked: RelayedRequest): Promise<ResponseHead> {
    let outcome = await this.#sendOnce(asked);
    while ('password' in outcome) outcome = await this.#sendOnce(asked, outcome);
    return outcome;
  }

  /**
   * Gives the response's head, or the credentials to try on a new connection. NTLM signs in the
   * connection, and Squid turns down every password on one where it has turned down the first.
   */
  #sendOnce(
    { body, ...asked }: RelayedRequest,
    corrected?: Credentials,
  ): Promise<ResponseHead | Credentials> {
    const session = this.#session;
    // No site gets a cookie or the user's Windows identity. The proxy is still answered.
    const request = net.request({ ...asked, session, credentials: 'omit', cache: 'no-store' });
    this.#request = request;
    let hasAnswered = false;
    return new Promise((resolve, reject) => {
      request.on('error', reject).on('abort', () => reject(new Error('It was given up.')));
      request.on('login', (challenge, callback) => {
        if (!challenge.isProxy) return callback();
        const wasRefused = hasAnswered;
        hasAnswered = true;
        if (corrected && !wasRefused) return callback(corrected.username, corrected.password);
        this.#attempt.answer(challenge).then((credentials) => {
          const proxy = `${challenge.host}:${challenge.port}`;
          if (!credentials) reject(signInWanted(proxy, this.#attempt.remedy()));
          else if (wasRefused && challenge.scheme === 'ntlm') resolve(credentials);
          else return callback(credentials.username, credentials.password);
          request.abort();
        }, reject);
      });
      request.on('redirect', (status, _, location) => {
        if (asked.redirect === 'manual') resolve({ status, headers: { location } });
      });
      request.on('response', (response) => {
        // A failure on the way is thrown to whoever reads.
        const stream = (response as unknown as Readable).on('error', () => {});
        this.#body = stream[Symbol.asyncIterator]();
        if (response.statusCode === 407) reject(new Error('ERR_PROXY_AUTH_UNSUPPORTED'));
        else resolve({ status: response.statusCode, headers: response.headers });
      });
      request.end(body && Buffer.from(body));
    });
  }
}
