import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { entryFile } from '../../src/main/platform/entries.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { newEntry } from '../../src/domain/quick-order.ts';
import { productUpdates } from '../../src/marketplace/catalogue-feed.ts';
import {
  changeProduct,
  eventually,
  GSTIN,
  listProduct,
  openTestDesk,
  unreachable,
  type TestDesk,
} from '../support/desk.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

let sandbox: TestSandbox;
let desk: TestDesk;
let buyer: Awaited<ReturnType<TestDesk['register']>>;

beforeAll(async () => {
  sandbox = await startTestSandbox();
  desk = openTestDesk(sandbox.source);
  buyer = await desk.register();
});
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
beforeEach(() => desk.call('cart.clear'));

const item = ({ productKey }: ProductRecord, quantity: number, size: string | null = null) => ({
  productKey,
  size,
  quantity,
});
const cart = async () =>
  (await desk.call('cart.get')).lines.map((line) => [line.product?.name, line.size, line.quantity]);

async function listed(fields: Partial<ProductRecord>) {
  const product = await listProduct(sandbox, fields);
  await desk.sees(product);
  return product;
}

async function change(product: ProductRecord, fields: { kPrice?: number; inStock?: number }) {
  await changeProduct(sandbox, product, fields);
  const expected = {
    ...(fields.kPrice && { kPrice: fields.kPrice }),
    ...('inStock' in fields && { stock: fields.inStock }),
  };
  await eventually(async () =>
    expect(
      (await desk.call('catalogue.product', { key: product.productKey }))?.product,
    ).toMatchObject(expected),
  );
}

describe('quick order', () => {
  it('adds what is ready, leaves a guess until it is confirmed, and counts the cart', async () => {
    const nut = await listed({ productId: 'NUT-8', productName: 'Hex nut', inStock: 8 });
    const mop = await listed({ productName: 'Cotton mop' });
    const reading = await desk.call('quickOrder.read', {
      source: 'NUT-8\t2\ncotton mop\t4\nNUT-8\t3',
    });
    const entries = 'entries' in reading ? reading.entries : [];
    const outcomes = async () =>
      (await desk.call('quickOrder.review', { entries })).rows.map((row) => row.outcome);
    expect(await outcomes()).toEqual(['matched', 'unconfirmed', 'merged']);
    expect(await desk.call('quickOrder.addToCart', { entries })).toEqual({
      rows: [1, 3],
      lines: 1,
    });
    expect(await cart()).toEqual([['Hex nut', null, 5]]);

    entries[1]!.chosenKey = mop.productKey;
    expect(await outcomes()).toEqual(['short-of-stock', 'matched', 'short-of-stock']);
    await change(nut, { inStock: 10 });
    await eventually(async () =>
      expect(await outcomes()).toEqual(['matched', 'matched', 'merged']),
    );
  });

  it('exports problem rows as text that can be read again', async () => {
    const entries = [newEntry(7, { item: '=HYPERLINK("x")', quantity: '-2' })];
    const source = await desk.call('quickOrder.exportProblems', { entries });
    expect(Buffer.from(source.base64, 'base64').toString()).toContain(
      `7,"'=HYPERLINK(""x"")",,,'-2,`,
    );
    expect(await desk.call('quickOrder.read', { source })).toMatchObject({
      entries: [{ row: 2, item: entries[0]!.item, quantity: '-2' }],
    });
  });

  it('runs as a command, which changes nothing', async () => {
    await listed({ productId: 'TEE-1', size: 'M,L' });
    const [list, address] = ['list.csv', 'address.json'].map((name) =>
      join(sandbox.folder, name),
    ) as [string, string];
    writeFileSync(list, 'SKU,Size,Qty\nTEE-1,M,1\nNOPE-1,,2\n');
    writeFileSync(address, JSON.stringify(sandbox.address));
    const where = ['--marketplace', address, '--data-dir', join(sandbox.folder, 'cli')];
    const args = [
      entryFile('cli'),
      'quick-order',
      list,
      '--bill-to',
      GSTIN.karnataka,
      '--json',
      ...where,
    ];
    expect(JSON.parse((await promisify(execFile)(process.execPath, args)).stdout)).toMatchObject({
      lines: [{ productId: 'TEE-1', size: 'M', quantity: 1 }],
      problems: [{ row: 3 }],
      totals: { taxable: 84_75, cgst: 0, sgst: 0, igst: 15_25, unsplit: 0, total: 100_00 },
    });
    expect(await cart()).toEqual([]);
  });
});

