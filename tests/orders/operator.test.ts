import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { formatDate, isoDate } from '../../src/domain/dates.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { SANDBOX_ACCOUNTS, SANDBOX_PASSWORD } from '../../src/domain/sandbox-accounts.ts';
import { balanceDue } from '../../src/domain/settlement.ts';
import {
  accept,
  cancel,
  closeShort,
  deliver,
  fetchOrder,
  markReady,
  recordPayment,
  ship,
} from '../../src/main/features/operator/index.ts';
import { Work } from '../../src/office/core/work.ts';
import { registerStoredOrder } from '../../src/office/orders/registers.ts';
import { changeProduct, listProduct, openTestDesk } from '../support/desk.ts';
import { poNumber } from '../support/numbers.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { operate, papers, placeOrder, PNG, stockOf, toDelivered } from './support.ts';

const sandbox = await startTestSandbox({ products: 60 });
const dataDir = mkdtempSync(join(tmpdir(), 'wholesale-operator-'));
const marketplaceFile = join(dataDir, 'address.json');
writeFileSync(marketplaceFile, JSON.stringify(sandbox.address));
afterAll(async () => {
  await sandbox.close();
  rmSync(dataDir, { recursive: true });
});

/** As a desk stored it before the office: unchecked, and with no stock taken. */
async function olderOrder(product: Parameters<typeof stockOf>[1], quantity: number) {
  const stock = await stockOf(sandbox, product);
  const order = await placeOrder(sandbox, [[product, quantity]]);
  await sandbox.update({
    [`${order.path}/stockTaken`]: null,
    [`Admin/ProductDetails/${recordPath(product)}/inStock`]: stock,
  });
  return order;
}

describe('accepting', () => {
  test('refuses a price, a tax or old nodes that are wrong in an older order', async () => {
    const product = await listProduct(sandbox, { kPrice: '1,299' as never });
    const tamper = async (
      updates: (order: Awaited<ReturnType<typeof placeOrder>>) => Record<string, unknown>,
    ) => {
      const order = await olderOrder(product, 1);
      await sandbox.update(updates(order));
      return operate(sandbox, order.orderId, accept({ asOrdered: true }));
    };
    await expect(
      tamper(({ path }) => ({ [`${path}/frozen/lines/L1/unitPrice`]: 100 })),
    ).rejects.toThrow('priced at ₹1.00, not at its listed 1,299');
    await expect(tamper(({ path }) => ({ [`${path}/frozen/lines/L1/cgst`]: 0 }))).rejects.toThrow(
      'GST of Test spanner is wrong',
    );
    await expect(
      tamper(({ path }) => ({ [`${path}/frozen/billTo/gstin`]: '29AABCR1718E1ZL' })),
    ).rejects.toThrow('place of supply');
    await expect(
      tamper(({ buyer, groupKey }) => ({
        [`User/${buyer.uid}/OnHold/${groupKey}/${product.productKey}/prdQuantity`]: 9,
      })),
    ).rejects.toThrow('holds other goods');
    expect(await stockOf(sandbox, product)).toBe(1000);
  });

  test('names a change in the catalogue, which the operator may overlook', async () => {
    const product = await listProduct(sandbox);
    const { orderId } = await placeOrder(sandbox, [[product, 2]]);
    await changeProduct(sandbox, product, { kPrice: 120 });
    await expect(operate(sandbox, orderId, accept())).rejects.toThrow('costs ₹120.00, not ₹100.00');
    expect(await operate(sandbox, orderId, accept({ asOrdered: true }))).toMatchObject({
      status: 'Pending',
      payable: 20000,
    });
  });

  test('never oversells, however many operators race', async () => {
    const product = await listProduct(sandbox, { inStock: '10' as never });
    const orders = [];
    while (orders.length < 5) orders.push(await olderOrder(product, 3));
    const outcomes = await Promise.all(
      [...orders, ...orders].map(({ orderId }) =>
        operate(sandbox, orderId, accept()).then(
          () => 'accepted',
          (error) => error.code,
        ),
      ),
    );
    expect(outcomes.filter((outcome) => outcome === 'accepted')).toHaveLength(3);
    expect(new Set(outcomes)).toEqual(new Set(['accepted', 'conflict', 'out-of-stock']));
    expect(await stockOf(sandbox, product)).toBe(1);
  });
});

