// How a command gets past the proxy. Nobody is there to be asked.

import { unescape } from 'node:querystring';
import type { ManagedSettings } from '../../../../domain/managed-settings.ts';
import { DIRECT, portOf, proxyVariables, withScheme } from '../../../platform/network/routes.ts';
import type { Credentials, Passwords, SignInParts } from './sign-in.ts';

const REMEDY =
  'sign in to it in the app and choose Remember, or set HTTPS_PROXY to http://USER:PASSWORD@HOST:PORT';

function addressOf(proxy: string | undefined): URL | null {
  return proxy && URL.canParse(withScheme(proxy)) ? new URL(withScheme(proxy)) : null;
}

/** In `NO_PROXY` a name stands for its subdomains too. Chromium must be told of both. */
function bypassRules(entry: string): string[] {
  const domain = entry.replace(/^\*?\./, '');
  return entry === '*' || entry.includes('/') ? [entry] : [domain, `*.${domain}`];
}

/**
 * The proxy for Chromium: the policy's server, else `HTTPS_PROXY`, else the app's. Null if it is
 * for Node's sockets, which send the variable's password by Basic. Chromium would choose the
 * strongest scheme on offer, where that account may not exist.
 */
export function proxySettings(managed: ManagedSettings, env = process.env): ManagedSettings | null {
  const { proxy, bypass } = proxyVariables('https:', env);
  if (managed.ProxyServer || !proxy) return managed;
  const address = addressOf(proxy);
  if (!address || address.username || !/^https?:$/.test(address.protocol)) return null;
  if (proxy === DIRECT) return { ProxyServer: proxy };
  return { ProxyServer: address.origin, ProxyBypassList: bypass.flatMap(bypassRules) };
}

/** Gives a proxy the password in `HTTPS_PROXY` if that names it, else the one the app remembers. */
export function unattendedSignIn(remembered: Passwords, env = process.env): SignInParts {
  const address = addressOf(proxyVariables('https:', env).proxy);
  const given = new Map<string, Credentials>();
  if (address?.username)
    given.set(`${address.hostname}:${portOf(address)}`, {
      username: unescape(address.username),
      password: unescape(address.password),
    });
  let refusal = '';
  return {
    recall: (proxy) => given.get(proxy) ?? remembered.recall(proxy),
    keep(proxy, credentials) {
      if (!given.has(proxy)) remembered.keep(proxy, credentials);
    },
    async ask(_, refused) {
      if (refused) refusal = `it did not accept the password of ${refused.username}, so `;
      return null;
    },
    remedy: () => `${refusal}${REMEDY}`,
  };
}
