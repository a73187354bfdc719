import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { entryFile } from '../../src/main/platform/entries.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { openMarketplaceSource } from '../../src/main/hosts/marketplace.ts';
import { checkoutIdFor } from '../../src/main/features/scripted-orders/earlier-parts.ts';
import { stockOf } from '../orders/support.ts';
import { listProduct, openTestDesk } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const address = join(sandbox.folder, 'address.json');
writeFileSync(address, JSON.stringify(sandbox.address));
const scarce = await listProduct(sandbox, { productId: 'LAST-1', inStock: 5 });
await listProduct(sandbox, { productId: 'BIG-1', kPrice: 20_000, mrp: 20_000 });

let lists = 0;
function list(text: string) {
  const file = join(sandbox.folder, `list-${++lists}.txt`);
  writeFileSync(file, text);
  return file;
}

async function wholesale(...args: string[]) {
  const where = ['--marketplace', address, '--data-dir', join(sandbox.folder, 'cli')];
  const command = [entryFile('cli'), ...where, ...args, '--json'];
  const ended = await promisify(execFile)(process.execPath, command).catch((error) => error);
  return { status: ended.code ?? 0, said: ended.stderr, ...JSON.parse(ended.stdout || '{}') };
}

test('several at once on one folder: one id orders once, and the last pieces go to one', async () => {
  const order = (id: string) => wholesale('order', list('LAST-1 - 3'), '--as', 'demo', '--id', id);
  const results = await Promise.all([order('a'), order('a'), order('b')]);
  const placed = results.filter(({ status }) => status === 0);
  expect(new Set(placed.map(({ orders }) => orders[0].poNumber)).size).toBe(1);
  expect(results[0].status).toBe(results[1].status);
  expect(results.find(({ status }) => status === 1).said).toMatch(/2 in stock/);
  expect(await stockOf(sandbox, scarce)).toBe(2);

  const { poNumber } = placed[0].orders[0];
  expect((await wholesale('orders', '--as', 'demo', '--limit', '1')).orders).toMatchObject([
    { poNumber, status: 'OnHold', total: 300_00 },
  ]);
});

test('a second order that passes the day’s limit goes for approval, and its id then finds the order', async () => {
  const { companyId } = await sandbox.read(`User/${SANDBOX_ACCOUNTS.buyer.uid}/Membership`);
  const [{ costCentre }] = Object.values(await sandbox.read(`Company/${companyId}/Budgets`));
  const order = (id: string) =>
    wholesale('order', list('BIG-1 - 1'), '--as', 'buyer', '--cost-centre', costCentre, '--id', id);
  expect(await order('first')).toMatchObject({ outcome: 'placed' });
  const { outcome, request } = await order('second');
  expect(outcome).toBe('needs-approval');
  await sandbox
    .user(SANDBOX_ACCOUNTS.approver)
    .office.run('approvals.decide', { companyId, checkoutId: request, outcome: 'approved' });
  expect(await order('second')).toMatchObject({
    outcome: 'placed',
    orders: [{ total: 20_000_00 }],
  });
});

test('acts as whoever is signed in at the open desk, and refuses a list with a problem row', async () => {
  const desk = openTestDesk(sandbox.source);
  const { dataDir } = desk;
  await desk.restart(openMarketplaceSource({ dataDir, products: 0, marketplaceFile: address }));
  try {
    const order = (text: string) => wholesale('order', list(text), '--data-dir', dataDir);
    expect(await order('BIG-1 - 1')).toMatchObject({
      status: 1,
      said: expect.stringContaining('Nobody is signed in'),
    });
    await desk.register();
    await desk.allSent();
    const refused = await order('BIG-1 - 1\nNOPE-9 - 1');
    expect([refused.status, refused.said]).toEqual([
      1,
      expect.stringContaining('Row 2: No product'),
    ]);
    expect((await order('BIG-1 - 1')).outcome).toBe('placed');
    await expect.poll(async () => (await desk.call('orders.list', {})).total).toBe(1);
  } finally {
    await desk.close();
  }
});

test('a list for two plants is refused whole, finished after a cut, and never ordered twice', async () => {
  const bolts = await listProduct(sandbox, { productId: 'TWO-1', inStock: 10, kPrice: 118 });
  const order = (rows: string) =>
    wholesale('order', list(`SKU,Qty,Plant,PR No\n${rows}`), '--as', 'demo', '--id', 'plants');
  const rows = 'TWO-1,6,chennai plant,PR-1\nTWO-1,4,,PR-2';
  expect((await order(`${rows}\nBIG-1,1,Mars,PR-3`)).said).toContain('no site called “Mars”');
  expect(await stockOf(sandbox, bolts)).toBe(10);

  // The office refuses the last group's id, as long as something else holds it.
  const { companyId } = await sandbox.read(`User/${SANDBOX_ACCOUNTS.demo.uid}/Membership`);
  const last = `Company/${companyId}/Checkouts/${checkoutIdFor(companyId, 'plants', 'last')}`;
  await sandbox.set(last, { uid: 'somebody' });
  expect(await order(rows)).toMatchObject({
    status: 1,
    said: expect.stringContaining('Only part'),
  });
  expect(await stockOf(sandbox, bolts)).toBe(4);
  await sandbox.set(last, null);
  expect((await order('TWO-1,4,,PR-2')).said).toContain('began another list');

  const { outcome, orders } = await order(rows);
  expect([outcome, await stockOf(sandbox, bolts)]).toEqual(['placed', 0]);
  expect(orders).toMatchObject([
    { site: 'Chennai plant', gstin: expect.stringMatching(/^33/), total: 708_00 },
    { gstin: expect.not.stringMatching(/^33/), total: 472_00 },
  ]);
  expect((await order('BIG-1,1,,')).orders).toEqual(orders);
});

test('a key gives the id that it gave before lists were split', () => {
  expect(checkoutIdFor('company', 'key', 'last')).toBe('982803-663NXV96');
});