describe('requisition lists', () => {
  const linesOf = async (on: TestDesk, id: string) =>
    (await on.call('lists.get', { id }))?.lines.map((line) => [
      line.name,
      line.size,
      line.quantity,
    ]);

  it('merge what two desks change, one of them offline', async () => {
    const [glove, tape] = [
      await listed({ productName: 'Glove', size: '8.5,9' }),
      await listed({ productName: 'Tape' }),
    ];
    await expect(desk.call('lists.create', { name: 'X', items: [item(glove, 2)] })).rejects.toThrow(
      'A size is needed',
    );
    const { id } = await desk.call('lists.create', {
      name: 'Monthly',
      items: [item(glove, 2, '8.5'), item(glove, 3, '8.5')],
    });
    const doomed = await desk.call('lists.create', { name: 'Doomed', items: [] });
    await expect(desk.call('lists.create', { name: ' monthly', items: [] })).rejects.toMatchObject({
      field: 'name',
    });

    const other = openTestDesk(sandbox.source);
    try {
      await other.logIn(buyer);
      await other.sees(tape);
      await eventually(async () => expect(await other.call('lists.all')).toHaveLength(2));
      expect(await linesOf(other, id)).toEqual([['Glove', '8.5', 5]]);
      await other.restart(unreachable(sandbox.source));
      await other.call('lists.add', { id: doomed.id, items: [item(tape, 1)] });
      await other.call('lists.add', { id, items: [item(tape, 7)] });
      await desk.call('lists.setQuantity', { id, ...item(glove, 6, '8.5') });
      await desk.call('lists.rename', { id, name: 'Stores' });
      await desk.call('lists.remove', doomed);
      await desk.allSent();

      await other.restart();
      for (const each of [desk, other]) {
        await eventually(async () =>
          expect(await linesOf(each, id)).toEqual([
            ['Glove', '8.5', 6],
            ['Tape', null, 7],
          ]),
        );
        expect(await each.call('lists.all')).toMatchObject([
          { name: 'Stores', total: 1300_00, updatedBy: buyer.name },
        ]);
      }
      await other.allSent();
      expect(await other.call('outbox.list')).toMatchObject([
        { state: 'refused', reason: 'The list has been deleted.' },
      ]);
    } finally {
      await other.close();
    }
    await desk.call('cart.add', await desk.call('reorder.compare', { source: 'list', id }));
    expect(await cart()).toEqual([
      ['Glove', '8.5', 6],
      ['Tape', null, 7],
    ]);
  });
});

it('shows what changed since an order, and adds the rest of it', async () => {
  const names = ['Same', 'Cheaper', 'Dearer', 'Sold out', 'Short', 'Withdrawn'];
  const products = await Promise.all(names.map((productName) => listed({ productName })));
  const [, cheaper, dearer, soldOut, short, withdrawn] = products as [
    ProductRecord,
    ...ProductRecord[],
  ];
  await desk.call('cart.add', { items: products.map((product) => item(product, 10)) });
  const checkoutId = await desk.checkOut();
  await desk.allSent();
  await sandbox.update(productUpdates(recordPath(withdrawn!), null));
  await Promise.all([
    change(cheaper!, { kPrice: 90 }),
    change(dearer!, { kPrice: 120 }),
    change(soldOut!, { inStock: 0 }),
    change(short!, { inStock: 4 }),
  ]);

  const [order] = await desk.call('orders.ofCheckout', { checkoutId });
  const comparison = await eventually(async () => {
    const now = await desk.call('reorder.compare', { source: 'order', id: order!.id });
    expect(now.changes.map(({ name, to, problem }) => [name, problem ?? to])).toEqual([
      ['Sold out', 'Product is out of stock.'],
      ['Short', 'Only 4 in stock; you asked for 10.'],
      ['Withdrawn', 'No longer listed.'],
      ['Dearer', 120_00],
      ['Cheaper', 90_00],
    ]);
    return now;
  });
  expect(comparison).toMatchObject({
    total: 3100_00,
    previousTotal: 3000_00,
  });
  expect(comparison.changes.flatMap(({ part }) => part ?? [])).toEqual([item(short!, 4)]);
  await desk.call('cart.add', comparison);
  expect(await cart()).toEqual(['Same', 'Cheaper', 'Dearer'].map((name) => [name, null, 10]));
});

it('marks price drops and returns to stock until they are seen', async () => {
  const [wished, saved] = [await listed({}), await listed({})];
  await desk.call('wishlist.set', { productKey: wished.productKey, wished: true });
  await desk.call('lists.create', { name: 'Marks', items: [item(saved, 1)] });
  await desk.allSent();
  await change(wished, { inStock: 0 });
  await change(saved, { kPrice: 110 });
  await change(wished, { inStock: 5, kPrice: 95 });
  const wishedMark = { [wished.productKey]: { droppedFrom: 100_00, backInStock: true } };
  expect(await desk.call('marks.get')).toEqual(wishedMark);

  await change(saved, { kPrice: 80 });
  await desk.restart();
  const savedMark = { [saved.productKey]: { droppedFrom: 100_00, backInStock: false } };
  expect(await desk.call('marks.get')).toEqual({ ...wishedMark, ...savedMark });
  await desk.call('marks.clear', { productKeys: [wished.productKey] });
  expect(await desk.call('marks.get')).toEqual(savedMark);
});
