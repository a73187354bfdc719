import { afterAll, expect, it } from 'vitest';
import { replacedBy } from '../../src/domain/basket/replaced.ts';
import { DAY } from '../../src/domain/dates.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { againstLastPaid, ordersBehind } from '../../src/main/features/spend/spend-queries.ts';
import { product } from '../domain/support.ts';
import { changeProduct, eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { APRIL, EVER, orderOf, refund, shipment } from './orders.ts';
import { reportOf, tablesOf } from './tables.ts';

const sandbox = await startTestSandbox({ products: 0 });
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

const at100 = { price: 100_00, kPrice: 100, breaks: [{ quantity: 10, price: 90_00 }] };

it.each([
  [120_00, 160_00],
  [95_00, 0],
  [85_00, -40_00],
])('shares a saving on an offer of %i between break and basket, net of a return', (price, sum) => {
  const order = orderOf([[at100, 10]], {
    shipments: [shipment(1, [0, 10])],
    refunds: [refund(5, [0, 2])],
  });
  order.lines[0].replaced = [{ path: 'A/B/C/other', price, quantity: 10 }];
  expect(reportOf([order]).totals).toMatchObject({ savedByBreak: 80_00, savedByBasket: sum });
});

it("counts a contract, and a quote's listed goods less their share of its freight", () => {
  const contracts = [{ contractId: 'c', price: 80_00, left: null, until: '2099-01-01' }];
  const agreed = orderOf([[{ ...at100, contracts }, 10]]);
  const quoted = orderOf([90_00, 270_00, 4_00].map((price) => [{ key: `k${price}`, price }, 10]));
  for (const [at, kind] of [undefined, 'unlisted', 'freight'].entries())
    Object.assign(quoted.lines[at], { kind, kPrice: 100, priceSource: { kind: 'quote', id: 'q' } });
  expect(reportOf([agreed, quoted]).totals).toMatchObject({
    ...{ savedByBreak: 0, savedByContract: 200_00, savedByQuote: 90_00 },
  });
});

it('holds each price against the last one, in whichever sequence orders come and go', () => {
  const bought = (day, key, price, fields = {}) =>
    orderOf([[{ key, price, brand: 'Acme', mrp: 200_00 }, 10]], {
      placedAt: APRIL + day * DAY,
      ...fields,
    });
  const returned = { shipments: [shipment(3, [0, 10])], refunds: [refund(5, [0, 4])] };
  const orders = [
    bought(0, 'a', 100_00),
    bought(1, 'a', 50_00, { status: 'Cancelled' }),
    bought(2, 'rival', 90_00, returned),
    bought(9, 'a', 92_00),
  ];
  expect(againstLastPaid(tablesOf(orders.toReversed()), EVER)).toBe(60_00 - 20_00);
  const tables = tablesOf(orders);
  const behind = ordersBehind(tables, EVER, { measure: 'againstLastPaid', group: null }, 1);
  expect(behind.orders.map(({ amount }) => amount)).toEqual([-20_00, 60_00]);
  expect(againstLastPaid(tables, { ...EVER, from: '2025-04-05' })).toBe(-40_00 - 20_00);
  tables.tables().connection.exec('DELETE FROM records WHERE id = 2');
  expect(againstLastPaid(tables, EVER)).toBe(80_00);
});

it('remembers the first choice, so that changing back saves nothing', () => {
  const [a, b] = ['a', 'b'].map((key) => product({ key, goods: 'same', stock: 50 }));
  const [replaced] = replacedBy({ product: a, quantity: 5 }, [{ product: b, quantity: 5 }]);
  expect(replaced).toMatchObject([{ price: a.price, quantity: 5 }]);
  const line = { product: b, quantity: 5, replaced };
  expect(replacedBy(line, [{ product: a, quantity: 5 }])).toEqual([[]]);
  expect(replacedBy(line, [{ product: { ...a, key: 'c', goods: 'x' }, quantity: 5 }])).toEqual([
    [],
  ]);
});

it('carries a replaced offer to the order, at no more than the office finds it to cost', async () => {
  const goods = { productName: 'Acme vice', brand: 'Acme', mrp: 200 };
  const dear = await listProduct(sandbox, { ...goods, kPrice: 130 });
  const cheap = await listProduct(sandbox, { ...goods, kPrice: 100, gstNo: GSTIN.karnataka });
  await desk.register();
  for (const each of [dear, cheap]) await desk.sees(each);
  await desk.add(dear, 10);
  const from = { productKey: dear.productKey, size: null, quantity: 10 };
  const to = [{ productKey: cheap.productKey, quantity: 10, price: 100_00 }];
  await desk.call('basket.swap', { swaps: [{ from, to }] });
  await desk.allSent();
  await changeProduct(sandbox, dear, { kPrice: 120 });
  const [{ id }] = await desk.call('orders.ofCheckout', { checkoutId: await desk.checkOut() });
  const scope = { from: '2000-01-01', to: '2099-12-31' };
  await eventually(async () =>
    expect(
      await desk.call('spend.orders', { scope, measure: 'savedByBasket', group: null }),
    ).toMatchObject({ amount: 200_00, orders: [{ id }] }),
  );
  expect(JSON.stringify(await sandbox.read('Seller'))).not.toContain(recordPath(dear));
});
