// The command line as the installed app runs it: in Electron, with no window and no display.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { electronFlags } from '../../bin/launcher/electron.js';
import { SAMPLE_OPERATOR } from '../../src/main/features/operator/sign-in.ts';
import { packageRoot } from '../../src/main/platform/entries.ts';
import { HOSTS, startCompanyNetwork } from '../support/company-network.ts';
import { PROXY_USER, startSquid } from '../support/squid.ts';
import { expect, test as base } from './support/fixtures.ts';
import { ELECTRON_ENV, LOCAL_ONLY } from './support/watch.ts';

const tags = { tag: ['@electron', '@long'] };
const SEARCH = ['search', 'steel', '--json'];
const LOGIN = ['operator', 'login', SAMPLE_OPERATOR.email];
const FOUND = {
  status: 0,
  out: expect.stringMatching(/^{"query".*}\n$/),
  messages: expect.stringMatching(/^(Downloading.*\n)*$/),
};
const SIGNED_IN = { status: 0, out: expect.stringContaining('Signed in'), messages: '' };
const failure = (words: string) => ({
  status: 1,
  out: '',
  messages: expect.stringContaining(words),
});

interface Fixtures {
  company: Awaited<ReturnType<typeof startCompanyNetwork>>;
  /** Runs a command on a new data folder, for the company's marketplace. */
  wholesale(args: string[], setUp: { policy?: object; env?: object }): Promise<object>;
}

const test = base.extend<Fixtures>({
  company: async ({ sandbox, scratch }, use) => {
    const company = await startCompanyNetwork(sandbox.address, scratch);
    // Or a search could end before its socket has opened.
    company.change({ filesAfterSocket: true });
    await use(company);
    company.close();
  },
  wholesale: ({ company, scratch }, use) =>
    use(async (args, { policy, env }) => {
      const folder = mkdtempSync(join(scratch, 'command-'));
      const file = join(folder, 'policy.json');
      const always = { Marketplace: company.address, CaCertificatesFile: company.authorityFile };
      writeFileSync(file, JSON.stringify({ ...always, ...policy }));
      const inherited = Object.entries(ELECTRON_ENV).filter(
        ([name]) => !/_proxy$|DISPLAY$|^XDG_CURRENT_DESKTOP$|^DESKTOP_SESSION$/i.test(name),
      );
      const flags = [
        ...electronFlags(),
        ...LOCAL_ONLY,
        '--ozone-platform=headless',
        '--log-level=3',
      ];
      const child = spawn(
        process.env.WHOLESALE_TEST_ELECTRON,
        [packageRoot, ...flags, '--cli', '--', ...args, `--data-dir=${join(folder, 'data')}`],
        {
          env: {
            ...Object.fromEntries(inherited),
            WHOLESALE_POLICY_FILE: file,
            TMPDIR: folder,
            ...env,
          },
        },
      );
      child.stdin.end(SAMPLE_OPERATOR.password);
      const [[status, signal], out, messages] = await Promise.all([
        once(child, 'exit'),
        text(child.stdout),
        text(child.stderr),
      ]);
      return { status: status ?? signal, out, messages };
    }),
});

test.skip(
  () => process.platform !== 'linux' || !process.env.WHOLESALE_TEST_ELECTRON,
  "Needs Electron, and sets the system's proxy.",
);

test(
  'a command follows a proxy script, and ends by itself',
  tags,
  async ({ company, wholesale }) => {
    // On Linux without a desktop, this is the system's setting.
    expect(await wholesale(SEARCH, { env: { auto_proxy: company.pacUrl } })).toEqual(FOUND);
    expect(company.seen.join()).toContain(`${HOSTS.database} /.ws`);

    const policy = { ProxyPacUrl: company.pacUrl };
    expect(await wholesale(LOGIN, { policy })).toEqual(SIGNED_IN);
    expect(company.seen.join()).toContain(HOSTS.auth);
    expect(await wholesale(LOGIN, { env: { HTTPS_PROXY: company.proxy } })).toEqual(SIGNED_IN);

    company.change({ unknownAuthority: true });
    expect(await wholesale(SEARCH, { policy })).toEqual(failure('is not trusted'));
  },
);

for (const scheme of ['basic', 'ntlm'] as const)
  test(
    `${scheme}: a command signs in without a prompt, or says why not`,
    tags,
    async ({ company, wholesale }) => {
      test.skip(!process.env.WHOLESALE_TEST_SQUID, 'Needs Squid.');
      const squid = await startSquid(scheme, company.proxy);
      const policy = { ProxyServer: squid.proxy };
      const withPassword = (password: string) => ({
        HTTPS_PROXY: `http://${PROXY_USER.username}:${encodeURIComponent(password)}@${squid.proxy}`,
      });
      try {
        for (const command of [SEARCH, LOGIN])
          expect(await wholesale(command, { policy })).toEqual(
            failure(`the proxy ${squid.proxy} asks for a sign-in; sign in to it in the app`),
          );
        expect(await wholesale(SEARCH, { policy, env: withPassword('wrong') })).toEqual(
          failure(`did not accept the password of ${PROXY_USER.username}`),
        );
        const env = withPassword(PROXY_USER.password);
        expect(await wholesale(SEARCH, { policy, env })).toEqual(FOUND);
        expect(company.seen.join()).toContain(`${HOSTS.database} /.ws`);
        if (scheme === 'basic') expect(await wholesale(LOGIN, { env })).toEqual(SIGNED_IN);
      } finally {
        await squid.stop();
      }
    },
  );
