// A real Squid on 127.0.0.1 that demands a sign-in. Its only way onward is the `parent` proxy.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { startNtlmHelper } from './ntlm-helper.ts';

export const PROXY_USER = { username: 'sample.buyer', password: 'p@ssw/rd#1' };

const HELPERS = '/usr/lib/squid';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startSquid(scheme: 'basic' | 'digest' | 'ntlm', parent: string) {
  // Started by root, Squid becomes another user, who must be able to get here.
  const folder = mkdtempSync('/tmp/wholesale-squid-');
  chmodSync(folder, 0o777);
  const [users, log, config] = ['users', 'access.log', 'squid.conf'].map((name) =>
    join(folder, name),
  );
  const { username, password } = PROXY_USER;
  if (scheme === 'basic')
    execFileSync('htpasswd', ['-cbm', users, username, password], { stdio: 'ignore' });
  else writeFileSync(users, `${username}:${password}\n`);
  const ntlm = join(folder, 'ntlm-helper');
  const helper = scheme === 'ntlm' ? await startNtlmHelper(ntlm, username, password) : undefined;
  const program = {
    basic: `${HELPERS}/basic_ncsa_auth ${users}`,
    digest: `${HELPERS}/digest_file_auth ${users}`,
    ntlm,
  }[scheme];
  const port = await freePort();
  const [parentHost, parentPort] = parent.split(':');
  const settings = [
    `http_port 127.0.0.1:${port}`,
    `auth_param ${scheme} program ${program}`,
    ...(scheme === 'ntlm' ? [] : [`auth_param ${scheme} realm Sample company`]),
    'acl signed_in proxy_auth REQUIRED',
    'http_access allow signed_in',
    'http_access deny all',
    `cache_peer ${parentHost} parent ${parentPort} 0 no-query no-digest no-netdb-exchange`,
    'never_direct allow all',
    'cache deny all',
    'cache_mem 0',
    'max_filedescriptors 1024',
    'pinger_enable off',
    'visible_hostname localhost',
    'pid_filename none',
    'cache_log /dev/null',
    'logformat short %>Hs %un %ru',
    `access_log stdio:${log} short`,
  ];
  writeFileSync(config, `${settings.join('\n')}\n`);
  const squid = spawn(
    process.env.WHOLESALE_TEST_SQUID!,
    ['-N', '-d1', '-n', `test${port}`, '-f', config],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  const exited = once(squid, 'exit');
  await new Promise<void>((resolve, reject) => {
    let said = '';
    squid.stderr.on('data', (text) => (said += text).includes('Accepting HTTP') && resolve());
    exited.then(() => reject(new Error(`Squid ended:\n${said}`)), reject);
  });
  return {
    proxy: `127.0.0.1:${port}`,
    /** A line for each connection that has ended: status, user and target. */
    log: () => readFileSync(log, 'utf8'),
    async stop() {
      squid.kill('SIGINT');
      await exited;
      helper?.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