test('the seller site’s lists follow the order, and the order follows them', async () => {
  const product = await listProduct(sandbox);
  const { buyer, orderId, groupKey } = await placeOrder(sandbox, [[product, 2]]);
  const groups = { [groupKey]: { [product.productKey]: { prdQuantity: 2 } } };
  const lists = async () => ({
    ...(await sandbox.read(`User/${buyer.uid}`)),
    Membership: undefined,
    GroupOrders: undefined,
    Mail: undefined,
  });

  await sandbox.update({
    [`User/${buyer.uid}/OnHold`]: null,
    [`User/${buyer.uid}/Pending`]: groups,
  });
  await expect(operate(sandbox, orderId, accept())).rejects.toThrow('is Pending');
  await operate(sandbox, orderId, markReady());
  expect(await lists()).toEqual({
    ReadyToShip: groups,
    TrackOrderDetails: { ReadyToShip: groups },
  });

  await operate(sandbox, orderId, cancel());
  expect(await lists()).toEqual({});
  expect(await stockOf(sandbox, product)).toBe(1000);
});

test('no step is taken out of turn, or twice', async () => {
  const { orderId } = await placeOrder(sandbox, [[await listProduct(sandbox), 2]], 'bank');
  const refuses = (duty: ReturnType<typeof accept>, message: string) =>
    expect(operate(sandbox, orderId, duty)).rejects.toThrow(message);
  await refuses(ship(papers()), 'is OnHold, so it cannot become Shipped');
  await refuses(deliver(), 'no shipment on its way');
  await operate(
    sandbox,
    orderId,
    accept(),
    markReady(),
    recordPayment({ amount: 5000, reference: 'UTR1' }),
  );
  await refuses(recordPayment({ reference: 'UTR1' }), 'recorded already');
  await refuses(
    ship({
      ...papers(),
      items: [
        { line: 0, quantity: 2 },
        { line: 0, quantity: 1 },
      ],
    }),
    'has 0 left to ship',
  );
  await refuses(ship({ ...papers(), items: [{ line: 1, quantity: 1 }] }), 'has no line 2');
  await operate(sandbox, orderId, ship({ ...papers('T1'), items: [{ line: 0, quantity: 1 }] }));
  await refuses(ship(papers('T1')), 'has a shipment T1 already');
  await refuses(cancel(), 'cannot become Cancelled');
});

test('a transfer and an invoice serve one company, also those from before the registers', async () => {
  const product = await listProduct(sandbox);
  const [one, other] = await Promise.all(
    [1, 2].map(() => placeOrder(sandbox, [[product, 1]], 'bank')),
  );
  const invoice = { ...papers(), invoiceNumber: 'Inv/26.1' };
  await operate(
    sandbox,
    one!.orderId,
    accept(),
    markReady(),
    ship(invoice),
    recordPayment({ reference: 'SMPLN52359123456' }),
  );
  await operate(sandbox, other!.orderId, accept(), markReady());
  const refuses = (duty: ReturnType<typeof accept>, message: string) =>
    expect(operate(sandbox, other!.orderId, duty)).rejects.toThrow(message);

  for (const invoiceDate of ['2019-06-01', '2099-06-01'])
    await refuses(ship({ ...papers(), invoiceDate }), 'must be dated between');
  for (let round = 0; round < 2; round++) {
    await refuses(recordPayment({ reference: 'smpl n523 5912 3456' }), 'another company');
    await refuses(ship({ ...invoice, invoiceNumber: 'INV/26.1' }), 'another company');
    await sandbox.set('Registers', null);
    const stored = (await fetchOrder(sandbox.operator().rest, one!.orderId)).order;
    const work = new Work({ get: sandbox.read, keys: async () => [] }, null);
    await registerStoredOrder(work, one!.companyId, stored);
    await sandbox.update(work.updates);
  }
  await expect(one!.buyer.rest.get('Registers')).rejects.toMatchObject({ code: 'forbidden' });
});

test('a delivery takes no cash beyond the limit', async () => {
  const product = await listProduct(sandbox, { kPrice: 1000, mrp: 1000 });
  const { orderId } = await placeOrder(sandbox, [[product, 100]]);
  await sandbox.set('Admin/Settings/cashLimit', 50_000);
  onTestFinished(() => sandbox.set('Admin/Settings/cashLimit', null));
  await expect(operate(sandbox, orderId, ...toDelivered())).rejects.toThrow('paid by NEFT/RTGS');
  const paid = recordPayment({ reference: 'SMPLR52359000001' });
  expect((await operate(sandbox, orderId, paid, deliver())).payments).toHaveLength(1);
});

