import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { DESK_STOPPED } from '../../src/domain/api/bridge.ts';
import { DESK_PROCESS } from '../../src/main/hosts/identity.ts';
import { expect, screenshot, test } from './support/fixtures.ts';

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('the desk has a process of its own', { tag: ['@electron', '@long'] }, async ({ openDesk }) => {
  test.skip(process.platform === 'win32', 'Windows cannot hold a process still by a signal.');
  // With a sandbox of its own, which must come back with it.
  const desk = await openDesk({ args: ['--products=20'] });
  const { page } = desk;
  await desk.catalogueSynced();
  await desk.registerBuyer();
  const { items } = await desk.call('catalogue.search', {});
  const wish = (index: number) =>
    desk.call('wishlist.set', { productKey: items[index].key, wished: true });
  const deskPid = () =>
    desk.electron.evaluate(
      ({ app }, wanted) => app.getAppMetrics().find(({ name }) => name === wanted).pid,
      DESK_PROCESS,
    );
  const restarted = page.getByText('Wholesale is working again', { exact: true });

  await test.step('when it dies, a call under way fails and is not made again', async () => {
    await wish(0);
    await desk.goto('/wishlist');
    await expect(page.getByRole('link', { name: items[0].name })).toBeVisible();
    const pid = await deskPid();
    process.kill(pid, 'SIGSTOP');
    await page.evaluate((productKey) => {
      window.underWay = window.wholesale.call('wishlist.set', { productKey, wished: true });
    }, items[1].key);
    process.kill(pid, 'SIGKILL');
    expect(await page.evaluate(() => window.underWay)).toEqual({ ok: false, error: DESK_STOPPED });
    await expect(restarted).toBeVisible();
    expect(await desk.call('wishlist.keys')).toEqual([items[0].key]);
  });

  await test.step('the next one is signed in, online and heard by the page', async () => {
    await wish(2);
    await expect(page.getByRole('link', { name: items[2].name })).toBeVisible();
    await desk.allSent();
    expect(await desk.call('account.session')).toMatchObject({ expired: false });
  });

  await test.step('if it keeps dying the user is asked, and can save diagnostics', async () => {
    const file = join(desk.dataDir, 'saved.zip');
    await desk.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showMessageBox = ({ message }) =>
        new Promise((answer) => Object.assign(globalThis, { asked: message, answer }));
    }, file);
    const asked = () => desk.electron.evaluate(() => globalThis.asked);
    await expect(async () => {
      if (!(await asked())) process.kill(await deskPid(), 'SIGKILL');
      expect(await asked()).toContain('keeps stopping');
    }).toPass({ intervals: [1000] });
    const notice = page.getByText("Wholesale's background process has stopped");
    await expect(notice).toBeVisible();
    await screenshot(page, 'desk-stopped');

    await desk.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.flatMap((menu) => menu.submenu.items)
        .find(({ label }) => label.startsWith('Save Diagnostics'))
        .click(),
    );
    await expect(() => {
      const log = unzipSync(readFileSync(file))['logs/desktop.log'];
      expect(Buffer.from(log).toString()).toContain("The desk's process ended");
    }).toPass();

    const waiting = desk.call('wishlist.keys');
    await desk.electron.evaluate(() => globalThis.answer({ response: 0 }));
    expect(await waiting).toHaveLength(2);
    await expect(notice).toBeHidden();
  });

  await test.step('quitting closes it cleanly', async () => {
    const pid = await deskPid();
    const [buyerFile] = globSync(join(desk.dataDir, 'marketplaces/*/buyer*.sqlite'));
    expect(existsSync(`${buyerFile}-wal`)).toBe(true);
    await desk.stop();
    await expect.poll(() => isRunning(pid)).toBe(false);
    // SQLite removes its log only when the file is closed.
    expect(existsSync(`${buyerFile}-wal`)).toBe(false);
  });
});
