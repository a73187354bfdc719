import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import rules from '../../firebase/database.rules.json' with { type: 'json' };
import { openBuyerStore } from '../../src/main/platform/storage/buyer-store.ts';
import { Notes } from '../../src/main/platform/storage/notes.ts';
import { Database, mergeWrites } from '../../src/sandbox/database/database.ts';
import { getJson } from '../../src/sandbox/database/rest.ts';
import { Rules } from '../../src/sandbox/database/rules.ts';
import { TreeStore } from '../../src/sandbox/database/store.ts';
import { openOffice } from '../../src/sandbox/office.ts';
import { openRecords } from '../../src/sandbox/records.ts';
import { eventually, openTestDesk, unreachable } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { pastOrders } from './years.ts';

const WEB_GROUP = { gone: { prdQuantity: 2 } };

test('the upgrade gives every record a version of its own, and notes the seller site’s lists', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-numbering-'));
  const records = openRecords(folder);
  onTestFinished(() => {
    records.close();
    rmSync(folder, { recursive: true });
  });
  const database = new Database(new TreeStore(records.connection), new Rules(rules));
  const write = (updates) => database.write('owner', mergeWrites([], updates));
  const read = (path) =>
    JSON.parse(getJson(database, 'owner', path.split('/'), new URLSearchParams()));
  const past = Object.assign(
    {},
    ...pastOrders({ companyId: 'c', uid: 'u', count: 230, version: 0 }),
  );
  write(JSON.parse(JSON.stringify(past, (key, value) => (key === 'version' ? undefined : value))));
  const [key, group] = Object.entries(read('User/u/OnHold'))[0]!;
  write({
    'Office/format': 2,
    [`User/u/OnHold/${key}`]: null,
    [`User/u/Shipped/${key}`]: group,
    'User/u/Pending/01012024100000': WEB_GROUP,
  });

  await openOffice(database);

  const { Orders, PointsLedger, version: head } = read('Company/c');
  const versions = Object.values({ ...Orders })
    .concat(Object.values(PointsLedger))
    .map(({ version }) => version);
  expect(new Set(versions.filter((version) => version <= head)).size).toBe(230 + 210);
  expect(Object.values(Orders).filter(({ listed }) => listed)).toMatchObject([
    { listed: 'Shipped', status: 'OnHold', frozen: { groupKey: key } },
  ]);
  expect(read('User/u/WebOrders')).toEqual({
    '01012024100000': { status: 'Pending', lines: WEB_GROUP },
  });
});

test('a folder from before the tables keeps what only it knew, and loses what is gone', async () => {
  const sandbox = await startTestSandbox();
  const desk = openTestDesk(sandbox.source);
  onTestFinished(async () => {
    await desk.close();
    await sandbox.close();
  });
  const { uid, companyId } = await desk.register();
  await desk.allSent();
  const [deleted, shipped] = [...pastOrders({ uid, companyId, count: 2, version: 10 })].map(
    (updates) => Object.entries(updates).find(([path]) => path.includes('/Orders/'))!,
  );
  const statuses = async () =>
    (await desk.call('orders.list', {})).orders.map(({ status, legacy }) => [status, legacy]);

  await desk.restart(unreachable(sandbox.source), async () => {
    const folder = join(desk.dataDir, 'marketplaces', 'sandbox');
    rmSync(join(folder, 'history.sqlite'));
    const { store } = openBuyerStore(folder);
    for (const [path, record] of [deleted, shipped]) {
      const row = { parent: `Company/${companyId}/Orders`, key: path.split('/').at(-1) };
      store.run(
        store.query.insertInto('records').values({ ...row, value: JSON.stringify(record) }),
      );
    }
    new Notes(store).of(uid).write('orders.lastListed', [
      [shipped[1].frozen.groupKey, { status: 'Shipped', lines: [] }],
      ['01012024100000', { status: 'Pending', lines: [{ productKey: 'gone', quantity: 2 }] }],
    ]);
    store.close();
    await sandbox.update({ [shipped[0]]: shipped[1], [`Company/${companyId}/version`]: 20 });
  });
  expect(await desk.call('app.historyIsWhole')).toBe(true);
  expect(await statuses()).toEqual([
    ['Shipped', false],
    ['OnHold', false],
    ['Pending', true],
  ]);

  await desk.restart();
  await eventually(async () =>
    expect(await statuses()).toEqual([
      ['Shipped', false],
      ['Pending', true],
    ]),
  );
});
