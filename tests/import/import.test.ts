import { execFile } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { entryFile } from '../../src/main/platform/entries.ts';
import { isPushKey } from '../../src/domain/ids.ts';
import { Refusal } from '../../src/domain/refusal.ts';
import { importCatalogue } from '../../src/main/features/import/import-catalogue.ts';
import { readCatalogue } from '../../src/main/features/import/read-catalogue.ts';
import { unapprovedProducts } from '../../src/main/features/operator/products.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

const [PUNE, BENGALURU] = ['27AAPFU0939F1ZV', '29AABCR1718E1ZL'];
const MUG = 'sku,name,category,price\nM-1,Mug,Gifts,120';

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox()));
afterAll(() => sandbox.close());
beforeEach(() =>
  sandbox.update({
    'Admin/ProductDetails': null,
    'Admin/CatalogueFeed': null,
    'Admin/L2': null,
    'Admin/L3': null,
  }),
);

async function load(
  text: string,
  {
    approve = true,
    seller = undefined as string | undefined,
    sender = sandbox.operator(),
    ...more
  } = {},
) {
  return importCatalogue(sender, await readCatalogue(text, { seller }), {
    approve,
    defaultStock: 100,
    ...more,
  });
}

/** Every product, found as a desk finds it: through the feed. */
async function products() {
  const feed: { path: string }[] = Object.values((await sandbox.read('Admin/CatalogueFeed')) ?? {});
  const read = async ({ path }: { path: string }) => ({
    path,
    ...(await sandbox.read(`Admin/ProductDetails/${path}`)),
  });
  return Promise.all(feed.map(read));
}

it('writes a product with its feed entry and its categories, once', async () => {
  const text = 'sku,name,L1,L2,L3,L4,price\nN-1,Nut,Industrial,Nuts/Bolts,No. 8 [#$],Zinc,Rs. 12/-';
  expect(await load(text, { approve: false })).toMatchObject({
    imported: 1,
    duplicates: 0,
    unapproved: 1,
  });
  const [nut] = await products();
  const [L2, L3] = ['Nuts∕Bolts', 'No․ 8 (＃＄)'];
  expect(nut).toMatchObject({
    productId: 'N-1',
    L2,
    L3,
    L4: 'Zinc',
    kPrice: 12,
    mrp: 12,
    inStock: 100,
    productAuth: false,
  });
  expect(nut.path).toBe(`Industrial/${L2}/${L3}/Zinc/${nut.productKey}`);
  expect(nut.productKey).toBe('-OFU9Mk-GieEu4HXCNef');
  expect(isPushKey(nut.productKey)).toBe(true);
  expect(await sandbox.read('Admin/L2')).toEqual({
    Industrial: { [L2]: true },
    [L2]: { [L3]: true },
  });
  expect(await sandbox.read('Admin/L3')).toEqual({ [L3]: { Zinc: true } });

  const before = await sandbox.read('Admin');
  expect(await load(text, { approve: false })).toMatchObject({ imported: 0, duplicates: 1 });
  expect(await sandbox.read('Admin')).toEqual(before);
  expect(await load(text)).toMatchObject({ imported: 1, updated: 1, unapproved: 0 });
});

it('changes what a later file changes, and keeps what it does not give', async () => {
  await load(MUG);
  const [{ path, productKey, createdDate }] = await products();
  await sandbox.update({
    [`Admin/ProductDetails/${path}/inStock`]: 7,
    [`Admin/ProductDetails/${path}/ratings/star5`]: 2,
  });
  const kept = { productKey, createdDate, inStock: 7, ratings: { star5: 2 }, productAuth: true };

  expect(await load(MUG.replace('120', '99.50'), { approve: false })).toMatchObject({
    imported: 1,
    updated: 1,
  });
  expect(await products()).toMatchObject([{ ...kept, path, kPrice: 99.5 }]);

  await load(MUG.replace('Gifts', 'Kitchen'));
  expect(await products()).toMatchObject([{ ...kept, L1: 'Kitchen' }]);
  expect(await sandbox.read('Admin/ProductDetails/Gifts')).toBeNull();
});

it("keeps two sellers' SKUs apart, and lets a seller be named later", async () => {
  await load(MUG);
  expect(await load(MUG, { seller: PUNE })).toMatchObject({ imported: 1, updated: 1 });
  expect(await load(MUG)).toMatchObject({ imported: 0, duplicates: 1 });
  expect(await load(MUG, { seller: BENGALURU })).toMatchObject({ imported: 1, updated: 0 });
  expect(await load(MUG.replace('Mug', 'Mop'))).toMatchObject({ imported: 1, updated: 0 });
  const found = (await products()).map((product) => `${product.productName} ${product.gstNo}`);
  expect(found.sort()).toEqual(['Mop undefined', `Mug ${PUNE}`, `Mug ${BENGALURU}`]);
});

