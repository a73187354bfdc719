import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { pushKey, readableCode } from '../../src/domain/ids.ts';
import { amountPaidBack } from '../../src/domain/gateway-money.ts';
import { describeRefund } from '../../src/domain/order-events.ts';
import { paymentStatus } from '../../src/domain/payment.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { orderPostings } from '../../src/domain/seller-statement/order-postings.ts';
import { MAIL_LOG, MAIL_ON } from '../../src/marketplace/mail-record.ts';
import { readOrder } from '../../src/marketplace/order-record.ts';
import { Office } from '../../src/office/office.ts';
import { chargeMonthlyFees } from '../../src/office/seller-statement/monthly-fees.ts';
import { APRIL, orderOf, refund, shipment } from '../finance/orders.ts';
import { papers, placeOrder } from '../orders/support.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { officeDatabase } from '../support/office.ts';
import { newSeller } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
const { office } = sandbox.operator();
const bank = { holder: 'Test Traders', number: '123456789012', ifsc: 'TEST0000001' };
const sum = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);

async function sellerOn(percent: number, monthly = 0) {
  const seller = await newSeller(sandbox, GSTIN.maharashtra);
  const planId = pushKey();
  const charge = (rate: number) =>
    office.run('operator.savePlan', { id: planId, name: planId, percent: rate, monthly });
  await sandbox.update({ [`${seller.path}/Bank/verified`]: bank });
  await charge(percent);
  await office.run('operator.assignPlan', { sellerId: seller.id, planId });
  const ledger = () => sandbox.read(`${seller.path}/Ledger`);
  const rows = async () =>
    Object.values<{ n: number; kind: string; amount: number; balance: number }>(
      (await sandbox.read(`${seller.path}/Statement`)) ?? {},
    ).sort((a, b) => a.n - b.n);
  const payout = (amount: number, earlierPayouts = 0, fields = {}) => ({
    ...{ sellerId: seller.id, amount, earlierPayouts, bank },
    ...{ reference: readableCode(16), ...fields },
  });
  return { ...seller, planId, charge, ledger, rows, payout };
}

async function giveBack({ buyer, companyId, orderId }, goods) {
  const id = `RT-${readableCode(8)}`;
  await buyer.office.run('orders.openCase', {
    ...{ companyId, orderId, id, goods, kind: 'return', reason: 'not-needed', evidence: [] },
    ...{ wantsReplacement: false, comment: null, refundTo: 'buyer@bank' },
  });
  for (const state of ['Approved', 'PickedUp', 'Inspected', 'Refunded'] as const)
    await office.run('operator.decideCase', { order: orderId, id, state });
}

test('part refunds give back a fee and its GST exactly, and points cost the seller nothing', async () => {
  const anySale = fc.tuple(fc.integer({ min: 1, max: 99_999 }), fc.nat(5000), fc.nat(50));
  const anyParts = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(anySale, anyParts, async ([price, rate, points], parts) => {
    const order = orderOf([[{ price, mrp: price, gstRate: 18 }, sum(parts)]], {
      points,
      shipments: [{ ...shipment(1, [0, sum(parts)]), deliveredAt: APRIL + DAY }],
      refunds: parts.map((quantity, at) => refund(2 + at, [0, quantity])),
    });
    const terms = { S1: { plan: 'Test', percent: rate / 100, gstPercent: 18 } };
    const { postings } = orderPostings(order, terms);
    expect(postings[0]).toMatchObject({ kind: 'sale', amount: price * sum(parts) });
    expect(sum(postings.map(({ amount }) => amount))).toBe(0);
    expect(sum(postings.map(({ gst }) => gst!))).toBe(0);
  });
  await fc.assert(property, { seed: 19, numRuns: 300 });
});

