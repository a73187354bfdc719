import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { differencesOf, revise } from '../../src/domain/amendments/revise.ts';
import { checkCuts, describeCut, withCuts } from '../../src/domain/approval-cuts.ts';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { costTogether, nearbyBreak } from '../../src/domain/price-ladder.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { reviseItems } from '../../src/domain/revision.ts';
import { propose } from '../../src/main/features/basket/propose.ts';
import { accept, answerAmendment } from '../../src/main/features/operator/index.ts';
import { fetchOrder } from '../../src/marketplace/find-orders.ts';
import { holds, product } from '../domain/support.ts';
import { changeProduct, eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { newSeller } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { operate } from './support.ts';

const breaks = [
  { quantity: 10, price: 95_00 },
  { quantity: 100, price: 90_00 },
];
const shirt = product({ sizes: ['M', 'L'], stock: 500, breaks });
const [priced] = priceItems(
  [
    { product: shirt, size: 'M', quantity: 60 },
    { product: shirt, size: 'L', quantity: 40 },
  ],
  '27',
).orders;
const terms = { billTo: { name: 'Test Works', gstin: null, address: null }, placeOfSupply: '27' };
const order = { ...priced!, ...terms, shipTo: null };
const large = (quantity: number) => ({
  lines: [{ line: 1, quantity, requiredBy: null }],
  shipTo: null,
});

test('an amendment is priced on the ladder, in every size, and what a seller declines is not', () => {
  const lowered = revise(order, large(20));
  expect(lowered.totals.total).toBe(80 * 95_00);
  expect(differencesOf(order, lowered)[0]).toContain('price ₹90.00 → ₹95.00');
  expect(revise(lowered, large(40)).totals).toEqual(order.totals);
  const declined = revise(order, { ...large(20), bySeller: true });
  expect(declined.totals.total).toBe(80 * 90_00);
  expect(revise(declined, large(30)).totals.total).toBe(90 * 90_00);
});

test("an approver's cut loses the break, and is refused where that costs more", () => {
  const request = { orders: [priced!], terms };
  const cut = (quantity: number) =>
    checkCuts(request, [{ path: order.lines[1]!.path, size: 'L', quantity }], () => [shirt]);
  expect(withCuts(request, cut(0))[0]!.totals.total).toBe(60 * 95_00);
  expect(describeCut(cut(20)[0]!)).toContain('each costs ₹95.00 instead of ₹90.00');
  expect(() => cut(39)).toThrow('₹405.00 more in all');
});

test('a break that is lost while an order waits is a change', () => {
  const changes = (now: object) => reviseItems([order], () => [{ ...shirt, ...now }]).changes;
  expect(changes({ price: 110_00 })).toEqual([]);
  expect(changes({ breaks: [] })[0]).toContain('was ₹90.00 and is now ₹100.00');
  expect(changes({ stock: 99 })[1]).toContain('is now ₹95.00');
});

test('so is a contract that ends, or no longer covers the quantity', () => {
  const priceSource = { kind: 'contract', id: 'c' } as const;
  const lines = order.lines.map((line) => ({ ...line, unitPrice: 80_00, priceSource }));
  function changes(...lefts: number[]) {
    const contracts = lefts.map((left) => ({
      contractId: 'c',
      price: 80_00,
      left,
      until: '2099-12-31',
    }));
    return reviseItems([{ ...order, lines }], () => [{ ...shirt, contracts }]).changes;
  }
  expect(changes(100)).toEqual([]);
  expect(changes(99)).toEqual(changes());
  expect(changes()[0]).toContain('was ₹80.00 and is now ₹90.00. Your contract price has ended');
});

test('a break is named when it is near and in stock', () => {
  expect(nearbyBreak(shirt, 98)).toEqual({ more: 2, price: 90_00, extra: -310_00 });
  expect([nearbyBreak(shirt, 20), nearbyBreak({ ...shirt, stock: 99 }, 98)]).toEqual([null, null]);
});

test('the best basket is the cheapest of all, with breaks and contracts', async () => {
  const count = fc.integer({ min: 1, max: 60 });
  const price = fc.integer({ min: 50, max: 100 });
  const offer = fc.tuple(price, count, price, count, price);
  await holds(
    fc.property(fc.tuple(offer, offer, offer), fc.tuple(count, count), (drawn, quantities) => {
      const offers = drawn.map(([price, quantity, from, left, agreed], at) =>
        product({
          ...{ key: `offer-${at}`, goods: 'same', stock: 500, price },
          breaks: [{ quantity: quantity + 1, price: from }],
          contracts: [{ contractId: 'c', price: agreed, left, until: '2099-01-01' }],
        }),
      );
      const lines = quantities.map((quantity, row) => ({
        ...{ product: offers[0]!, size: null, quantity, row },
      }));
      const costs = offers.flatMap((a) =>
        offers.map((b) =>
          costTogether(lines.map((line, at) => ({ ...line, product: at ? a : b }))),
        ),
      );
      const { proposals } = propose(lines, { offers: new Map([['offer-0', offers]]) });
      expect(proposals.cheapest.total).toBe(Math.min(...costs));
    }),
  );
});

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

test('the desk and the office agree to the paisa, and the order is accepted', async () => {
  const fields = { gstNo: GSTIN.karnataka, size: 'M,L', inStock: 9000, mrp: 200 };
  const listed = await listProduct(sandbox, {
    ...fields,
    kPrice: 99.99,
    priceBreaks: '10: 95.55; 40: 88.01',
  });
  const { productKey } = listed;
  const { owner } = await newSeller(sandbox, GSTIN.karnataka);
  await desk.register();
  await desk.sees(listed);
  const set = (size: string, quantity: number) =>
    desk.call('cart.setQuantity', { productKey, size, quantity });
  const repriced = async () => (await desk.call('cart.totals')).repricedCount;
  async function buy(medium: number, large: number) {
    await set('M', 50);
    await set('L', large);
    await set('M', medium);
    expect(await repriced()).toBe(0);
    const { total } = await desk.call('cart.get');
    const id = `${await desk.checkOut()}-1`;
    await desk.allSent();
    const { order } = await fetchOrder(sandbox.operator().rest, id);
    expect(order.totals.total).toBe(total);
    return order;
  }

  const first = await buy(6, 4);
  await operate(sandbox, first.id, accept());
  await eventually(async () => {
    const asked = { orderId: first.id, basedOn: 0, siteId: null, reason: '' };
    await desk.call('orders.amend', { ...asked, lines: large(1).lines });
  });
  await desk.allSent();
  const yes = answerAmendment({ revision: 1, answer: 'accept', asOrdered: false });
  expect((await operate(sandbox, first.id, yes)).totals.total).toBe(7 * 99_99);

  const id = pushKey();
  let left = 45;
  await owner.office.run('contracts.offer', {
    ...{ id, to: { kind: 'order', id: first.id }, name: 'Shirts' },
    ...{ from: isoDate(Date.now() - DAY), until: isoDate(Date.now() + 90 * DAY) },
    lines: [
      {
        key: productKey,
        levels: recordPath(listed).split('/').slice(0, -1),
        price: 91_37,
        quantity: left,
      },
    ],
  });
  await eventually(() => desk.call('contracts.answer', { id, move: 'accept' }));
  await desk.allSent();
  const seen = new Set<string | undefined>();
  const count = fc.integer({ min: 1, max: 30 });
  await fc.assert(
    fc.asyncProperty(count, count, async (medium, large) => {
      await eventually(async () => {
        const { contracts } = (await desk.call('catalogue.product', { key: productKey }))!.product;
        expect(contracts?.[0]?.left ?? 0).toBe(left);
      });
      const inAll = medium + large;
      const ladder = inAll >= 40 ? 88_01 : inAll >= 10 ? 95_55 : 99_99;
      const each = Math.min(ladder, inAll <= left ? 91_37 : Infinity);
      const order = await buy(medium, large);
      expect(order.totals.total).toBe(each * inAll);
      if (each === 91_37) left -= inAll;
      seen.add(order.lines[0]!.priceSource?.kind);
      await operate(sandbox, order.id, accept());
    }),
    { seed: 20, numRuns: 8, endOnFailure: true },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['break', 'contract']));

  await set('M', 50);
  await changeProduct(sandbox, listed, { priceBreaks: '10: 95.55; 60: 88.01' });
  await eventually(async () => expect(await repriced()).toBe(1));
});
