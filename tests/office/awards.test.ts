import { afterAll, expect, test } from 'vitest';
import { purchaseOf } from '../../src/domain/chains.ts';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { dueDay } from '../../src/domain/delivery-dates.ts';
import { dispatchBy } from '../../src/domain/dispatch.ts';
import { newCheckoutId, pushKey } from '../../src/domain/ids.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { balanceDue, refundedValue, valueToRefund } from '../../src/domain/settlement.ts';
import { standingTotals } from '../../src/domain/spend/standing.ts';
import { checkedChanges } from '../../src/domain/amendments/terms.ts';
import { readApproval } from '../../src/marketplace/approval-record.ts';
import { seenOf } from '../../src/marketplace/checkout-record.ts';
import { readOrder } from '../../src/marketplace/order-record.ts';
import { storedQuote } from '../../src/marketplace/quote-record.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { papers, stockOf } from '../orders/support.ts';
import { GSTIN, listProduct, SITE } from '../support/desk.ts';
import { newCompany, newSeller } from '../support/rules.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const near = await newSeller(sandbox, GSTIN.maharashtra);
const far = await newSeller(sandbox, GSTIN.karnataka);
const { id: siteId, gstin: _gstin, ...site } = SITE;
const COD = { method: 'cod', upiId: null, card: null };
const day = (days: number) => isoDate(Date.now() + days * DAY);
const billTo = { name: 'Test Works', gstin: GSTIN.maharashtra, address: null };
const delivery = (id: string) => ({
  shipTo: { ...site, siteId: id, name: id },
  billTo,
  placeOfSupply: '27',
});

// 233.31 + 21.00 + 21.00 and 118.00; 30.03 + 1.50 and 59.00; 180.00 + 32.40 and 59.00.
const TOTALS = [393_31, 90_53, 271_40];
const TOTAL = 755_24;

async function setUp() {
  const spanner = await listProduct(sandbox);
  const { product } = readProduct(recordPath(spanner), spanner)!;
  const other = { id: GSTIN.karnataka, name: 'Far', gstin: GSTIN.karnataka, state: '29' };
  const { id: companyId, path, admin, member } = await newCompany(sandbox);
  const buyer = await member('buyer');
  const id = pushKey();
  const listed = { productKey: product.key, path: recordPath(spanner), text: 'Spanner' };
  const line = (quantity: number, more: object) => ({
    ...{ productKey: null, path: null, text: 'Gasket', size: null, unit: 'piece', quantity },
    ...more,
  });
  const offer = (roundId: string, freight: number, prices: number[][]) => ({
    ...{ id: roundId, by: 'seller' as const, name: 'S', at: 1, note: null, holdsUntil: day(5) },
    ...{ freight, freightGstRate: 18 },
    lines: prices.map(([at, price, gstRate]) => ({
      ...{ line: at!, price: price!, gstRate: gstRate!, hsn: null, leadDays: 3 },
      ...{ alternative: null, regret: false },
    })),
  });
  const rounds = [
    [offer('old', 0, [[0, 40_00, 18]]), offer('a', 100_00, [[0, 33_33, 18]])],
    [
      offer('b', 50_00, [
        [0, 90_00, 18],
        [1, 10_01, 5],
        [2, 90_00, 18],
      ]),
    ],
  ];
  const quote = `${path}/Quotes/${id}`;
  await sandbox.update({
    [`${path}/Sites/${siteId}`]: site,
    [quote]: storedQuote({
      ...{ id, companyId, companyName: 'Test Works', number: 'RFQ/1', askedAt: 1, outcome: null },
      ...{ ...delivery(siteId), otherSites: [delivery('depot')], costCentre: null, note: null },
      ...{ requiredBy: day(20), answerBy: day(3), attachments: [] },
      buyer: { uid: buyer.uid, name: 'buyer', email: null, phone: null },
      lines: [line(7, listed), line(3, {}), line(2, { ...listed, siteId: 'depot' })],
      invited: [
        { seller: product.seller, accountId: near.id, invitedAt: 1, rounds: rounds[0]! },
        { seller: other, accountId: far.id, invitedAt: 1, rounds: rounds[1]! },
      ],
    }),
  });
  const lines = [
    { line: 0, sellerId: product.seller.id, roundId: 'a' },
    ...[1, 2].map((at) => ({ line: at, sellerId: other.id, roundId: 'b' })),
  ];
  async function send(user: TestUser, name: string, input: object) {
    const outcome = await user.office.send({ id: pushKey(), name, input: { companyId, ...input } });
    if (outcome.status === 'changed') return outcome.reason;
    return outcome.status === 'refused' ? outcome.error.message : outcome.status;
  }
  const checkoutId = newCheckoutId(Date.now());
  const input = { id, checkoutId, award: { lines }, payment: COD, asContract: false, total: TOTAL };
  return {
    ...{ companyId, path, quote, admin, buyer, member, send, spanner, product, lines, checkoutId },
    award: (more = {}, user = buyer) => send(user, 'quotes.award', { ...input, ...more }),
    order: async (n: number, of = checkoutId) =>
      readOrder(`${of}-${n}`, await sandbox.read(`${path}/Orders/${of}-${n}`))!.order,
  };
}

