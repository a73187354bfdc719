// The built program on Windows' own Node, which WHOLESALE_WINDOWS_NODE launches.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { POLICY_KEY } from '../../src/main/hosts/identity.ts';
import { entryFile } from '../../src/main/platform/entries.ts';
import { expect, test as journey } from './support/fixtures.ts';
import { reg, WindowsFolder } from './support/windows.ts';

const CATALOGUE = 'SKU,Name,Price,Stock,GST rate,HSN\r\nHLM-1,सुरक्षा helmet,₹249.50,500,18,6506\r\n';
const LIST = 'SKU,Quantity\r\nHLM-1,3\r\n';

/** As a backup program does: others can write to the files, but not rename or delete them. */
const HOLD_OPEN = `const Database = require('better-sqlite3');
  globalThis.held = process.argv.slice(1).map((file) => new Database(file));
  console.log('held');
  setInterval(() => {}, 1000);`;

const test = journey.extend<{ folder: WindowsFolder }>({
  folder: async ({ scratch }, use) => {
    const folder = new WindowsFolder(scratch);
    await use(folder);
    await folder.close();
  },
});

test.describe('on Windows', () => {
  test('an import, then two orders at once, in a deep folder with spaces and other scripts', async ({
    folder,
  }) => {
    // Past the 260 characters that Windows allows to a plain path.
    folder.dataDir = join(folder.dataDir, 'a'.repeat(120), 'b'.repeat(120));
    const imported = await folder.run(
      ...['operator', 'import', folder.file('माल सूची.csv', CATALOGUE), '--approve', '--json'],
    );
    expect(imported).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(imported)).toMatchObject({ imported: 1, problems: [] });
    expect(JSON.parse(imported).tables[0].columns[1].values).toEqual(['सुरक्षा helmet']);

    const list = folder.file('ऑर्डर 1.csv', LIST);
    const placed = await Promise.all(
      ['a', 'b'].map((id) => folder.run('order', list, '--as=demo', '--pay=cod', `--id=${id}`)),
    );
    expect(placed.sort()).toEqual([
      expect.stringContaining('/0001 for ₹748.50 is placed'),
      expect.stringContaining('/0002 for ₹748.50 is placed'),
    ]);
  });

  test('a released folder is upgraded, shared with a command, and outlasts a kill', async ({
    folder,
    browser,
    watch,
  }) => {
    cpSync('tests/fixtures/before-office', folder.dataDir, { recursive: true });
    const open = () => folder.open(() => browser.newPage(), watch);
    const first = await open();

    await test.step('its unsent checkout is placed, and a command beside the app sees it', async () => {
      await first.desk.allSent();
      expect(await first.desk.call('outbox.list')).toEqual([]);
      expect(JSON.parse(await folder.run('orders', '--json')).orders).toHaveLength(9);
    });

    await test.step('a second app is refused', async () => {
      expect(await folder.start('--browser', '--no-open').ended).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('Wholesale is already open'),
      });
    });

    const { desk, host } = await test.step('it is killed, and starts again', async () => {
      await first.desk.stop();
      await first.host.kill();
      return open();
    });
    await expect.poll(async () => (await desk.call('orders.list', {})).orders).toHaveLength(9);
    expect(await desk.call('app.status')).toMatchObject({ waiting: 0, warnings: [] });

    await test.step('a logout leaves no order in a file that another program holds', async () => {
      const history = join(folder.dataDir, 'marketplaces', 'sandbox', 'history.sqlite');
      const files = [history, `${history}-wal`];
      const holdAnOrder = () => files.some((file) => readFileSync(file).includes('Sample spanner'));
      await folder.node('-e', HOLD_OPEN, ...files).printed(/held/);
      expect(holdAnOrder()).toBe(true);
      await desk.call('account.logout');
      expect(await desk.call('account.session')).toBeNull();
      expect(holdAnOrder()).toBe(false);
    });

    await desk.stop();
    expect(await host.stop()).toMatchObject({ status: 0 });
  });

  test("the registry's policy applies, the computer's before the user's", async ({ folder }) => {
    const [machine, user] = [`HKLM\\${POLICY_KEY}`, `HKCU\\${POLICY_KEY}`];
    const saved = [machine, user].map((key, at) => ({ key, file: folder.file(`${at}.reg`, '') }));
    const clear = saved.map(({ key }) => ['delete', key, '/f']);
    const set = (key: string, name: string, type: string, value: string) => [
      'add',
      key,
      '/v',
      name,
      '/t',
      type,
      '/d',
      value,
      '/f',
    ];
    const existed = await reg(...saved.map(({ key, file }) => ['export', key, file, '/y']));
    try {
      const done = await reg(
        ...clear,
        set(machine, 'PaymentMethods', 'REG_MULTI_SZ', 'cod\\0upi'),
        set(user, 'PaymentMethods', 'REG_SZ', 'card'),
        set(user, 'SandboxEnabled', 'REG_DWORD', '0'),
        set(user, 'DataFolder', 'REG_EXPAND_SZ', '%SystemDrive%\\खरीद विभाग'),
      );
      expect(done.slice(clear.length), 'This test needs an administrator.').not.toContain(false);
      const { stdout } = await folder.node(entryFile('cli'), 'policy', '--json').ended;
      expect(JSON.parse(stdout)).toMatchObject({
        settings: {
          PaymentMethods: ['cod', 'upi'],
          SandboxEnabled: false,
          DataFolder: expect.stringMatching(/^[A-Z]:\\खरीद विभाग$/i),
        },
        sources: {
          PaymentMethods: expect.stringContaining('HKEY_LOCAL_MACHINE'),
          SandboxEnabled: expect.stringContaining('HKEY_CURRENT_USER'),
        },
        warnings: [],
      });
      expect(await folder.start('search', 'helmet').ended).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('The policy DataFolder keeps the data in'),
      });
    } finally {
      const restore = saved.filter((_, at) => existed[at]).map(({ file }) => ['import', file]);
      await reg(...clear, ...restore);
    }
  });
});