test('any order’s life leaves the balance and the payable that are worked out here', async () => {
  const prices = [33_333, 10_001];
  const products = await Promise.all(
    prices.map((price) => listProduct(sandbox, { kPrice: price / 100, mrp: 500 })),
  );
  const anyLife = fc.record({
    method: fc.constantFrom('cod', 'bank', 'bank'),
    declined: fc.constantFrom(0, 2, 6),
    paidAfter: fc.nat(2),
    parts: fc.array(
      fc.record({
        units: fc.integer({ min: 2, max: 3 }),
        rate: fc.integer({ min: 1, max: 2500 }),
        returns: fc.nat(2),
        paysOut: fc.boolean(),
      }),
      { minLength: 2, maxLength: 2 },
    ),
  });
  const property = fc.asyncProperty(anyLife, async ({ method, declined, paidAfter, parts }) => {
    const seller = await sellerOn(0);
    const placed = await placeOrder(
      sandbox,
      products.map((product, line) => [product, 7 - line]),
      method,
    );
    const order = placed.orderId;
    let [earned, paidOut, payouts, isPaid] = [0, 0, 0, method === 'cod'];
    const check = async () => {
      const { balance, withheld } = await seller.ledger();
      expect({ balance, withheld }).toEqual({
        balance: earned - paidOut,
        withheld: isPaid ? 0 : earned,
      });
    };
    if (declined) {
      const supply = [{ line: 1, quantity: 6 - declined }];
      await office.run('operator.decline', { order, supply, reason: 'Out of stock' });
    }
    await office.run('operator.accept', { order });
    await office.run('operator.ready', { order });

    for (const [at, { units, rate, returns, paysOut }] of parts.entries()) {
      const items = [{ line: 0, quantity: units }];
      if (declined < 6) items.push({ line: 1, quantity: 1 });
      await office.run('operator.ship', { order, ...papers(), items });
      await seller.charge(rate / 100);
      await office.run('operator.deliver', { order });
      await seller.charge(50);
      const value = sum(items.map(({ line, quantity }) => prices[line]! * quantity));
      const fee = Math.round((value * rate) / 10_000);
      const tax = Math.round((fee * 18) / 100);
      earned += value - fee - tax;
      await check();
      if (!isPaid && paidAfter === at) {
        await office.run('operator.pay', { order });
        isPaid = true;
      }
      const payable = isPaid ? earned - paidOut : 0;
      await expect(
        office.run('operator.payout', seller.payout(Math.max(0, payable) + 1, payouts)),
      ).rejects.toThrow('is payable');
      if (paysOut && payable > 0) {
        await office.run('operator.payout', seller.payout(payable, payouts++));
        paidOut += payable;
      }
      for (let count = 0; count < returns; count++)
        await giveBack(placed, { shipmentId: `N000${at + 1}`, line: 0, quantity: 1 });
      const back = returns * prices[0]!;
      earned += Math.round((fee * back) / value) + Math.round((tax * back) / value) - back;
      await check();
    }
    await office.run('operator.close', { order, reason: 'Discontinued' });
    await check();
    let running = 0;
    for (const { amount, balance } of await seller.rows())
      expect(balance).toBe((running += amount));
    expect(running).toBe(earned - paidOut);
  });
  await fc.assert(property, { seed: 19, numRuns: 6, endOnFailure: true });
}, 120_000);

async function sell() {
  const placed = await placeOrder(sandbox, [[await listProduct(sandbox, { kPrice: 590 }), 2]]);
  const order = placed.orderId;
  await office.run('operator.accept', { order });
  await office.run('operator.ready', { order });
  await office.run('operator.ship', { order, ...papers() });
  await office.run('operator.deliver', { order });
  return placed;
}