test('an award is ordered once, at the quoted amounts, and its orders are fulfilled', async () => {
  const { award, order, send, member, lines, path, spanner, checkoutId, admin } = await setUp();
  expect(await award({}, sandbox.user())).toMatch(/no longer a member/);
  expect(await award({}, await member('finance'))).toMatch(/cannot order/);
  expect(await award({ total: TOTAL - 1 })).toMatch(/amount has changed/);
  expect(await award({ award: { lines: [{ ...lines[0], roundId: 'old' }] } })).toMatch(/new offer/);
  expect(await award({ award: { lines: [{ ...lines[1], line: 0 }] } })).toMatch(/Say why/);
  expect(await award({ asContract: true })).toBe('done');
  expect(await award()).toBe('done');
  expect(await award({ checkoutId: newCheckoutId(Date.now()) }, admin)).toMatch(/not open/);

  const orders = [await order(1), await order(2), await order(3)];
  expect(orders.map(({ totals }) => totals.total)).toEqual(TOTALS);
  expect(orders.map(({ shipTo }) => shipTo!.siteId)).toEqual([siteId, siteId, 'depot']);
  expect(orders[2]!.lines.map(({ kind }) => kind)).toEqual(['unlisted', 'freight']);
  expect(await stockOf(sandbox, spanner)).toBe(993);
  expect(Object.values((await sandbox.read(`${path}/Contracts`)) as object)).toMatchObject([
    { state: 'accepted', until: day(5), lineCount: 1 },
  ]);
  const raised = { lines: [{ line: 0, quantity: 8, requiredBy: null }], shipTo: null };
  expect(() => checkedChanges(orders[0]!, raised, Date.now())).toThrow(/only its date/);

  const step = async (user: TestUser, name: string, n: number, more = {}) =>
    expect(await send(user, `operator.${name}`, { order: `${checkoutId}-${n}`, ...more })).toBe(
      'done',
    );
  await step(near.owner, 'accept', 1);
  await step(near.owner, 'ship', 1, { ...papers(), items: [{ line: 0, quantity: 4 }] });
  await step(near.owner, 'deliver', 1);
  await step(near.owner, 'close', 1, { reason: 'No more' });
  // Four sevenths of 275.31, and the freight.
  const closed = await order(1);
  expect([closed.payments[0]!.amount, standingTotals(closed).total, balanceDue(closed)]).toEqual([
    275_32, 275_32, 0,
  ]);

  await step(far.owner, 'decline', 2, { supply: [{ line: 0, quantity: 2 }], reason: 'Short' });
  const lowered = await order(2);
  expect(lowered.lines[0]).toMatchObject({ taxable: 20_02, igst: 1_00, total: 21_02 });
  await step(far.owner, 'decline', 3, { supply: [{ line: 0, quantity: 0 }], reason: 'None' });
  expect((await order(3)).status).toBe('Cancelled');
  expect(await stockOf(sandbox, spanner)).toBe(993);

  // No average price makes 100.00 of three.
  const uneven = { ...lowered, lines: [{ ...orders[1]!.lines[0]!, total: 100_00 }] };
  const items = [{ line: 0, quantity: 1 }];
  const parts = [1, 2, 3].map(() => {
    const value = valueToRefund(uneven, items);
    uneven.refunds = [...uneven.refunds, { ...closed.refunds[0]!, items }];
    return value;
  });
  expect([...parts, refundedValue(uneven)]).toEqual([33_33, 33_34, 33_33, 100_00]);
});

test('goods outside the catalogue are due on the quoted day, and can be returned', async () => {
  const { award, order, send, buyer, checkoutId } = await setUp();
  await award();
  const [placed, orderId] = [await order(2), `${checkoutId}-2`];
  const after = (days: number) => isoDate(placed.placedAt + days * DAY);
  expect([dueDay(placed), dispatchBy(placed)]).toEqual([after(3), after(1)]);
  expect(placed.lines.map(({ returnable }) => returnable)).toEqual([true, false]);

  const operator = sandbox.operator();
  const step = async (name: string, more = {}) =>
    expect(await send(operator, `operator.${name}`, { order: orderId, ...more })).toBe('done');
  await step('accept');
  await step('ship', papers());
  await step('deliver');
  const shipmentId = (await order(2)).shipments[0]!.id;
  for (const [id, end] of Object.entries({
    'RT-AAAAAAAA': 'Refunded',
    'RT-BBBBBBBB': 'Replaced',
  })) {
    const opened = await send(buyer, 'orders.openCase', {
      ...{ orderId, id, kind: 'return', reason: 'not-needed', evidence: [], comment: null },
      ...{ goods: { shipmentId, line: 0, quantity: 1 }, refundTo: 'buyer@bank' },
      wantsReplacement: end === 'Replaced',
    });
    expect(opened).toBe('done');
    for (const state of ['Approved', 'PickedUp', 'Inspected', end])
      await step('decideCase', { id, state });
  }
  // A third of 31.53.
  expect(refundedValue(await order(2))).toBe(10_51);
});

