import { builtFile } from '../../src/main/platform/entries.ts';
import { expect, test } from './support/fixtures.ts';
import { startElectronAgain } from './support/hosts.ts';

test('the window is confined to the app', { tag: '@electron' }, async ({ desk, page, watch }) => {
  await desk.electron.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (url) => void globalThis.opened.push(url);
  });

  await test.step('it has three functions, and nothing of Node', async () => {
    const reach = await page.evaluate(() => [
      Object.keys(window.wholesale),
      typeof require,
      typeof process,
    ]);
    expect(reach).toEqual([['call', 'subscribe', 'pictureAddress'], 'undefined', 'undefined']);
    const preferences = await desk.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true });
  });

  await test.step('a call is checked', async () => {
    await expect(desk.call('cart.add', { items: 'all' })).rejects.toMatchObject({
      code: 'invalid',
    });
    await expect(desk.call('constructor')).rejects.toThrow();
  });

  await test.step('it gets no permission and no network', async () => {
    watch.allow(/Content Security Policy|Refused to connect/);
    const outcomes = await page.evaluate(async () => [
      await Notification.requestPermission(),
      await navigator.clipboard.readText().catch(() => 'denied'),
      await fetch('/').catch(() => 'denied'),
    ]);
    expect(outcomes).toEqual(['denied', 'denied', 'denied']);
  });

  await test.step("only a link in the marketplace's settings opens, and outside", async () => {
    const link = 'https://example.com/linkedin';
    await expect.poll(async () => (await desk.call('app.settings')).social.LinkedIn).toBe(link);
    const address = page.url();
    await page.evaluate((known) => {
      window.open('http://127.0.0.1:1/unknown');
      location.href = 'http://127.0.0.1:1/elsewhere';
      window.open(known);
    }, link);
    const opened = () => desk.electron.evaluate(() => globalThis.opened);
    await expect.poll(opened).toEqual([link]);
    expect(await page.evaluate(() => location.href)).toBe(address);
    await desk.call('app.openLink', { url: link });
    await expect.poll(opened).toEqual([link, link]);
  });

  await test.step('another window gets no way to the desk', async () => {
    watch.allow(/Only the app can call the desk/);
    const answer = await desk.electron.evaluate(async ({ BrowserWindow, webContents }, preload) => {
      const [{ session }] = webContents.getAllWebContents();
      const other = new BrowserWindow({ show: false, webPreferences: { session, preload } });
      await other.loadURL('app://wholesale/about-us');
      return other.webContents
        .executeJavaScript("wholesale.call('app.status').catch((error) => error.message)")
        .finally(() => other.destroy());
    }, builtFile('preload/electron.cjs'));
    expect(answer).toContain('Only the app can call the desk');
    await expect.poll(() => desk.electron.windows()).toHaveLength(1);
  });

  await test.step('a second start on the data folder leaves one window', async () => {
    await startElectronAgain(desk.dataDir);
    expect(desk.electron.windows()).toHaveLength(1);
  });
});
