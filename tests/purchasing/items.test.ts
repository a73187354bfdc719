import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import type { ItemImport } from '../../src/domain/api/items.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { ITEM_LIMITS, wordingKey } from '../../src/domain/items.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { changedEntry, type Entry } from '../../src/domain/quick-order.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { entryFile } from '../../src/main/platform/entries.ts';
import { marketplaceFolder } from '../../src/main/platform/firebase/source.ts';
import { HISTORY_FILE } from '../../src/main/platform/history/history.ts';
import { connect } from '../../src/main/platform/storage/sqlite.ts';
import { productUpdates } from '../../src/marketplace/catalogue-feed.ts';
import { itemId } from '../../src/marketplace/item-record.ts';
import {
  eventually,
  GSTIN,
  listProduct,
  openTestDesk,
  unreachable,
  type TestDesk,
} from '../support/desk.ts';
import { newCompany } from '../support/rules.ts';
import { startTestSandbox, type TestSandbox, type TestUser } from '../support/sandbox.ts';

let sandbox: TestSandbox;
let desk: TestDesk;
/** The same company on another computer. */
let other: TestDesk;
let buyer: Awaited<ReturnType<TestDesk['register']>>;

beforeAll(async () => {
  sandbox = await startTestSandbox();
  [desk, other] = [openTestDesk(sandbox.source), openTestDesk(sandbox.source)];
  buyer = await desk.register();
  await desk.allSent();
  await other.logIn(buyer);
});
afterAll(async () => {
  await Promise.all([desk.close(), other.close()]);
  await sandbox.close();
});
beforeEach(() => desk.call('cart.clear'));

async function listed(productName: string, fields: Partial<ProductRecord> = {}) {
  const product = await listProduct(sandbox, { productName, ...fields });
  await Promise.all([desk.sees(product), other.sees(product)]);
  return product;
}

async function withdraw(product: ProductRecord) {
  await sandbox.update(productUpdates(recordPath(product), null));
  await eventually(async () =>
    expect(await desk.call('catalogue.product', { key: product.productKey })).toBeNull(),
  );
}

async function read(source: string, on = desk) {
  const reading = await on.call('quickOrder.read', { source });
  return 'entries' in reading ? reading.entries : [];
}
const review = async (source: string, on = desk) =>
  (await on.call('quickOrder.review', { entries: await read(source, on) })).rows;
const meant = async (source: string, on = desk) =>
  (await review(source, on)).map(({ remembered, product }) => (remembered ? product!.key : null));

/** Makes these changes to the first row, and adds the list to the cart. */
async function take(source: string, ...changes: Partial<Entry>[]) {
  const [first, ...rest] = await read(source);
  await desk.call('quickOrder.addToCart', {
    entries: [changes.reduce<Entry>(changedEntry, first!), ...rest],
  });
  await desk.call('cart.clear');
}

async function importText(text: string, save = true) {
  await eventually(async () => expect(await desk.call('app.historyIsWhole')).toBe(true));
  const file = {
    name: 'items.csv',
    mediaType: 'text/csv',
    base64: Buffer.from(text).toString('base64'),
  };
  return (await desk.call('items.import', { file, save })) as ItemImport;
}
const textOf = ({ base64 }: { base64: string }) => Buffer.from(base64, 'base64').toString();

describe('a wording', () => {
  it.each([
    ['Brg 6204 ZZ, SKF', 'brg. 6204-zz  skf'],
    ['M10x50', 'm 10 × 50'],
    ['M10x50', 'M10*50'],
    ['2.5 sq.mm', '2.5sqmm'],
    ['1½" pipe', '1-1/2” PIPE'],
    ['RM-1001', 'rm 1001'],
    ['No.5 brush', 'no 5 brush'],
  ])('%s is %s', (one, two) => expect(wordingKey(one)).toBe(wordingKey(two)));

  it.each([
    ['2.5 sqmm', '25 sqmm'],
    ['1/2 valve', '12 valve'],
    ['1/2 valve', '1.2 valve'],
    ['1 1/2 pipe', '11/2 pipe'],
    ['M10x50', 'M10x60'],
    ['.5 mm lead', '5 mm lead'],
    ['freezer -20 C', 'freezer 20 C'],
    [`6" rule`, `6' rule`],
    ['grade A+', 'grade A'],
    ['00123', '123'],
    ['कील', 'कोल'],
  ])('%s is not %s', (one, two) => expect(wordingKey(one)).not.toBe(wordingKey(two)));
});