test('an award goes through the chains, and can be made again until it is ordered', async () => {
  const { award, order, send, admin, buyer, path, quote, checkoutId } = await setUp();
  await sandbox.set(`${path}/Sites/depot`, site);
  const chain = { name: 'Depot', siteIds: ['depot'], steps: [[]] };
  expect(await send(admin, 'chains.set', { id: 'one', chain })).toBe('done');
  const decide = (id: string, outcome: string) =>
    send(admin, 'approvals.decide', { checkoutId: id, outcome, comment: 'So' });
  const state = () => sandbox.read(`${quote}/outcome/state`);
  expect([await award(), await state()]).toEqual(['done', 'approval']);
  expect([await decide(checkoutId, 'rejected'), await state()]).toEqual(['done', null]);

  const [late, last] = [newCheckoutId(Date.now()), newCheckoutId(Date.now())];
  const holdsUntil = `${quote}/invited/N1/rounds/N0/holdsUntil`;
  expect(await award({ checkoutId: late })).toBe('done');
  await sandbox.set(holdsUntil, day(-1));
  expect(await decide(late, 'approved')).toBe('done');
  const request = readApproval(late, await sandbox.read(`${path}/Approvals/${late}`))!;
  expect(request).toMatchObject({ total: TOTAL, notPlaced: expect.stringMatching(/Far ended/) });
  expect(await send(buyer, 'approvals.close', { checkoutId: late, toCart: false })).toBe('done');
  expect(await award({ checkoutId: last })).toMatch(/Far ended/);

  await sandbox.set(holdsUntil, day(0));
  expect(await award({ checkoutId: last })).toBe('done');
  expect([await decide(last, 'approved'), await state()]).toEqual(['done', 'awarded']);
  expect(await order(3, last)).toMatchObject({ payable: TOTALS[2], placedBy: { uid: buyer.uid } });
});

test('a company requires quotes above an amount', async () => {
  const { award, send, admin, buyer, companyId, product } = await setUp();
  const rule = { above: 500_00, count: 3 };
  expect(await send(buyer, 'quotes.setRule', { rule })).toMatch(/cannot change/);
  expect(await send(admin, 'quotes.setRule', { rule })).toBe('done');
  const place = (quantity: number) => {
    const { orders, payable } = priceItems([{ product, size: null, quantity }], '27');
    const terms = {
      ...delivery(siteId),
      shipTo: { siteId, ...site },
      reference: null,
      costCentre: null,
    };
    const seen = seenOf({ id: newCheckoutId(Date.now()), companyId, orders, terms }, []);
    return send(buyer, 'checkout.place', { ...seen, payment: COD, points: 0, payable });
  };
  expect(await place(6)).toMatch(/requires 3 quotes/);
  expect(await place(5)).toBe('done');
  const contracts = [{ contractId: 'c', price: 90_00, left: null, until: day(1) }];
  const { orders } = priceItems(
    [{ product: { ...product, contracts }, size: null, quantity: 9 }],
    '27',
  );
  expect(purchaseOf(orders, null)).toMatchObject({ total: 810_00, unquoted: 0 });
  expect(await award()).toMatch(/from only 2/);
  expect(await send(admin, 'quotes.setRule', { rule: { ...rule, count: 2 } })).toBe('done');
  expect(await award()).toBe('done');
});

test('an award on credit must fit it over all its sellers', async () => {
  const { award, order, send, path } = await setUp();
  const grant = (limit: number) =>
    send(sandbox.operator(), 'operator.grantCredit', {
      limit,
      days: 20,
      stopAfter: null,
    });
  const payment = { ...COD, method: 'credit' };
  expect(await grant(TOTAL - 1)).toBe('done');
  expect(await award({ payment })).toMatch(/₹755.24 is needed/);
  await grant(TOTAL);
  expect(await award({ payment })).toBe('done');
  expect((await order(3)).credit).toEqual({ by: 'marketplace', days: 20 });
  expect(await sandbox.read(`${path}/CreditLines/marketplace/used`)).toBe(TOTAL);
});