test('closing an order short takes the rest off what is due, and earns points for what arrived', async () => {
  const { orderId, companyId } = await placeOrder(sandbox, [[await listProduct(sandbox), 10]]);
  await expect(operate(sandbox, orderId, closeShort('Early'))).rejects.toThrow('is OnHold');
  const part = ship({ ...papers(), items: [{ line: 0, quantity: 7 }] });
  const order = await operate(
    sandbox,
    orderId,
    accept(),
    markReady(),
    part,
    deliver(),
    closeShort('Discontinued'),
  );
  expect(order).toMatchObject({
    status: 'Delivered',
    payments: [{ amount: 70000 }],
    refunds: [{ amount: 0, items: [{ line: 0, quantity: 3 }], undelivered: true }],
  });
  expect([balanceDue(order), await sandbox.read(`Company/${companyId}/Points/balance`)]).toEqual([
    0, 7,
  ]);
  await expect(operate(sandbox, orderId, ship(papers()))).rejects.toThrow('is Delivered');
});

describe('wholesale operator', () => {
  async function operator(...args: string[]) {
    let output = '';
    const write = vi
      .spyOn(process.stdout, 'write')
      .mockImplementation((text) => Boolean((output += String(text))));
    try {
      await createProgram().parseAsync(
        ['--data-dir', dataDir, '--marketplace', marketplaceFile, 'operator', ...args],
        { from: 'user' },
      );
    } finally {
      write.mockRestore();
    }
    return output;
  }
  const json = async (...args: string[]) => JSON.parse(await operator(...args, '--json'));

  function logIn(email: string, password: string) {
    vi.spyOn(process, 'stdin', 'get').mockReturnValueOnce(
      Readable.from(`${password}\r\n`) as never,
    );
    return operator('login', email);
  }

  test('takes an order through part shipments and payments', async () => {
    const lines = await Promise.all([listProduct(sandbox), listProduct(sandbox, { kPrice: 49.5 })]);
    const { orderId } = await placeOrder(
      sandbox,
      [
        [lines[0], 10],
        [lines[1], 4],
      ],
      'bank',
    );
    const po = `po-${orderId.toLowerCase()}`;
    const now = Date.now();
    const dispatch = [
      '--carrier',
      'Test Carrier',
      '--invoice',
      'INV/7',
      '--invoice-date',
      formatDate(now),
    ];

    expect(await json('orders', 'list', '--status', 'OnHold', '--limit', '1')).toMatchObject([
      { id: orderId, due: 119800 },
    ]);
    expect(await operator('orders', 'accept', po)).toBe(
      `${poNumber(1)} is Pending; ₹1,198.00 is due.\n`,
    );
    const day = now + 60 * 86_400_000;
    expect(
      await operator('orders', 'promise', po, '--line', '1', '--date', formatDate(day)),
    ).toContain('is next due on');
    expect((await json('orders', 'show', po)).openLines[0].promised).toBe(isoDate(day));
    await operator('orders', 'ready', po);
    await operator('orders', 'ship', po, ...dispatch, '--tracking', 'A', '--line', '1=6');
    expect(await operator('orders', 'show', po)).toMatch(/Test spanner +10 +4 +₹1,000\.00/);
    await operator('orders', 'ship', po, ...dispatch, '--tracking', 'B');
    expect(await json('orders', 'deliver', po, '--shipment', '2')).toMatchObject({
      status: 'Shipped',
      shipments: [
        { items: [{ line: 0, quantity: 6 }], invoiceDate: isoDate(now), deliveredAt: null },
        {
          items: [
            { line: 0, quantity: 4 },
            { line: 1, quantity: 4 },
          ],
          deliveredAt: expect.any(Number),
        },
      ],
    });
    expect(await operator('orders', 'pay', po, '--amount', '₹1,200')).toContain(
      '₹2.00 is owed to the buyer',
    );
    await operator('orders', 'refund', po);
    expect(await json('orders', 'deliver', po)).toMatchObject({
      status: 'Delivered',
      due: 0,
      pointsEarned: 11,
      refunds: [{ amount: 200 }],
    });
    await expect(operator('orders', 'show', 'PO-nothing.here')).rejects.toThrow(
      'There is no order',
    );
  });

  test('cancels an order before dispatch, and closes one that never arrived', async () => {
    const product = await listProduct(sandbox);
    const early = (await placeOrder(sandbox, [[product, 2]])).orderId;
    await operator('orders', 'accept', early);
    expect(await json('orders', 'cancel', early)).toMatchObject({ status: 'Cancelled' });
    expect(await stockOf(sandbox, product)).toBe(1000);

    const lost = (await placeOrder(sandbox, [[product, 3]], 'bank')).orderId;
    await operate(sandbox, lost, recordPayment({}), accept(), markReady(), ship(papers('L')));
    await expect(operator('orders', 'cancel', lost)).rejects.toThrow();
    expect(await json('orders', 'close', lost, '--reason', 'Lost on the way')).toMatchObject({
      due: 0,
      refunds: [{ amount: 30000 }],
    });
  });

  test('decides a return and a claim by their tracking IDs', async () => {
    const desk = openTestDesk(sandbox.source);
    onTestFinished(() => desk.close());
    await desk.register();
    const product = await listProduct(sandbox);
    await desk.sees(product);
    await desk.add(product, 5);
    const orderId = `${await desk.checkOut({ usePoints: false })}-1`;
    await desk.allSent();
    await operate(sandbox, orderId, ...toDelivered());
    await expect
      .poll(() => desk.call('orders.get', { id: orderId }), { timeout: 20_000 })
      .toMatchObject({ status: 'Delivered' });

    const photo = { name: 'box.png', mediaType: '', base64: PNG };
    const evidence = [await desk.call('evidence.upload', photo)];
    const goods = { orderId, shipmentId: 'N0001', line: 0, refundTo: 'works@bank', evidence };
    const damaged = { ...goods, reason: 'damaged' } as const;
    const returned = (await desk.call('orders.return', { ...damaged, quantity: 2 })).id;
    const claimed = (await desk.call('orders.claim', { ...damaged, quantity: 1 })).id;
    await desk.allSent();
    expect((await json('queue', '--kind', 'request')).map(({ id }) => id)).toEqual([
      returned,
      claimed,
    ]);

    const { evidence: links } = await json('returns', 'show', returned);
    expect(Buffer.from(await (await fetch(links[0].url)).arrayBuffer()).toString('base64')).toBe(
      PNG,
    );
    await expect(operator('returns', 'refund', returned)).rejects.toThrow('cannot follow');
    for (const verb of ['approve', 'pickup', 'inspection-passed'])
      await operator('returns', verb, returned);
    expect(await operator('returns', 'refund', returned)).toMatch(/Refund +₹200\.00/);

    for (const verb of ['verify', 'confirm']) await operator('claims', verb, claimed);
    expect(await json('claims', 'refund', claimed)).toMatchObject({ refund: { amount: 10000 } });
    expect(await json('queue')).not.toContainEqual(expect.objectContaining({ orderId }));
  });

  test('approves products and sets price and stock, telling the change feed', async () => {
    const product = await listProduct(sandbox, { productId: 'NEW/1.5', productAuth: false });
    const path = recordPath(product);
    await sandbox.set(`Admin/CatalogueFeed/${product.productKey}`, null);
    expect(await json('products', 'pending')).toContainEqual(expect.objectContaining({ path }));

    await operator('products', 'approve', 'new/1.5');
    await operator('products', 'set', path, '--price', '110.10', '--stock', '0');
    await expect(operator('products', 'set', path, '--price', '126')).rejects.toThrow(
      'above the MRP',
    );
    expect(await sandbox.read(`Admin/ProductDetails/${path}`)).toMatchObject({
      productAuth: true,
      kPrice: 110.1,
      inStock: 0,
    });
    expect(await sandbox.read(`Admin/CatalogueFeed/${product.productKey}`)).toMatchObject({
      path,
      deleted: false,
    });

    await listProduct(sandbox, { productId: 'NEW/1.5' });
    await expect(operator('products', 'withdraw', 'NEW/1.5')).rejects.toThrow('names 2 products');
    await operator('products', 'approve', '--all');
    expect(await json('products', 'pending')).toEqual([]);
  });

  test('logs in only an operator, and remembers them until they log out', async () => {
    const { demo } = SANDBOX_ACCOUNTS;
    await expect(logIn(demo.email, 'a wrong password')).rejects.toThrow(/password/);
    await expect(logIn(demo.email, SANDBOX_PASSWORD)).rejects.toThrow(
      `set Admin/Operators/${demo.uid} to true`,
    );

    await sandbox.set('Admin/Operators', { [demo.uid]: true });
    await logIn(demo.email, SANDBOX_PASSWORD);
    expect(await json('queue', '--kind', 'request')).toEqual([]);
    await operator('logout');
    await expect(operator('queue')).rejects.toThrow('operator@example.com is not an operator');
  });
});
