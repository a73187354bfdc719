import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, screenshot, test, type DeskApp } from './support/fixtures.ts';
import { startElectronAgain } from './support/hosts.ts';
import { underPolicy } from './support/policy.ts';

const choose = (desk: DeskApp, label: string) =>
  desk.electron.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
    const item = items.find((one) => one.label.startsWith(wanted) && one.enabled);
    item?.click();
    return item !== undefined;
  }, label);

const inWindow = (desk: DeskApp, script: string) =>
  desk.electron.evaluate(
    ({ webContents }, code) => webContents.getAllWebContents()[0].executeJavaScript(code),
    script,
  );

test(
  'the app is at home on a desktop',
  { tag: ['@electron', '@long'] },
  async ({ openDesk, scratch, sandbox }) => {
    const desk = await openDesk({ env: underPolicy(scratch, { GpuEnabled: false }) });
    await desk.catalogueSynced();
    const { person } = await desk.registerBuyer();
    const [product] = (await desk.call('catalogue.search', { stock: { min: 100 } })).items;
    const link = `wholesale://product/${product.key}`;
    const heading = (name: string) => desk.page.getByRole('heading', { level: 1, name });

    await test.step('the menu leads to Settings, where policy has locked a switch', async () => {
      await choose(desk, 'Settings');
      const gpu = desk.page.getByRole('switch', { name: 'Graphics acceleration' });
      await expect(gpu).toBeDisabled();
      await expect(gpu).not.toBeChecked();
      await expect(desk.call('installation.choose', { gpu: true })).rejects.toThrow('IT team');
      expect(await choose(desk, 'Copy Link')).toBe(false);
      await screenshot(desk.page, 'settings-desktop');
    });

    await test.step('a link shows its product in the open window, and can be copied', async () => {
      await startElectronAgain(desk.dataDir, link);
      await expect(heading(product.name)).toBeVisible();
      await expect.poll(() => choose(desk, 'Copy Link')).toBe(true);
      await expect
        .poll(() => desk.electron.evaluate(({ clipboard }) => clipboard.readText()))
        .toBe(link);
      await choose(desk, 'Back');
      await expect(heading('Settings')).toBeVisible();
    });

    await test.step('the window is remembered, and a lost key loses no change', async () => {
      const bounds = { x: 40, y: 60, width: 900, height: 620 };
      await desk.electron.evaluate(
        ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to),
        bounds,
      );
      await desk.allSent();
      await sandbox.stop();
      await desk.call('wishlist.set', { productKey: product.key, wished: true });
      await desk.stop();
      // The keychain's part of the key is in Local State on Windows; a Linux without one has a file.
      for (const file of ['vault.key', 'electron/Local State']) {
        rmSync(join(desk.dataDir, file), { force: true });
      }
      await sandbox.start();
      await desk.start();

      expect(
        await desk.electron.evaluate(({ BrowserWindow }) =>
          BrowserWindow.getAllWindows()[0].getBounds(),
        ),
      ).toEqual(bounds);
      if (process.platform === 'linux') {
        await expect.poll(() => desk.call('account.session')).toMatchObject({ expired: true });
        await screenshot(desk.page, 'lost-keychain');
        await desk.logIn(person.phone);
      }
      await desk.allSent();
      expect(await desk.call('wishlist.keys')).toEqual([product.key]);
    });

    await test.step('a crashed page comes back on the same screen', async () => {
      await choose(desk, 'My Wishlist');
      await expect(heading('My Wishlist')).toBeVisible();
      await desk.electron.evaluate(({ webContents }) => {
        const [page] = webContents.getAllWebContents();
        process.kill(page.getOSProcessId(), 'SIGKILL');
        return new Promise((resolve) => page.once('did-finish-load', () => resolve(null)));
      });
      // Playwright does not follow a page beyond its crash.
      await expect.poll(() => inWindow(desk, 'document.body.innerText')).toContain(product.name);
      expect(await inWindow(desk, 'location.pathname')).toBe('/wishlist');
    });

    await test.step('the diagnostics tell of it', async () => {
      const file = join(desk.dataDir, 'saved.zip');
      await desk.electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, file);
      await choose(desk, 'Save Diagnostics');
      await expect(() => {
        const log = unzipSync(readFileSync(file))['logs/desktop.log'];
        expect(Buffer.from(log).toString()).toContain("The window's process ended");
      }).toPass();
    });
  },
);