test('a refund that a seller records is pending until an operator has paid it', async () => {
  const own = (await sellerOn(0)).owner.office;
  const placed = await placeOrder(sandbox, [[await listProduct(sandbox, { kPrice: 590 }), 3]]);
  const order = placed.orderId;
  await office.run('operator.pay', { order });
  await own.run('operator.accept', { order });
  await own.run('operator.ship', { order, ...papers(), items: [{ line: 0, quantity: 1 }] });
  await own.run('operator.deliver', { order });
  await own.run('operator.close', { order, reason: 'No more stock' });
  const said = async () => {
    const stored = readOrder(order, await sandbox.read(placed.path))!.order;
    return [
      paymentStatus(stored),
      amountPaidBack(stored),
      describeRefund(stored.refunds[0]!, stored),
    ];
  };
  expect(await said()).toEqual(['Refund pending', 0, 'Refund of ₹1,180.00 pending']);

  await office.run('operator.closeEntries', { entries: [`refund~${order}-N0001`], note: 'Paid' });
  expect(await said()).toEqual(['Paid', 1180_00, '₹1,180.00 refunded']);
});

test('cash that a seller records is paid for the buyer, and payable only once confirmed', async () => {
  const seller = await sellerOn(0);
  const placed = await placeOrder(sandbox, [[await listProduct(sandbox, { kPrice: 590 }), 3]]);
  const order = placed.orderId;
  const own = seller.owner.office;
  await own.run('operator.accept', { order });
  for (const quantity of [1, 2]) {
    await own.run('operator.ship', { order, ...papers(), items: [{ line: 0, quantity }] });
    await own.run('operator.deliver', { order });
  }
  const status = async () =>
    paymentStatus(readOrder(order, await sandbox.read(placed.path))!.order);
  const entry = `payment~${order}-cash`;
  const waiting = () => sandbox.read(`Operations/all/Inbox/${entry}/amount`);
  const pay = (amount: number) => office.run('operator.payout', seller.payout(amount));
  const confirm = (amount: number, by = office) =>
    by.run('operator.confirmCash', { order, amount });
  expect([await status(), await waiting()]).toEqual(['Paid', 1770_00]);
  await expect(pay(1)).rejects.toThrow('Only ₹0.00');

  for (const by of [own, placed.buyer.office])
    await expect(confirm(1770_00, by)).rejects.toThrow('Only an operator');
  await expect(placed.buyer.office.run('operator.ship', {} as never)).rejects.toMatchObject({
    code: 'forbidden',
  });
  await expect(
    office.run('operator.closeEntries', { entries: [entry], note: 'No' }),
  ).rejects.toThrow('once it is dealt with');
  for (const amount of [1, 1770_01])
    await expect(confirm(amount)).rejects.toThrow('whole deliveries');
  await confirm(590_00);
  expect(await waiting()).toBe(1180_00);
  await expect(pay(590_01)).rejects.toThrow('Only ₹590.00');
  await confirm(1180_00);
  await expect(confirm(1180_00)).rejects.toThrow('No cash waits');
  expect([await status(), await waiting()]).toEqual(['Paid', null]);
  await pay(1770_00);

  // The seller's own log has who did what, and is nobody else's to read or its own to change.
  const log = `${seller.path}/Audit`;
  const entries = Object.values<{ key: string; action: string; uid?: string; by: string }>(
    await seller.owner.rest.get(log),
  ).filter(({ key }) => key === order);
  const { uid } = seller.owner;
  expect(entries.map((each) => [each.action, each.uid ?? each.by])).toEqual([
    ['Accept order', uid],
    ...[1, 2].flatMap(() => [
      ['Record shipment', uid],
      ['Record delivery', uid],
    ]),
    ...[1, 2].map(() => ['Confirm cash', 'The marketplace']),
  ]);
  const other = await newSeller(sandbox, GSTIN.karnataka);
  for (const { rest } of [other.owner, placed.buyer])
    await expect(rest.get(log)).rejects.toThrow('refused');
  await expect(seller.owner.rest.update({ [log]: null })).rejects.toThrow('refused');
});