it('updates only what a file gives, and shows it first in a dry run', async () => {
  await load(
    'SKU,Name,Category,Price,MRP,Stock,GST %\nR-1,Kettle,Kitchen > Appliances,800,1200,30,18',
  );
  const before = await sandbox.read('Admin');
  expect(await load('SKU,Stock\nR-1,12\nR-2,5\nR-2,5', { dryRun: true } as object)).toMatchObject({
    imported: 1,
    duplicates: 0,
    problems: [{ row: 3 }, { row: 4 }],
    changes: [{ row: 2, action: 'update', fields: { inStock: { from: 30, to: 12 } } }],
  });
  expect(await sandbox.read('Admin')).toEqual(before);

  const steps = [
    ['SKU,Stock\nR-1,12', { inStock: 12, kPrice: 800, mrp: 1200 }],
    ['SKU,Name,Category,Price,MRP\nR-1,Kettle,Kitchen,,1300', { kPrice: 800, mrp: 1300 }],
    ['SKU,Name,Category,Price,MRP\nR-1,Steel kettle,,850,', { kPrice: 850, mrp: 1300 }],
    ['SKU,Price ex GST\nR-1,1000', { kPrice: 1180, inStock: 12, productName: 'Steel kettle' }],
  ] as const;
  for (const [text, expected] of steps) {
    expect(await load(text)).toMatchObject({ updated: 1, problems: [] });
    expect(await products()).toMatchObject([{ ...expected, L2: 'Appliances' }]);
  }
});

it('lets a price that was only copied follow the other', async () => {
  await load('SKU,Name,Price,MRP\nA,Mug,100,\nB,Cup,,100\nC,Jug,100,100');
  await load('SKU,Price,MRP\nA,90,\nB,,120\nC,90,');
  const found = (await products()).map(
    ({ productId, kPrice, mrp }) => `${productId} ${kPrice} ${mrp}`,
  );
  expect(found.sort()).toEqual(['A 90 90', 'B 120 120', 'C 90 100']);

  await load('SKU,Name,Price,MRP\nD,Pot,100,100');
  await load('SKU,Regular price\nC,130\nD,130');
  expect(await products()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ productId: 'C', kPrice: 90, mrp: 130 }),
      expect.objectContaining({ productId: 'D', kPrice: 130, mrp: 130 }),
    ]),
  );
});

it("refuses a row that would make other goods of a product, or take another seller's", async () => {
  const header = 'SKU,Name,Price,MRP,Seller';
  await load(`${header}\n1001,Hammer 500 g,300,400,Alpha Tools\n7,Saw,90,,`);
  await load(`${header}\nH,Safety helmet with nape ratchet yellow,200,,Alpha Tools`);
  expect(await load(`${header}\n1001,Basmati rice,650,,Beta Foods`)).toMatchObject({
    imported: 1,
    updated: 0,
  });
  const before = await sandbox.read('Admin');
  const refused = [
    [`${header}\n1001,Spanner,300,,Alpha Tools`, 'not of “Spanner”'],
    [`${header}\n1001,Hammer 800 g,300,,M/s Alpha Tools`, 'not of “Hammer 800 g”'],
    [`${header}\nH,Safety helmet with nape ratchet white,200,,Alpha Tools`, 'ratchet white”'],
    [`${header}\n1001,,300/dozen,,Alpha Tools`, 'not per dozen'],
    [`${header}\n1001,Hammer 500 g handle,40,,Alpha Tools`, 'not of “Hammer 500 g handle”'],
    [`${header}\n1001,,450,,Alpha Tools`, 'above the stored MRP of ₹400'],
    [`${header}\n7,,80,,Beta Foods`, '“Saw” of an unnamed seller'],
    [`SKU,Name,Price,GSTIN\n1001,Hammer 500 g,1,${PUNE}`, 'of “Alpha Tools”'],
    ['SKU,Stock\n1001,0', 'does not show that it is the same seller'],
  ] as const;
  for (const [text, reason] of refused) {
    expect((await load(text)).problems).toEqual([
      { row: 2, reason: expect.stringContaining(reason) },
    ]);
  }
  expect(await sandbox.read('Admin')).toEqual(before);
  expect(await load(refused[0][0], { rename: true } as object)).toMatchObject({ updated: 1 });
});

