import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, screenshot, test } from './support/fixtures.ts';
import { underPolicy } from './support/policy.ts';

const packaged = { tag: '@packaged' };

test('the fuses are set', packaged, async () => {
  const wire = await getCurrentFuseWire(process.env.WHOLESALE_PACKAGED_APP);
  const fuses = Object.entries(FuseV1Options)
    .filter(([, index]) => typeof index === 'number')
    .map(([name, index]) => [name, String.fromCharCode(wire[index])]);
  expect(Object.fromEntries(fuses)).toMatchObject({
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
  });
});

test('it runs a sandbox of its own, and a link can start it', packaged, async ({ openDesk }) => {
  const args: string[] = [];
  const desk = await openDesk({ args });
  await expect(desk.page.getByRole('button', { name: 'Explore the sandbox' })).toBeVisible();
  args.push('--products=100');
  await desk.restart();
  await desk.catalogueSynced();
  await desk.registerBuyer();
  await desk.allSent();
  const [product] = (await desk.call('catalogue.search', { stock: { min: 100 } })).items;

  await desk.page.getByRole('link', { name: 'Storefront', exact: true }).click();
  const picture = desk.page.locator('main img[src^="/images/"]').first();
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  // The worker that writes PDFs, and its fonts, come out of the archive too.
  const item = {
    productKey: product.key,
    size: product.sizes[0] ?? null,
    quantity: product.minOrderQty,
  };
  await desk.call('cart.add', { items: [item] });
  expect(atob((await desk.call('documents.quotation', {})).base64)).toMatch(/^%PDF-/);

  args.push(`wholesale://product/${product.key}`);
  await desk.restart();
  await expect(desk.page.getByRole('heading', { level: 1, name: product.name })).toBeVisible();
  await expect.poll(() => desk.call('app.status')).toMatchObject({ connection: 'online' });
  expect(await desk.call('account.session')).toMatchObject({ expired: false });
});

test('an update waits until the user quits', packaged, async ({ openDesk, scratch }) => {
  test.skip(process.platform !== 'linux', 'Elsewhere an update would have to be signed.');
  const next = '#!/bin/sh\n# Stands for the next AppImage.\n';
  const sha512 = createHash('sha512').update(next).digest('base64');
  const requests: string[] = [];
  let served = 'damaged on the way';
  const feed = createServer(({ url }, response) => {
    requests.push(url);
    const listing = { version: '99.0.0', files: [{ url: 'next.AppImage', sha512 }] };
    response.end(url.includes('.yml') ? JSON.stringify(listing) : served);
  }).listen(0, '127.0.0.1');
  await once(feed, 'listening');

  const installed = join(scratch, 'Wholesale.AppImage');
  writeFileSync(installed, 'this version');
  const UpdateFeedUrl = `http://127.0.0.1:${feed.address().port}/`;
  const open = async (policy: object, APPIMAGE: string) => {
    const env = { ...underPolicy(scratch, policy), APPIMAGE, XDG_CACHE_HOME: scratch };
    const desk = await openDesk({ env });
    await desk.goto('/settings');
    return { desk, updates: desk.page.getByRole('group', { name: 'Automatic updates' }) };
  };

  await test.step("it is silent when switched off, or in IT's hands", async () => {
    for (const [policy, appImage, text] of [
      [{ UpdateFeedUrl, UpdatesEnabled: false }, installed, 'does not look for new versions'],
      [{ UpdateFeedUrl }, '', 'Your IT team installs'],
    ]) {
      const { desk, updates } = await open(policy, appImage);
      await desk.call('installation.checkForUpdate');
      await expect(updates).toContainText(text);
      await desk.stop();
    }
    expect(requests).toEqual([]);
  });

  const { desk, updates } = await open({ UpdateFeedUrl }, installed);
  await test.step('a damaged download is refused', async () => {
    await updates.getByRole('button', { name: 'Check now' }).click();
    await expect(updates).toContainText(/The update failed.*checksum/);
  });

  await test.step('a sound one is installed on quitting', async () => {
    served = next;
    await updates.getByRole('button', { name: 'Check now' }).click();
    await expect(updates).toContainText('Version 99.0.0 is ready');
    await screenshot(desk.page, 'settings-update');
    expect(readFileSync(installed, 'utf8')).toBe('this version');
    await desk.stop();
    expect(readFileSync(installed, 'utf8')).toBe(next);
  });
  feed.close();
});
