// Needs Debian's squid and apache2-utils: WHOLESALE_TEST_SQUID=/usr/sbin/squid.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { SANDBOX_ACCOUNTS, SANDBOX_PASSWORD } from '../../src/domain/sandbox-accounts.ts';
import { HOSTS, startCompanyNetwork } from '../support/company-network.ts';
import { PROXY_USER, startSquid } from '../support/squid.ts';
import { expect, screenshot, test as base, type DeskApp } from './support/fixtures.ts';

type Company = Awaited<ReturnType<typeof startCompanyNetwork>>;
type Squid = Awaited<ReturnType<typeof startSquid>>;

interface Fixtures {
  scheme: Parameters<typeof startSquid>[0];
  company: Company;
  squid: Squid;
  /** A desk on the company's marketplace, under a policy. */
  openManaged(policy: object, env?: Record<string, string>): Promise<DeskApp>;
}

const test = base.extend<Fixtures>({
  scheme: ['basic', { option: true }],
  company: async ({ sandbox, scratch, watch }, use) => {
    // The hidden page that holds the desk's socket.
    watch.allow(new RegExp(`wss://${HOSTS.database}/`));
    const company = await startCompanyNetwork(sandbox.address, scratch);
    await use(company);
    company.close();
  },
  squid: async ({ scheme, company }, use) => {
    const squid = await startSquid(scheme, company.proxy);
    await use(squid);
    await squid.stop();
  },
  openManaged: ({ company, openDesk, scratch }, use) =>
    use((policy, env) => {
      const file = join(scratch, 'proxy-policy.json');
      const always = { Marketplace: company.address, CaCertificatesFile: company.authorityFile };
      writeFileSync(file, JSON.stringify({ ...always, ...policy }));
      return openDesk({ args: [], env: { WHOLESALE_POLICY_FILE: file, ...env } });
    }),
});

test.skip(!process.env.WHOLESALE_TEST_SQUID, 'Needs Squid.');

const prompts = (desk: DeskApp) =>
  desk.electron.windows().filter((page) => page.url().startsWith('data:'));

async function onePrompt(desk: DeskApp) {
  await expect.poll(() => prompts(desk).length).toBe(1);
  const [prompt] = prompts(desk);
  await expect(prompt.locator('input:focus')).toBeVisible();
  return prompt;
}

async function choose(prompt: Page, name: string) {
  const closed = prompt.waitForEvent('close');
  // The window may be gone before the click is confirmed.
  await prompt
    .getByRole('button', { name })
    .click()
    .catch(() => {});
  await closed;
}

async function signIn(prompt: Page, password = PROXY_USER.password) {
  await prompt.getByLabel('User name').fill(PROXY_USER.username);
  await prompt.getByLabel('Password').fill(password);
  await choose(prompt, 'Sign in');
}

async function problems(desk: DeskApp) {
  const { checks } = await desk.call('marketplace.check', {});
  return checks.flatMap(({ problem }) => problem ?? []);
}

async function expectEverythingWorks(desk: DeskApp, company: Company, squid: Squid) {
  await expect.poll(() => desk.call('app.status')).toMatchObject({ connection: 'online' });
  await desk.catalogueSynced();
  const { email } = SANDBOX_ACCOUNTS.demo;
  await desk.call('account.login', { method: 'password', email, password: SANDBOX_PASSWORD });
  await expect.poll(() => desk.call('profile.get')).toMatchObject({ email });
  expect(await problems(desk)).toEqual([]);
  for (const traffic of [`${HOSTS.database} /.ws`, 'Catalogue%2F', `${HOSTS.office} /office`])
    expect(company.seen.join('\n')).toContain(traffic);
  company.change({});
  for (const host of [HOSTS.database, HOSTS.auth, HOSTS.office, HOSTS.storage])
    await expect.poll(squid.log).toContain(`200 ${PROXY_USER.username} ${host}:443`);
}

test(
  'Basic: a wrong password, Cancel, then the right one',
  { tag: '@electron' },
  async ({ company, squid, openManaged }) => {
    const desk = await openManaged({ ProxyServer: squid.proxy });
    const first = await onePrompt(desk);
    await expect(first.getByText(squid.proxy)).toBeVisible();
    await signIn(first, 'wrong');

    const second = await onePrompt(desk);
    await expect(second.getByRole('alert')).toContainText('did not accept');
    await expect(second.getByLabel('User name')).toHaveValue(PROXY_USER.username);
    await screenshot(second, 'proxy-sign-in');
    await choose(second, 'Cancel');
    await expect(
      desk.page.getByText(`the proxy ${squid.proxy} asks for a sign-in`).first(),
    ).toBeVisible();
    expect(prompts(desk)).toEqual([]);
    expect(company.seen).toEqual([]);

    const checked = problems(desk);
    await signIn(await onePrompt(desk));
    expect(await checked).toEqual([]);
    await expectEverythingWorks(desk, company, squid);
    expect(prompts(desk)).toEqual([]);
    expect(existsSync(join(desk.dataDir, 'electron/proxy-passwords.json'))).toBe(false);
  },
);

for (const scheme of ['digest', 'ntlm'] as const)
  test.describe(scheme, () => {
    test.use({ scheme });
    test(
      'after a wrong password, one sign-in serves everything',
      { tag: '@electron' },
      async ({ company, squid, openManaged }) => {
        const desk = await openManaged({ ProxyServer: squid.proxy });
        await signIn(await onePrompt(desk), 'wrong');
        await signIn(await onePrompt(desk));
        await expectEverythingWorks(desk, company, squid);
        expect(prompts(desk)).toEqual([]);
      },
    );
  });

test(
  "Chromium's failures are put in plain words",
  { tag: '@electron' },
  async ({ company, openManaged }) => {
    company.change({ unknownAuthority: true });
    const desk = await openManaged({ ProxyServer: company.proxy });
    const expectProblem = (words: string) =>
      expect.poll(async () => (await problems(desk)).join()).toContain(words);
    await expectProblem(`the certificate of ${HOSTS.database} is not trusted`);
    company.change({ status: 403 });
    await expectProblem(`the proxy ${company.proxy} refused ${HOSTS.database}:443`);
    company.change({ status: 407 });
    await expectProblem(`the proxy ${company.proxy} asks for a sign-in`);
    company.close();
    await expectProblem(`the proxy ${company.proxy} cannot be reached`);
  },
);

test('without Chromium, the sign-in is part of HTTPS_PROXY', async ({
  company,
  squid,
  openManaged,
}) => {
  const user = `${PROXY_USER.username}:${encodeURIComponent(PROXY_USER.password)}`;
  const env = { https_proxy: `http://${user}@${squid.proxy}`, no_proxy: '', NO_PROXY: '' };
  await expectEverythingWorks(await openManaged({}, env), company, squid);
});
