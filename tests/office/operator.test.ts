import { afterAll, expect, test } from 'vitest';
import { HOUR } from '../../src/domain/dates.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import {
  accept,
  cancel,
  closeShort,
  deliver,
  markReady,
  recordPayment,
  ship,
} from '../../src/main/features/operator/index.ts';
import { dayTallyPath } from '../../src/marketplace/office-records.ts';
import { operate, papers, placeOrder, stockOf } from '../orders/support.ts';
import { listProduct } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const { office } = sandbox.operator();

test('only an operator is served, not even the order’s own admin', async () => {
  const { buyer, orderId } = await placeOrder(sandbox, [[await listProduct(sandbox), 1]]);
  const names =
    'accept ready ship deliver cancel close pay confirmCash refund decideCase setApproval setOffer import';
  for (const name of names.split(' '))
    for (const sender of [buyer, sandbox.user()])
      await expect(
        sender.office.run(`operator.${name}` as 'operator.accept', { order: orderId }),
      ).rejects.toMatchObject({ code: 'forbidden' });
});

test('a payment that is sent twice is recorded once, and a negative one never', async () => {
  const { orderId: order, path } = await placeOrder(
    sandbox,
    [[await listProduct(sandbox), 1]],
    'bank',
  );
  const id = pushKey();
  await Promise.all([1, 2].map(() => office.run('operator.pay', { order, amount: 100 }, id)));
  await expect(office.run('operator.pay', { order, amount: -1 })).rejects.toMatchObject({
    code: 'invalid',
  });
  expect(Object.keys(await sandbox.read(`${path}/payments`))).toHaveLength(1);
});

test('cancelling and closing short give back to the tallies, and stock moves once', async () => {
  const product = await listProduct(sandbox);
  const part = ship({ ...papers(), items: [{ line: 0, quantity: 7 }] });
  for (const [steps, taken, stock] of [
    [[accept(), cancel()], 0, 1000],
    [[accept(), markReady(), part, deliver(), closeShort('Discontinued')], 70_000, 990],
  ] as const) {
    const { orderId, companyId, buyer } = await placeOrder(sandbox, [[product, 10]]);
    const { placedAt } = await operate(sandbox, orderId, ...steps);
    await expect(operate(sandbox, orderId, cancel())).rejects.toThrow('cannot become');
    expect(await sandbox.read(dayTallyPath(companyId, buyer.uid, placedAt))).toBe(taken);
    expect(await stockOf(sandbox, product)).toBe(stock);
  }
});

test('nothing is written where no product is', async () => {
  const path = recordPath(await listProduct(sandbox));
  for (const product of [`${path}x`, path.split('/')[0]!]) {
    await expect(office.run('operator.setOffer', { product, stock: 1 })).rejects.toThrow(
      'no product',
    );
    await expect(
      office.run('operator.setApproval', { products: [product], approved: true }),
    ).rejects.toThrow('no product');
  }
});

test('only a transfer that nobody has heard of lapses, once its time is up', async () => {
  const product = await listProduct(sandbox);
  const aged = async (method: 'bank' | 'cod', hours: number, more: object = {}) => {
    const order = await placeOrder(sandbox, [[product, 1]], method);
    await sandbox.update({
      [`OrderIndex/${order.orderId}/at`]: Date.now() - hours * HOUR,
      ...Object.fromEntries(
        Object.entries(more).map(([key, value]) => [`${order.path}/${key}`, value]),
      ),
    });
    return order;
  };
  const orders = [
    await aged('bank', 73),
    await aged('bank', 71),
    await aged('cod', 73),
    await aged('bank', 73, { paymentReference: 'SMPLN52359123456' }),
    await aged('bank', 73, { stockTaken: null }),
    await aged('bank', 73),
  ];
  await operate(sandbox, orders[5]!.orderId, recordPayment({ amount: 100 }));
  const cancelled = () =>
    Promise.all(
      orders.map(async ({ path }) => (await sandbox.read(`${path}/status`)) === 'Cancelled'),
    );

  await sandbox.runJobs();
  expect(await cancelled()).toEqual([true, false, false, false, false, false]);
  await sandbox.set('Admin/Settings/paymentLapseHours', 70);
  await sandbox.runJobs();
  expect(await cancelled()).toEqual([true, true, false, false, false, false]);
  expect(await stockOf(sandbox, product)).toBe(996);
});