test('a payout is recorded once, to the verified account, and the seller sees and is told of it', async () => {
  const seller = await sellerOn(5);
  const placed = await sell();
  await sandbox.update({ [MAIL_ON]: true });
  const pay = (...input: Parameters<typeof seller.payout>) =>
    office.run('operator.payout', seller.payout(...input));
  await expect(pay(1, 0, { bank: { ...bank, number: '9' } })).rejects.toThrow('not the verified');
  const race = await Promise.allSettled([1, 2, 3].map(() => pay(500_00)));
  expect(race.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  const [last, id] = [seller.payout(610_37, 1), pushKey()];
  await Promise.all([1, 2].map(() => office.run('operator.payout', last, id)));
  await expect(pay(1, 2, { reference: last.reference })).rejects.toThrow('recorded already');
  expect(await seller.ledger()).toMatchObject({ balance: 1, payouts: 2 });
  await eventually(async () =>
    expect(JSON.stringify(await sandbox.read(MAIL_LOG))).toContain('₹610.37 was paid'),
  );
  await giveBack(placed, { shipmentId: 'N0001', line: 0, quantity: 1 });
  await expect(pay(1, 2)).rejects.toThrow('Only ₹0.00');

  const { uid } = SANDBOX_ACCOUNTS.seller;
  await sandbox.update({
    [`User/${uid}/Selling/sellerId`]: seller.id,
    [`${seller.path}/Members/${uid}`]: { name: 'Test Staff', role: 'staff' },
  });
  await desk.call('account.login', { method: 'sample', uid });
  await eventually(async () =>
    expect(await desk.call('statement.list', {})).toMatchObject({
      opening: 0,
      totals: { sale: 1180_00, fee: -69_62, refund: -590_00, feeBack: 34_81, payout: -1110_37 },
      closing: -555_18,
      total: 6,
    }),
  );
  expect(await desk.call('statement.list', { from: isoDate(Date.now() + DAY) })).toMatchObject({
    opening: -555_18,
    closing: -555_18,
    rows: [],
  });
  const { rows } = (await desk.call('statement.list', { sort: 'kind', descending: false }))!;
  expect([...new Set(rows.map(({ kind }) => kind))].join()).toBe('feeBack,fee,payout,refund,sale');
  expect(await desk.call('statement.plan')).toMatchObject({ percent: 5 });
  await expect(desk.call('payouts.list')).rejects.toMatchObject({ code: 'forbidden' });
});

test('only the seller reads its statement and its plan, and only an operator changes them', async () => {
  const seller = await sellerOn(5);
  const { buyer } = await sell();
  const other = await newSeller(sandbox, GSTIN.karnataka);
  const suspended = await newSeller(sandbox, GSTIN.karnataka, { state: 'suspended' });
  const strangers = [other.owner, suspended.owner, buyer, sandbox.user()];
  const own = ['Statement', 'Ledger'].map((node) => `${seller.path}/${node}`);
  for (const path of [...own, `Operations/all/Plans/${seller.planId}`]) {
    expect(await seller.owner.rest.get(path)).not.toBeNull();
    await expect(seller.owner.rest.update({ [path]: null })).rejects.toThrow('refused');
    for (const { rest } of strangers) await expect(rest.get(path)).rejects.toThrow('refused');
  }
  for (const name of ['operator.payout', 'operator.savePlan', 'operator.assignPlan'] as const)
    for (const user of [seller.owner, ...strangers])
      await expect(user.office.run(name, seller.payout(1))).rejects.toThrow('Only an operator');
});

test('a monthly fee is charged once a month, and not to a suspended seller', async () => {
  const seller = await sellerOn(0, 999_00);
  const round = (days: number) =>
    chargeMonthlyFees(
      new Office(officeDatabase(sandbox.address), console.error, () => Date.now() + days * DAY)
        .transact,
    );
  await Promise.all([round(0), round(0)]);
  await seller.charge(1);
  await round(0);
  await round(32);
  await sandbox.update({ [`${seller.path}/Profile/state`]: 'suspended' });
  await round(64);
  expect(await seller.rows()).toMatchObject([
    { kind: 'monthly', amount: -1178_82, gst: -179_82 },
    { kind: 'monthly', balance: -2357_64 },
  ]);
});
