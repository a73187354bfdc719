import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOSTS, startCompanyNetwork } from '../support/company-network.ts';
import { expect, expectAccessible, screenshot, test } from './support/fixtures.ts';

test(
  "a buyer connects to a marketplace behind the company's proxy, and can leave it",
  { tag: ['@either', '@long'] },
  async ({ openDesk, sandbox, scratch, host, watch }) => {
    // The hidden page that holds the desk's socket.
    watch.allow(new RegExp(`wss://${HOSTS.database}/`));
    const company = await startCompanyNetwork(sandbox.address, scratch);
    // On Linux these are the system's settings. Only Chromium runs a proxy script.
    test.skip(host === 'electron' && process.platform !== 'linux', "Sets the system's proxy.");
    const proxy: Record<string, string> =
      host === 'electron'
        ? { auto_proxy: company.pacUrl, XDG_CURRENT_DESKTOP: '', DESKTOP_SESSION: '' }
        : { https_proxy: company.proxy, no_proxy: '', NO_PROXY: '' };
    const policy = join(scratch, 'policy.json');
    writeFileSync(policy, JSON.stringify({ CaCertificatesFile: company.authorityFile }));
    const env = { WHOLESALE_POLICY_FILE: policy, ...proxy };
    const desk = await openDesk({ args: ['--products=20'], env });
    const products = () => desk.page.locator('main a[href^="/product-details/"]');

    await test.step('a damaged choice brings the first screen back', async () => {
      await desk.stop();
      writeFileSync(join(desk.dataDir, 'marketplace.json'), '{ "apiKey": ');
      await desk.start();
      await expect(desk.page.getByRole('alert')).toContainText('marketplace.json cannot be used');
    });

    const { page } = desk;
    const connect = page.getByRole('button', { name: /^Check/ });
    await test.step('the check names what fails', async () => {
      await page.getByLabel('Web config').fill('const firebaseConfig = { apiKey: "k" };');
      await connect.click();
      await expect(page.getByText('has no valid projectId')).toBeVisible();
      await screenshot(page, 'first-run');

      company.change({ blockSockets: true });
      const buffer = Buffer.from(`const firebaseConfig = ${JSON.stringify(company.address)};`);
      const file = { name: 'firebase.js', mimeType: 'text/javascript', buffer };
      await page.locator('input[type=file]').setInputFiles(file);
      await expect(page.getByLabel('Web config')).toHaveValue(/databaseURL/);
      await connect.click();
      await expect(page.getByText(/WebSocket connections to .* are blocked/)).toBeVisible();
      await expectAccessible(page);
      await screenshot(page, 'first-run-check');
    });

    await test.step('connected, everything goes through the proxy', async () => {
      company.change({ blockSockets: false });
      await connect.click();
      await expect(products().first()).toBeVisible();
      await desk.catalogueSynced();
      await expect
        .poll(() => desk.call('app.status'))
        .toMatchObject({ connection: 'online', sandbox: false });
      await expect.poll(() => company.seen.join()).toContain('alt=media');
      expect(company.seen.join()).toContain(`${HOSTS.database} /.ws`);
    });

    await test.step("the sandbox has none of the marketplace's data", async () => {
      await desk.goto('/settings');
      await page.getByRole('button', { name: 'Check the connection' }).click();
      await expect(page.getByText('Works', { exact: true })).toHaveCount(7);
      await screenshot(page, 'settings-marketplace', { fullPage: true });
      await page.getByRole('button', { name: 'Switch to the sandbox' }).click();
      await page.getByRole('button', { name: 'Switch', exact: true }).click();
      await expect(products().first()).toBeVisible();
      await desk.catalogueSynced();
      expect((await desk.call('catalogue.progress')).products).toBeLessThanOrEqual(20);
      expect((await desk.call('marketplace.choice')).previousConfig).toContain(HOSTS.database);
    });
    company.close();
  },
);
