import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { productUpdates, stockUpdates } from '../../src/marketplace/catalogue-feed.ts';
import { OFFICE_AUTH } from '../../src/marketplace/office-records.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { RestDatabase } from '../../src/marketplace/rest.ts';
import { publishIfDue } from '../../src/office/catalogue/schedule.ts';
import { Office } from '../../src/office/office.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';
import { keyOf, many, record } from './support.ts';

const at = (n: number, folder = 'A/B/C') => `${folder}/${keyOf(n)}`;
const stored = (path: string) => `Admin/ProductDetails/${path}`;
const files = new Map<string, Buffer>();

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox()));
afterAll(() => sandbox.close());
beforeEach(async () => {
  files.clear();
  await sandbox.update({
    'Admin/CatalogueFeed': null,
    'Admin/CatalogueSnapshot': null,
    'Admin/ProductDetails': { A: { B: { C: many('Bolt', 450, 0) } } },
  });
  await publish();
});

/** The office over REST, as Cloud Functions run it. `beforeWrite` hears of each write. */
async function publish({ beforeWrite = async () => {}, onRead = () => {} } = {}) {
  const rest = new RestDatabase(sandbox.address, async () => 'owner', OFFICE_AUTH);
  const database = {
    keys: (path) => rest.keys(path),
    get: (path, query) => rest.get(path, query).then((value) => (onRead(value), value)),
    update: (updates) => beforeWrite(updates).then(() => rest.update(updates)),
  };
  const storage = {
    read: async (name) => files.get(name) ?? null,
    write: async (name, bytes) => void files.set(name, bytes),
    remove: async (name) => void files.delete(name),
  };
  const { transact } = new Office(database, console.error);
  await publishIfDue({ database, transact, files: storage }, () => true);
  return sandbox.read('Admin/CatalogueSnapshot');
}

async function announcedBy({ takenAt }) {
  const entries = Object.values((await sandbox.read('Admin/CatalogueFeed')) ?? {});
  return entries
    .filter(({ snapshot }) => snapshot === takenAt)
    .map(({ path, deleted }) => (deleted ? `not ${path}` : path));
}

test('what was changed, added, moved or deleted is told once, from small pages', async () => {
  await sandbox.update({
    [`${stored(at(1))}/kPrice`]: 101,
    [stored(at(2))]: null,
    [stored(at(3))]: null,
    [stored(at(3, 'A/B/D/E'))]: record('Bolt 3'),
    [`${stored(at(4))}/productAuth`]: false,
    [stored('A/B/C/SKU-1')]: record('Nut'),
    [stored(at(5, 'A/B/Twice'))]: record('Bolt 5', { productAuth: false }),
  });
  const pages = [];
  const onRead = (value) => pages.push(JSON.stringify(value).split('productName').length - 1);
  const first = await publish({ onRead });
  expect(await announcedBy(first)).toEqual([
    at(1),
    `not ${at(2)}`,
    at(3, 'A/B/D/E'),
    at(4),
    'A/B/C/SKU-1',
  ]);
  expect(Math.max(...pages)).toBe(400);

  const second = await publish();
  expect(await announcedBy(second)).toEqual([]);
  expect(second).toMatchObject({ products: 450, completeSince: first.completeSince });
  expect([...files.keys()]).toEqual([first.file, second.file]);
});

test("an order's stock is not told again, unless a seller site has put it back", async () => {
  for (const n of [1, 2])
    await sandbox.update(stockUpdates(at(n), readProduct(at(n), record(`Bolt ${n}`)), 3));
  await sandbox.set(`${stored(at(2))}/inStock`, 5);
  expect(await announcedBy(await publish())).toEqual([at(2)]);
});

test('an import that races the scan keeps its entry, and the next scan looks again', async () => {
  await sandbox.update({ [stored(at(1))]: null, [stored(at(2))]: null });
  const moved = at(1, 'A/B/New');
  let hasRaced = false;
  async function beforeWrite(updates) {
    if (hasRaced || !Object.keys(updates).some((path) => path.includes('Feed'))) return;
    hasRaced = true;
    await sandbox.update(productUpdates(moved, record('Imported')));
  }
  expect(await announcedBy(await publish({ beforeWrite }))).toEqual([`not ${at(2)}`]);
  expect(await sandbox.read(`Admin/CatalogueFeed/${keyOf(1)}`)).toMatchObject({
    path: moved,
    deleted: false,
  });
  expect(await announcedBy(await publish())).toEqual([moved]);
});

test('with its previous snapshot damaged, it has every desk load the new one', async () => {
  for (const bytes of files.values()) bytes.fill(0);
  const { completeSince, takenAt } = await publish();
  expect(completeSince).toBe(takenAt);
});

test('a failed scan says why, and leaves the snapshot that there was', async () => {
  const before = await sandbox.read('Admin/CatalogueSnapshot');
  function onRead(value) {
    if (value?.[keyOf(1)]) throw new Error('Cut off');
  }
  await expect(publish({ onRead })).rejects.toThrow('Cut off');
  expect(await sandbox.operator().rest.get('Admin/CatalogueScan/problem')).toBe('Cut off');
  expect(await sandbox.read('Admin/CatalogueSnapshot')).toEqual(before);
});

test('only an operator asks for a scan, and the sandbox then makes one', async () => {
  const ask = ({ office }) => office.run('operator.publishCatalogue', {});
  await expect(ask(sandbox.user())).rejects.toMatchObject({ code: 'forbidden' });
  const requestedAt = await ask(sandbox.operator());
  await sandbox.restart();
  expect(await sandbox.read('Admin/CatalogueSnapshot/takenAt')).toBeGreaterThanOrEqual(requestedAt);
});
