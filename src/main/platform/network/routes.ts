import { BlockList, isIP } from 'node:net';
import type { ManagedSettings } from '../../../domain/managed-settings.ts';

export const DIRECT = 'direct';

/** The way to an address: `direct`, or a proxy's URL. */
export type Router = (url: URL) => string;

export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, '');
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
}

export function isLoopback(url: URL): boolean {
  const host = hostOf(url);
  return host === '::1' || /^127(?:\.\d+){3}$|(?:^|\.)localhost$/.test(host);
}

/** Takes names (`example.com`, `.example.com`, `*.example.com`), with or without a port, and CIDR. */
function bypasses(entry: string, url: URL): boolean {
  const host = hostOf(url);
  const [, network, bits] = /^(\d+(?:\.\d+){3})\/([12]?\d|3[0-2])$/.exec(entry) ?? [];
  if (network && isIP(network)) {
    const subnet = new BlockList();
    subnet.addSubnet(network, Number(bits));
    return isIP(host) === 4 && subnet.check(host);
  }
  const [, name = entry, port] = /^([^:]+):(\d+)$/.exec(entry) ?? [];
  if (port !== undefined && Number(port) !== portOf(url)) return false;
  const domain = name.toLowerCase().replace(/^\*?\./, '');
  return name === '*' || host === domain || host.endsWith(`.${domain}`);
}

export function withScheme(proxy: string): string {
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}

function through(proxy: string | undefined, bypass: readonly string[], url: URL): string {
  if (!proxy || proxy === DIRECT || bypass.some((entry) => bypasses(entry, url))) return DIRECT;
  return withScheme(proxy);
}

/** What `HTTPS_PROXY` and its kin say about addresses with `protocol`. */
export function proxyVariables(
  protocol: string,
  env: NodeJS.ProcessEnv,
): { proxy: string | undefined; bypass: string[] } {
  const variable = (name: string): string | undefined => env[name] || env[name.toUpperCase()];
  return {
    proxy: variable(protocol === 'https:' ? 'https_proxy' : 'http_proxy') ?? variable('all_proxy'),
    bypass: variable('no_proxy')?.match(/[^\s,]+/g) ?? [],
  };
}

/** For a process without Chromium: the policy's proxy server, else the usual variables. */
export function plainRouter(managed: ManagedSettings = {}, env = process.env): Router {
  return (url) => {
    if (managed.ProxyServer)
      return through(managed.ProxyServer, managed.ProxyBypassList ?? [], url);
    const { proxy, bypass } = proxyVariables(url.protocol, env);
    return through(proxy, bypass, url);
  };
}
