import { X509Certificate } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { productImageUrl } from '../../src/domain/product.ts';
import { SANDBOX_ACCOUNTS, SANDBOX_PASSWORD } from '../../src/domain/sandbox-accounts.ts';
import { readAuthorities } from '../../src/main/hosts/policy/authorities.ts';
import { checkMarketplace, findConnectionTrouble } from '../../src/main/platform/firebase/check.ts';
import { useNetwork } from '../../src/main/platform/network/use-network.ts';
import { plainRouter } from '../../src/main/platform/network/routes.ts';
import { openTestCatalogue } from '../catalogue/support.ts';
import { HOSTS, startCompanyNetwork } from '../support/company-network.ts';
import { eventually, listProduct, openTestDesk } from '../support/desk.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

let sandbox: TestSandbox;
let company: Awaited<ReturnType<typeof startCompanyNetwork>>;

beforeAll(async () => {
  sandbox = await startTestSandbox({ products: 40 });
  company = await startCompanyNetwork(sandbox.address, sandbox.folder);
  for (const [name, value] of Object.entries(company.trustEnv)) vi.stubEnv(name, value);
  // The SDK reads these by itself.
  vi.stubEnv('HTTP_PROXY', `http://${company.proxy}`);
  useNetwork(plainRouter({ ProxyServer: company.proxy }));
});
afterEach(() =>
  company.change({
    blockSockets: false,
    status: 200,
    unknownAuthority: false,
    pageDeployed: true,
    officeDeployed: true,
  }),
);
afterAll(async () => {
  company.close();
  await sandbox.close();
});

/** A desk reconnects after `patience`, which must outlast a handshake where one can succeed. */
function openDeskBehindProxy(patience = 5_000) {
  const source = { id: 'real', sandbox: false, locate: async () => company.address };
  const desk = openTestDesk(source, { timing: { retry: 20, patience } });
  onTestFinished(() => desk.close());
  return desk;
}

async function problems() {
  const checks = await checkMarketplace(company.address);
  return Object.fromEntries(
    checks.flatMap(({ part, problem }) => (problem ? [[part, problem]] : [])),
  );
}

test('the snapshot, the socket, pictures, the office and sign-in all go through the proxy', async () => {
  expect(await problems()).toEqual({});
  const catalogue = openTestCatalogue(company.address);
  await catalogue.upToDate();
  const [product] = (await catalogue.search()).items;
  expect(await catalogue.image(productImageUrl(product.key))).not.toBeNull();
  await listProduct(sandbox, { productName: 'Proxied spanner' });
  await eventually(async () => expect(await catalogue.names('proxied')).toHaveLength(1));

  const desk = openDeskBehindProxy();
  const { email } = SANDBOX_ACCOUNTS.demo;
  await desk.call('account.login', { method: 'password', email, password: SANDBOX_PASSWORD });
  await eventually(async () => expect(await desk.call('profile.get')).toMatchObject({ email }));
  for (const traffic of [
    `${HOSTS.database} /.ws`,
    'Catalogue%2F',
    HOSTS.storage,
    `${HOSTS.office} /office`,
    'signInWithPassword',
  ])
    expect(company.seen.join('\n')).toContain(traffic);
});

test("the policy's authorities may be DER, and a file that holds none is reported", () => {
  const file = join(sandbox.folder, 'authority.cer');
  const warnings = [];
  expect(readAuthorities(file, warnings)).toEqual([]);
  writeFileSync(file, 'not a certificate');
  expect(readAuthorities(file, warnings)).toEqual([]);
  const [authority] = readAuthorities(company.authorityFile, warnings);
  writeFileSync(file, new X509Certificate(authority).raw);
  expect(readAuthorities(file, warnings)).toEqual([authority]);
  expect(warnings).toEqual(Array(2).fill(expect.stringContaining(`${file} cannot be read`)));
});

test('loopback is never proxied', async () => {
  company.change({ status: 403 });
  const checks = await checkMarketplace(sandbox.address);
  expect(checks.map(({ problem }) => problem)).toEqual(Array(6).fill(null));
  const desk = openTestDesk(sandbox.source);
  onTestFinished(() => desk.close());
  await desk.goes('online');
});

test('a blocked WebSocket is reported as such, until it is allowed', async () => {
  const desk = openDeskBehindProxy(300);
  const warnings = async () => (await desk.call('app.status')).warnings;
  await desk.goes('online');
  company.change({ blockSockets: true });
  const blocked = expect.stringContaining(`WebSocket connections to ${HOSTS.database} are blocked`);
  await eventually(async () => expect(await warnings()).toEqual([blocked]));
  expect(await problems()).toEqual({ socket: blocked });

  company.change({ blockSockets: false });
  await eventually(async () => expect(await warnings()).toEqual([]));
});

test.for([
  [{ status: 407 }, 'asks for a sign-in'],
  [{ status: 403 }, `refused ${HOSTS.database}:443 with HTTP 403`],
  [{ unknownAuthority: true }, `the certificate of ${HOSTS.database} is not trusted`],
] as const)('%j is named as the cause', async ([rules, cause]) => {
  company.change(rules);
  expect(await findConnectionTrouble(company.address)).toContain(cause);
  expect((await problems()).database).toContain(cause);
});

test('the check names the part that the operator has not set up', async () => {
  company.change({ pageDeployed: false, officeDeployed: false });
  expect(await problems()).toEqual({
    'sign-in-page': expect.stringContaining('HTTP 404'),
    office: expect.stringMatching(`deploy Wholesale's functions.*${HOSTS.office}`),
  });
});

test('routes come from the policy, else the environment', () => {
  const route = (managed: object, env: Record<string, string>) =>
    plainRouter(managed, env)(new URL('https://db.example.com'));
  const env = { HTTPS_PROXY: 'env.example:1' };
  expect(route({}, {})).toBe('direct');
  expect(route({}, env)).toBe('http://env.example:1');
  expect(route({}, { ...env, no_proxy: 'other.test, .example.com' })).toBe('direct');
  expect(route({}, { ...env, no_proxy: 'ample.com,db.example.com:80' })).not.toBe('direct');
  expect(route({ ProxyServer: 'it.example:2' }, env)).toBe('http://it.example:2');
  expect(route({ ProxyServer: 'direct' }, env)).toBe('direct');
  expect(route({ ProxyServer: 'a:2', ProxyBypassList: ['*.example.com'] }, env)).toBe('direct');
});