describe('the item list', () => {
  it('learns a confirmed wording offline, for everybody, until it is corrected or forgotten', async () => {
    const [wire, better] = [await listed('Copper wire 2.5 sq mm red'), await listed('FR wire red')];
    await desk.restart(unreachable(sandbox.source));
    await take('2.5 sqmm house wire - 4', { chosenKey: wire.productKey });
    const lines =
      '2.5 SQ.MM house-wire - 9\n25 sqmm house wire - 9\n2.5 sqmm house wire - 9 (black)';
    expect(await meant(lines)).toEqual([wire.productKey, null, null]);
    expect((await desk.call('items.list', { text: 'house' })).total).toBe(1);

    await desk.restart();
    await eventually(async () =>
      expect(await meant(lines, other)).toEqual([wire.productKey, null, null]),
    );
    await other.restart(unreachable(sandbox.source));
    expect((await review(lines, other))[0]).toMatchObject({ outcome: 'matched', quantity: 9 });
    await other.restart();

    await take('2.5 sqmm house wire - 1', { chosenKey: better.productKey });
    await eventually(async () => expect((await meant(lines, other))[0]).toBe(better.productKey));
    const { rows: items } = await desk.call('items.list', { text: 'house' });
    await desk.call('items.forget', { id: items[0]!.id });
    expect(await meant(lines)).toEqual([null, null, null]);
    await eventually(async () => expect(await meant(lines, other)).toEqual([null, null, null]));
  });

  it('remembers a size that was missing, and not one that was changed', async () => {
    const shoe = await listed('Safety shoe', { size: '8,9,10' });
    await take('steel toe footwear - 2', { chosenKey: shoe.productKey }, { size: '9' });
    expect((await review('steel toe footwear - 3'))[0]).toMatchObject({
      outcome: 'matched',
      size: '9',
      remembered: { note: expect.stringContaining('Size 9, as before') },
    });
    await take('work boot size 8 - 2', { chosenKey: shoe.productKey }, { size: '10' });
    expect(await meant('work boot size 8 - 2\nwork boot size 10 - 2')).toEqual([
      null,
      shoe.productKey,
    ]);
  });

  it('remembers which way a remainder was rounded', async () => {
    const cable = await listed('Earth cable, 90 m coil', { unit: 'coil', brand: 'Tarrow' });
    const offer = await listed(cable.productName, {
      unit: 'coil',
      brand: 'Tarrow',
      gstNo: GSTIN.karnataka,
    });
    await take('green earthing lead - 200 mtr', { chosenKey: cable.productKey }, { quantity: '3' });
    const [again, whole] = await review(
      'green earthing lead - 400 mtr\ngreen earthing lead - 180 mtr',
    );
    expect(again).toMatchObject({
      outcome: 'matched',
      quantity: 5,
      remembered: { note: expect.stringContaining('400 mtr is rounded up to 5'), otherRounding: 4 },
    });
    expect(whole).toMatchObject({ quantity: 2, remembered: { otherRounding: null } });
    await take('green earthing lead - 400 mtr', { quantity: '4' });
    expect((await review('green earthing lead - 200 mtr'))[0]!.quantity).toBe(2);
    await take('green earthing lead - 400 mtr', { chosenKey: offer.productKey });
    expect((await review('green earthing lead - 200 mtr'))[0]).toMatchObject({
      quantity: 2,
      product: { key: offer.productKey },
    });
  });

  it('learns a code beside a description, and asks when the rating beside it changes', async () => {
    const bearing = await listed('Ball bearing 6204 ZZ');
    const table = (words: string) => `Item code\tDescription\tQty\nRM-77\t${words}\t5`;
    await take(table('brg 6204'), { chosenKey: bearing.productKey });
    expect(await meant('rm-77 - 2\nbrg 6204 - 2')).toEqual([
      bearing.productKey,
      bearing.productKey,
    ]);
    expect((await review(table('brg 6205')))[0]).toMatchObject({
      outcome: 'unconfirmed',
      sure: false,
      reason: expect.stringContaining('but the row says “brg 6205”'),
    });
  });

  it("asks when the words beside a code clash with the product's own numbers", async () => {
    const bearing = await listed('Deep groove bearing 6204 2Z', { productId: 'BRG.6204-2Z' });
    await listed('Hex bolt M8 x 40', { productId: 'HX-8' });
    await importText(
      'Item code,Description,SKU\nMRO-100999,Pump bearing DE side,BRG.6204-2Z\n0004711,,HX-8',
    );
    for (const [source, said] of [
      ['MRO-100999 bearing 6205 zz - 2 nos', 'bearing 6205 zz'],
      ['Item code\tDescription\tQty\nMRO-100999\tbearing 6205 zz\t2', 'bearing 6205 zz'],
      ['0004711 hex bolt M12x75 - 400 nos', 'hex bolt M12x75'],
    ] as const)
      expect((await review(source))[0]).toMatchObject({
        outcome: 'unconfirmed',
        sure: false,
        reason: expect.stringContaining(`but the row says “${said}”`),
      });
    expect(await meant('MRO-100999 bearing 6204 zz - 2 nos\nMRO-100999 pump bearing - 1')).toEqual([
      bearing.productKey,
      bearing.productKey,
    ]);
  });

  it('does not take a stand-in for what a wording or an SKU means', async () => {
    const [usual, standIn] = [
      await listed('Cotton rag', { productId: 'RAG-1', inStock: 5 }),
      await listed('Wiper'),
    ];
    await take('waste cloth - 2', { chosenKey: usual.productKey });
    await take('waste cloth - 50', { chosenKey: standIn.productKey });
    await take('RAG-1 - 1', { chosenKey: standIn.productKey });
    expect(await meant('waste cloth - 1\nRAG-1 - 1')).toEqual([usual.productKey, null]);
  });

  it('puts its code before an equal SKU, and falls back to a guess when the product goes', async () => {
    const [glue] = [
      await listed('Epoxy glue', { productId: 'GL-5' }),
      await listed('Padlock', { productId: 'ST-100' }),
    ];
    await importText('Item code,SKU\nST-100,GL-5');
    expect((await review('ST-100 - 2'))[0]).toMatchObject({
      outcome: 'matched',
      product: { key: glue.productKey },
      remembered: { note: expect.stringContaining('Not “Padlock”') },
    });
    const suggested = await desk.call('catalogue.suggest', { text: 'st-100' });
    expect(suggested.products.map(({ name }) => name)).toEqual(['Epoxy glue', 'Padlock']);

    await withdraw(glue);
    const [row] = await review('ST-100 - 2');
    expect(row).toMatchObject({
      sure: false,
      reason: 'Your code “ST-100” is “Epoxy glue”, which is no longer listed.',
    });
    expect(['unconfirmed', 'unknown']).toContain(row!.outcome);
  });

  it('imports what is sound, names the other rows, and reads its own export', async () => {
    const tape = await listed('PTFE tape', { productId: 'TP-1' });
    await listed('Grease', { productId: 'TWIN-1' });
    await listed('Chalk', { productId: 'TWIN-1', gstNo: GSTIN.karnataka });
    const file = [
      'Material code;Description;Supplier SKU;Seller',
      '00917;=teflon tape;tp-1;',
      '00917.0;=teflon tape;TP-1;',
      'ZX-2;;NONE-1;',
      'ZX-3;;TWIN-1;',
      `ZX-4;;TWIN-1;${GSTIN.karnataka}`,
      'ZX-5;;TP-1;',
      `zx 5;;TWIN-1;${GSTIN.maharashtra}`,
      '8.9E+12;;TP-1;',
    ].join('\n');
    const report = await importText(file, false);
    expect(report).toMatchObject({ added: 2, changed: 0, unchanged: 1 });
    expect(report.problems.map(({ row }) => row)).toEqual([4, 5, 7, 8, 9]);
    expect(await meant('00917 - 1')).toEqual([null]);
    await importText(file);
    expect(await meant('00917 - 1')).toEqual([tape.productKey]);
    expect((await desk.call('catalogue.search', { text: '00917' })).items[0]!.key).toBe(
      tape.productKey,
    );
    await expect(importText('Name,Qty\nTape,4')).rejects.toThrow('needs a header');

    const exported = textOf(await desk.call('items.export'));
    expect(exported).toContain("00917,'=teflon tape,TP-1,PTFE tape");
    const again = await importText(exported);
    expect(again).toMatchObject({ added: 0, changed: 0 });
    expect(
      again.problems.filter(({ reason }) => !/no longer listed|No product has/.test(reason)),
    ).toEqual([]);

    await desk.add(tape);
    await desk.checkOut();
    await desk.allSent();
    const register = await desk.call('spend.export', {
      scope: { from: '2020-01-01', to: '2040-01-01', gstin: null },
      format: 'csv',
    });
    expect(textOf(register)).toMatch(/,Item code,Document\r\n.*,TP-1,.*,00917,\r\n/);
  });

  it('sends a long list in batches, and pages it the same before and after', async () => {
    await listed('Washer', { productId: 'WS-1' });
    const rows = Array.from(
      { length: ITEM_LIMITS.batch + 10 },
      (_, at) => `BULK-${1000 + at},WS-1`,
    );
    await importText(['Item code,SKU', ...rows].join('\n'));
    const lastPage = async (on: TestDesk) => {
      const { total, rows: items } = await on.call('items.list', { text: 'bulk washer', page: 17 });
      expect([total, items.length, items[0]?.text]).toEqual([410, 10, 'BULK-1400']);
    };
    await lastPage(desk);
    await eventually(() => lastPage(other));

    // As a desk has it that followed the cursor before there were items.
    await other.restart(sandbox.source, () => {
      const file = connect(join(marketplaceFolder(other.dataDir, sandbox.source), HISTORY_FILE), 0);
      file.exec("DELETE FROM records WHERE node = 'Items'; DELETE FROM facts WHERE name = 'Items'");
      file.close();
    });
    await eventually(() => lastPage(other));
  });

  it('is used by the command line for whoever is signed in, and not without', async () => {
    await listed('Hacksaw blade', { productId: 'HB-12' });
    await importText('Item code,SKU\nCLI-9,HB-12');
    await desk.allSent();
    const [address, list] = [
      join(sandbox.folder, 'address.json'),
      join(sandbox.folder, 'list.txt'),
    ];
    writeFileSync(address, JSON.stringify(sandbox.address));
    writeFileSync(list, 'CLI-9 - 3');
    const run = async (...args: string[]) => {
      const where = ['--marketplace', address, '--data-dir', join(sandbox.folder, 'cli'), '--json'];
      return JSON.parse(
        (await promisify(execFile)(process.execPath, [entryFile('cli'), ...args, ...where])).stdout,
      );
    };
    const { companyId } = await sandbox.read(`User/${SANDBOX_ACCOUNTS.demo.uid}/Membership`);
    const path = `Items/${itemId({ kind: 'code', text: 'CLI-9' })}`;
    await sandbox.update({
      [`Company/${companyId}/${path}`]: await sandbox.read(`Company/${buyer.companyId}/${path}`),
    });

    const [signedIn, nobody, ordered, found] = await Promise.all([
      run('quick-order', list, '--as', 'demo'),
      run('quick-order', list),
      run('order', list, '--as', 'demo'),
      run('search', 'cli-9', '--as', 'demo'),
    ]);
    expect(found).toMatchObject({ query: 'cli-9', exactTotal: 1, items: [{ productId: 'HB-12' }] });
    expect(signedIn).toMatchObject({
      lines: [{ productId: 'HB-12', quantity: 3 }],
      remembered: [{ row: 1 }],
    });
    expect(nobody).toMatchObject({ lines: [], problems: [{ row: 1 }] });
    expect(ordered.orders).toMatchObject([{ total: 300_00 }]);
  });

  it('is changed only by members who may order, once, and within its limits', async () => {
    const { id: companyId, path, admin, member } = await newCompany(sandbox);
    const [finance, colleague, removed] = [
      await member('finance'),
      await member('buyer'),
      await member('buyer'),
    ];
    const ask = async ({ office }: Pick<TestUser, 'office'>, name: string, input: object) => {
      const outcome = await office.send({ id: pushKey(), name, input: { companyId, ...input } });
      return outcome.status === 'refused' ? outcome.error.code : outcome.status;
    };
    const item = (text: string) =>
      ({
        kind: 'code',
        text,
        description: '',
        productKey: 'p',
        productId: 'P',
        name: 'Nut',
        size: null,
        rounding: null,
      }) as const;
    const save = (user: Pick<TestUser, 'office'>, ...texts: string[]) =>
      ask(user, 'items.save', { items: texts.map(item) });
    const ids = [itemId(item('A-1'))];
    await ask(admin, 'team.remove', { uid: removed.uid });
    for (const user of [sandbox.user(), finance, removed])
      expect([await save(user, 'A-1'), await ask(user, 'items.forget', { ids })]).toEqual([
        'forbidden',
        'forbidden',
      ]);
    expect([
      await save(colleague, 'A-1', 'a1'),
      await save(admin, 'A 1'),
      await save(admin, '--'),
    ]).toEqual(['done', 'done', 'invalid']);
    expect(await sandbox.read(`${path}/itemCount`)).toBe(1);

    await sandbox.update({ [`${path}/itemCount`]: ITEM_LIMITS.items });
    expect([await save(admin, 'B-1'), await save(admin, 'A-1')]).toEqual(['invalid', 'done']);
    expect([await ask(admin, 'items.forget', { ids }), await save(admin, 'B-1')]).toEqual([
      'done',
      'done',
    ]);
  });
});

