import Database from 'better-sqlite3';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { sumOf } from '../../src/domain/money.ts';
import { FORMAT, LARGE_RECORDS } from '../../src/marketplace/office-records.ts';
import { orderFaults, readOrder } from '../../src/marketplace/order-record.ts';
import { upgradeStep } from '../../src/office/upkeep/upgrade.ts';
import { openTestDesk, eventually, listProduct, unreachable } from '../support/desk.ts';
import { openFaultyLine } from '../support/faulty-line.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';
import { pastOrders } from './years.ts';

const EVER = { from: '2020-01-01', to: '2099-12-31' };

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox()));
afterAll(() => sandbox.close());

/** A new company's desk, with a line that counts what it downloads. */
async function newCompany() {
  const seen = { bytes: 0, onAnswer: (() => {}) as (chunk: Buffer) => void };
  const line = await openFaultyLine(sandbox.address.emulators!.database, (chunk) => {
    seen.bytes += chunk.length;
    seen.onAnswer(chunk);
  });
  const emulators = { ...sandbox.address.emulators!, database: line.origin };
  const source = { ...sandbox.source, locate: async () => ({ ...sandbox.address, emulators }) };
  const desk = openTestDesk(source);
  onTestFinished(async () => {
    await desk.close();
    line.close();
  });
  const buyer = await desk.register();
  await desk.allSent();
  const path = `Company/${buyer.companyId}`;
  const stored = async () => Object.keys((await sandbox.read(`${path}/Orders`)) ?? {}).sort();
  const listed = async () =>
    (await desk.call('orders.list', { pageSize: 200 })).orders.map(({ id }) => id).sort();
  return {
    ...{ desk, buyer, source, seen, line, path, stored, listed },
    async addPast(count: number, when = {}) {
      const version = await sandbox.read(`${path}/version`);
      await sandbox.update(Object.assign({}, ...pastOrders({ ...buyer, count, version, ...when })));
    },
    agrees: () =>
      eventually(async () => {
        expect(await desk.call('app.historyIsWhole')).toBe(true);
        expect(await listed()).toEqual(await stored());
      }),
  };
}

test('a first sync brings the newest first, lets an order through, and resumes', async () => {
  const { desk, source, seen, line, addPast, stored, listed, agrees } = await newCompany();
  const product = await listProduct(sandbox);
  await desk.sees(product);
  let pages = 0;
  await desk.restart(source, async () => {
    await addPast(150);
    seen.onAnswer = (chunk) => {
      if (/^HTTP.*"frozen"/s.test(chunk.toString()) && ++pages === 2) line.fail('cut');
    };
  });
  await desk.goes('offline');
  const first = await listed();
  expect(first).toHaveLength(25);
  expect(first).toEqual((await stored()).slice(-25));
  expect(await desk.call('app.historyIsWhole')).toBe(false);
  await expect(desk.call('spend.export', { scope: EVER, format: 'csv' })).rejects.toThrow(
    'Not all of your company',
  );

  await desk.add(product);
  const checkoutId = await desk.checkOut();
  let again = 0;
  await desk.restart(source, () => {
    seen.onAnswer = (chunk) => void (again += Number(chunk.includes(`"${first[0]}":{"frozen`)));
    line.fail(null);
  });
  await desk.allSent();
  expect(await desk.call('orders.ofCheckout', { checkoutId })).toMatchObject([{ unsent: null }]);
  await agrees();
  expect(again).toBe(0);

  await desk.restart(source, () => (seen.bytes = 0));
  await desk.goes('online');
  await desk.call('budgets.save', { costCentre: 'Stores', period: 'year', amount: null });
  await desk.allSent();
  expect(seen.bytes).toBeLessThan(20_000);
});

test('a desk that was away catches up on new orders, corrections and deletions', async () => {
  const { desk, source, path, addPast, stored, agrees } = await newCompany();
  await addPast(30, { until: Date.now() - 200 * 86_400_000, days: 100 });
  await agrees();
  const [gone, corrected, restored] = await stored();
  const copy = await sandbox.read(`${path}/Orders/${restored}`);
  await desk.restart(source, async () => {
    await addPast(40, { days: 100 });
    await sandbox.update({
      [`${path}/Orders/${gone}`]: null,
      [`${path}/Orders/${restored}`]: null,
      [`${path}/Orders/${corrected}/frozen/reference`]: 'Corrected',
    });
  });
  await agrees();
  await eventually(async () =>
    expect((await desk.call('orders.list', { text: 'corrected' })).total).toBe(1),
  );
  await sandbox.set(`${path}/Orders/${restored}`, copy);
  await agrees();

  const { orders, counts } = await desk.call('orders.list', { pageSize: 200 });
  expect(counts).toMatchObject({ OnHold: 40, Delivered: 29 });
  expect((await desk.call('spend.report', EVER)).totals).toMatchObject({
    orders: 69,
    total: sumOf(orders, ({ totals }) => totals.total),
  });
});