it('keeps what the seller has not published from buyers and from approval', async () => {
  const text = (published: number) => `SKU,Name,Published,Price\nW-4,Mop,${published},90`;
  await load(text(1));
  await load(text(-1));
  await load('SKU,Stock\nW-4,5');
  expect(await products()).toMatchObject([{ productAuth: false, inStock: 5 }]);
  expect(await unapprovedProducts(sandbox.operator().rest)).toEqual([]);
  await load(text(1));
  expect(await products()).toMatchObject([{ productAuth: true }]);
});

it('spells a category as the marketplace does, else as most rows do', async () => {
  await sandbox.set('Admin/L2', { Industrial: { Safety: true } });
  await load(
    'name,L1,L2,L3,price\nA,INDUSTRIAL,safety,gloves,1\nB,industrial,Safety.,Gloves,1\nC,industrial,Safety.,Gloves,1',
  );
  const folders = (await products()).map(({ L1, L2, L3 }) => [L1, L2, L3]);
  expect(folders).toEqual(Array(3).fill(['Industrial', 'Safety', 'Gloves']));
});

it('says how far an interrupted import got, and a second run finishes it', async () => {
  const rows = Array.from({ length: 1_100 }, (_, n) => `S${n},Screw ${n},Hardware,5`);
  const text = (some: string[]) => ['sku,name,category,price', ...some].join('\n');
  const sender = sandbox.operator();
  const { office } = sender;
  const run = office.run.bind(office);
  office.run = (...command) => {
    office.run = () => Promise.reject(new Refusal('offline', 'The line dropped.'));
    return run(...command);
  };
  await expect(load(text(rows), { sender })).rejects.toThrow('1,000 products were written');
  expect(await load(text(rows))).toMatchObject({ imported: 100, duplicates: 1_000 });
  expect(await load(text(rows.slice(0, 30)))).toMatchObject({ imported: 0, duplicates: 30 });
});

it('keeps the stock that an order takes while a product is being moved', async () => {
  await load(MUG);
  const [{ path }] = await products();
  const sender = sandbox.operator();
  const run = sender.office.run.bind(sender.office);
  sender.office.run = async (...command) => {
    await sandbox.set(`Admin/ProductDetails/${path}/inStock`, 93);
    return run(...command);
  };
  await load(MUG.replace('Gifts', 'Kitchen'), { sender });
  expect(await products()).toMatchObject([{ L1: 'Kitchen', inStock: 93 }]);
});

it("is the operator's alone", async () => {
  await expect(load(MUG, { sender: sandbox.user() })).rejects.toMatchObject({
    code: 'forbidden',
  });
  expect(await products()).toEqual([]);
});

it('runs as a command', async () => {
  const inFolder = (name: string) => join(sandbox.folder, name);
  writeFileSync(inFolder('address.json'), JSON.stringify(sandbox.address));
  writeFileSync(inFolder('good.csv'), `${MUG}\nM-2,Cup,Gifts,\nM-1,Mug,Gifts,120\n`);
  writeFileSync(inFolder('cut.csv'), `${MUG}\nM-2,"Cu`);
  const run = (file: string, ...options: string[]) =>
    new Promise<{ status: unknown; stdout: string; stderr: string }>((done) => {
      const where = ['--data-dir', inFolder('desk'), '--marketplace', inFolder('address.json')];
      const args = [entryFile('cli'), 'operator', 'import', inFolder(file), ...options, ...where];
      execFile(process.execPath, args, (error, stdout, stderr) =>
        done({ status: error?.code ?? 0, stdout, stderr }),
      );
    });

  const [cut, absent, wrong] = await Promise.all([
    run('cut.csv'),
    run('absent.csv'),
    run('good.csv', '--gst-rate', '180'),
  ]);
  expect(cut).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('cut.csv: Row 3 opens a quote'),
  });
  expect(absent).toMatchObject({ status: 1, stderr: expect.stringContaining('no such file') });
  expect(wrong.status).toBe(2);
  expect(existsSync(inFolder('desk'))).toBe(false);

  const good = await run(
    'good.csv',
    '--json',
    '--prices',
    'exclusive',
    '--approve',
    '--default-stock',
    '0',
    '--seller',
    PUNE,
    '--gst-rate',
    '18%',
  );
  expect(good.status).toBe(0);
  expect(JSON.parse(good.stdout)).toMatchObject({
    imported: 1,
    duplicates: 1,
    problems: [{ row: 3, reason: 'The price is missing.' }],
  });
  expect(await products()).toMatchObject([
    { inStock: 0, kPrice: 141.6, gstNo: PUNE, gstRate: 18, productAuth: true },
  ]);
});