describe('the price check', () => {
  it('gives the latest price of the same goods from any seller, without cancelled orders', async () => {
    const goods = { brand: 'Tarrow', productName: 'Tarrow drill bit 8 mm' };
    const first = await listed('', { ...goods, kPrice: 90 });
    const second = await listed('', { ...goods, kPrice: 110, gstNo: GSTIN.karnataka });
    const larger = await listed('Tarrow drill bit 10 mm', { brand: 'Tarrow' });
    const paid = async (before?: number) => {
      const productKeys = [second.productKey, larger.productKey];
      return Object.values(await desk.call('prices.lastPaid', { productKeys, before }));
    };
    const order = async (product: ProductRecord) => {
      await desk.add(product);
      const id = `${await desk.checkOut()}-1`;
      await desk.allSent();
      return id;
    };
    expect(await paid()).toEqual([]);
    const early = await order(first);
    expect(await paid()).toMatchObject([{ price: 90_00, orderId: early }]);
    const late = await order(second);
    const [last] = await paid();
    expect(last).toMatchObject({ price: 110_00 });
    expect(await paid(last!.at)).toMatchObject([{ price: 90_00 }]);

    await sandbox.update({ [`Company/${buyer.companyId}/Orders/${late}/status`]: 'Cancelled' });
    await eventually(async () => expect(await paid()).toMatchObject([{ price: 90_00 }]));
    await withdraw(first);
    expect(await paid()).toMatchObject([{ price: 90_00 }]);
  });
});