test('what happens to an order too large for Firebase to report still reaches a desk', async () => {
  const { desk, buyer, path, addPast, stored, agrees } = await newCompany();
  await addPast(1);
  const [id] = await stored();
  const order = `${path}/Orders/${id}`;
  const { frozen } = await sandbox.read(order);
  const lines = Object.fromEntries(
    Array.from({ length: 800 }, (_, at) => [
      `L${at + 1}`,
      { ...frozen.lines.L1, name: 'Long name '.repeat(100), n: at + 1 },
    ]),
  );
  await sandbox.asOffice(async (work) => work.write({ [`${order}/frozen/lines`]: lines }));
  const [entry] = Object.keys(await sandbox.read(LARGE_RECORDS));
  const version = () => sandbox.read(`${order}/version`);
  const anHourLater = async () => {
    await sandbox.set(`${LARGE_RECORDS}/${entry}/lookedAt`, Date.now() - 3_600_000);
    await sandbox.runJobs();
  };
  await anHourLater();
  const seen = await version();
  await anHourLater();
  await sandbox.set(`${order}/frozen/reference`, 'Corrected');
  await sandbox.runJobs();
  expect(await version()).toBe(seen);

  // As a marketplace of the format before, which listed nothing.
  await sandbox.update({ [LARGE_RECORDS]: null, [FORMAT]: 3 });
  while (!(await sandbox.asOffice(upgradeStep)).done);
  expect(await version()).toBe(seen);
  await sandbox.update({
    [`User/${buyer.uid}/OnHold/${frozen.groupKey}`]: null,
    [`User/${buyer.uid}/Shipped/${frozen.groupKey}`]: lines,
  });
  await sandbox.runJobs();
  await eventually(async () =>
    expect((await desk.call('orders.list', { text: 'corrected' })).orders).toMatchObject([
      { status: 'Shipped' },
    ]),
  );

  await sandbox.set(order, null);
  await anHourLater();
  await agrees();
});

test('pages hold each order once, with unsent ones in their places', async () => {
  const { desk, source, addPast, agrees } = await newCompany();
  const product = await listProduct(sandbox);
  await desk.sees(product);
  await addPast(8, { until: Date.now() + 5 * 86_400_000, days: 10 });
  await agrees();
  await desk.restart(unreachable(source));
  for (let made = 0; made < 3; made++) {
    await desk.add(product);
    await desk.checkOut();
  }
  const { orders } = await desk.call('orders.list', {});
  expect(orders.map(({ unsent }) => (unsent ? 'U' : 's')).join('')).toBe('sssUUUsssss');
  const paged = [];
  for (let page = 1; page <= 6; page++)
    paged.push(...(await desk.call('orders.list', { page, pageSize: 2 })).orders);
  expect(paged).toEqual(orders);
});

test('a damaged file is downloaded again, and a logout leaves nothing of the orders', async () => {
  const { desk, source, addPast, agrees } = await newCompany();
  await addPast(30);
  await agrees();
  const folder = join(desk.dataDir, 'marketplaces', 'sandbox');
  await desk.restart(source, () => {
    const file = join(folder, 'history.sqlite');
    // The orders' own table, which is not read until they are asked for.
    const database = new Database(file);
    const size = database.pragma('page_size', { simple: true });
    const pages = database
      .prepare(
        "SELECT rootpage FROM sqlite_schema WHERE tbl_name = 'listed_orders' AND rootpage > 0",
      )
      .pluck()
      .all();
    database.close();
    const bytes = readFileSync(file);
    for (const page of pages) bytes.fill(7, (page - 1) * size, page * size);
    writeFileSync(file, bytes);
  });
  await expect(desk.call('orders.list', { pageSize: 200 })).rejects.toThrow(
    'being downloaded again',
  );
  await agrees();

  await desk.call('account.logout');
  expect((await desk.call('orders.list', {})).total).toBe(0);
  for (const name of readdirSync(folder).filter((each) => each.includes('.sqlite')))
    expect(readFileSync(join(folder, name)).includes('Sample Freight'), name).toBe(false);
});

test.each([
  ['a line in the middle', 'L3', 'lines/3 is missing'],
  ['its last line, which was shipped', 'L5', 'lines/5 is missing'],
])('an order without %s is named, and in no figure', (_, line, fault) => {
  const [updates] = pastOrders({ companyId: 'c', uid: 'u', count: 21, version: 0 });
  const record = Object.values(updates).find(({ frozen }) => frozen);
  expect(readOrder('id', { ...record, status: 'Dispatched' })!.order.status).toBe('Delivered');
  const damaged = structuredClone(record);
  delete damaged.frozen.lines[line];
  expect([readOrder('id', damaged), orderFaults(damaged)]).toEqual([null, [fault]]);
});
