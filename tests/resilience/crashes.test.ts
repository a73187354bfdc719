import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { entryFile } from '../../src/main/platform/entries.ts';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { looseTime } from '../../src/marketplace/loose-values.ts';
import { Store } from '../../src/main/platform/storage/sqlite.ts';
import { listProduct, openTestDesk } from '../support/desk.ts';
import { openFaultyLine } from '../support/faulty-line.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox()));
afterAll(() => sandbox.close());

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-crash-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function signedInDesk() {
  const product = await listProduct(sandbox);
  const desk = openTestDesk(sandbox.source);
  onTestFinished(() => desk.close());
  const buyer = await desk.register();
  await desk.sees(product);
  await desk.allSent();

  /** Runs the desk's folder in another process, and returns the checkouts that it reported. */
  async function runElsewhere(options: object, { killAfter = Infinity, env = {} } = {}) {
    const settings = {
      dataDir: desk.dataDir,
      address: sandbox.address,
      productKey: product.productKey,
      ...options,
    };
    const child = spawn(
      process.execPath,
      [join(import.meta.dirname, 'desk-process.ts'), JSON.stringify(settings)],
      {
        stdio: ['ignore', 'pipe', 'inherit'],
        env: { ...process.env, ...env },
      },
    );
    const reported: string[] = [];
    createInterface(child.stdout).on(
      'line',
      (id) => reported.push(id) === killAfter && child.kill('SIGKILL'),
    );
    await once(child, 'close');
    return reported;
  }
  const placed = async () =>
    Object.values<{ frozen: Record<string, never> }>(
      await sandbox.read(`Company/${buyer.companyId}/Orders`),
    ).map((order) => order.frozen);
  return { desk, runElsewhere, placed };
}

test('kill -9 during checkouts loses none that was reported, and doubles none', async () => {
  const { desk, runElsewhere, placed } = await signedInDesk();
  const reported: string[] = [];
  const kills = [1, 4, 9];
  await desk.restart(undefined, async () => {
    for (const killAfter of kills)
      reported.push(...(await runElsewhere({ checkouts: 1_000 }, { killAfter })));
  });
  await desk.allSent();

  const ids = (await placed()).map((order) => order.checkoutId);
  expect(reported.length).toBeGreaterThanOrEqual(14);
  expect(ids).toEqual(expect.arrayContaining(reported));
  // A kill may fall between saving a checkout and reporting it.
  expect(ids.length - reported.length).toBeLessThanOrEqual(kills.length);
  expect((await desk.call('orders.list', {})).total).toBe(ids.length);
  expect(await desk.call('outbox.list')).toEqual([]);
});

test.for([
  ['three years behind, in Los Angeles', -1_100 * DAY, 'America/Los_Angeles'],
  ['a year ahead, in Auckland', 400 * DAY, 'Pacific/Auckland'],
] as const)(
  "with a clock %s, an order has the marketplace's time in India",
  async ([, clockShift, TZ]) => {
    const { desk, runElsewhere, placed } = await signedInDesk();
    const start = Date.now();
    await desk.restart(undefined, () =>
      runElsewhere({ checkouts: 1, clockShift }, { env: { TZ } }),
    );

    const [{ placedAt, groupKey, checkoutId }] = (await placed()) as [never];
    expect(placedAt).toBeGreaterThan(start);
    // Far less than any zone's offset from India's.
    expect(Math.abs(looseTime(groupKey)! - placedAt)).toBeLessThan(10 * 60_000);
    const days = [start - 60_000, Date.now()].map((time) =>
      isoDate(time).slice(2).replaceAll('-', ''),
    );
    expect(days).toContain(String(checkoutId).slice(0, 6));
  },
);

test('kill -9 during a migration leaves the file at its old version, whole', () => {
  const file = join(scratchFolder(), 'data.sqlite');
  const steps = [
    "CREATE TABLE kept (value); INSERT INTO kept VALUES ('one')",
    "UPDATE kept SET value = value || ' two'",
  ];
  const script = `
    import { Store } from ${JSON.stringify(new URL('../../src/main/platform/storage/sqlite.ts', import.meta.url))};
    const migrations = ${JSON.stringify(steps)}.map((sql, index) => (store) => {
      store.connection.exec(sql);
      if (index === 1) process.kill(process.pid, 'SIGKILL');
    });
    new Store(${JSON.stringify(file)}, { migrations, durable: true });`;
  expect(spawnSync(process.execPath, ['--input-type=module', '-e', script]).status).not.toBe(0);

  const migrations = steps.map((sql) => (store: Store<never>) => void store.connection.exec(sql));
  const valueAt = (version: number) => {
    const store = new Store<never>(file, {
      migrations: [() => expect.unreachable(), ...migrations.slice(1, version)],
      durable: true,
    });
    const value = store.connection.prepare('SELECT value FROM kept').pluck().get();
    store.close();
    return value;
  };
  expect([valueAt(1), valueAt(2), valueAt(2)]).toEqual(['one', 'one two', 'one two']);
});

test('after kill -9 during the first catalogue sync, the next start completes it', async () => {
  const large = await startTestSandbox({ products: 1_500 });
  onTestFinished(() => large.close());
  let child: ChildProcess;
  // Within the snapshot.
  let bytesUntilKill = 30_000;
  const line = await openFaultyLine(large.address.emulators!.database, ({ length }) => {
    if ((bytesUntilKill -= length) < 0) child.kill('SIGKILL');
  });
  onTestFinished(() => line.close());
  const folder = scratchFolder();
  const marketplace = join(folder, 'marketplace.json');
  writeFileSync(
    marketplace,
    JSON.stringify({
      ...large.address,
      emulators: { ...large.address.emulators, database: line.origin, storage: line.origin },
    }),
  );

  function search(dataDir: string) {
    const place = ['--data-dir', join(folder, dataDir), '--marketplace', marketplace];
    child = spawn(process.execPath, [entryFile('cli'), 'search', 'steel', '--json', ...place]);
    return text(child.stdout!);
  }
  expect(await search('interrupted')).toBe('');
  bytesUntilKill = Infinity;
  const expected = JSON.parse(await search('clean'));
  expect(expected.total).toBeGreaterThan(100);
  expect(JSON.parse(await search('interrupted'))).toEqual(expected);
});
