import { afterAll, expect, test } from 'vitest';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { planStatement, recordStatement } from '../../src/main/features/bank/load-statement.ts';
import { readBankStatement } from '../../src/main/platform/bank-statements/read-statement.ts';
import { fetchOrder } from '../../src/marketplace/find-orders.ts';
import { placeOrder } from '../orders/support.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
const { rest, office } = sandbox.operator();
const desk = openTestDesk(sandbox.source);
const spanner = await listProduct(sandbox);
const hammer = await listProduct(sandbox, { gstNo: GSTIN.karnataka });
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

type Line = [narration: string, rupees: number];
let days = 0;

/** Makes statements of a day of their own. */
function newDay() {
  const date = `${++days}/11/26`;
  const text = (lines: Line[], balance = 0) =>
    [
      'Date,Narration,Debit,Credit,Balance',
      ...lines.map(
        ([narration, rupees]) => `${date},${narration},,${rupees},${(balance += rupees)}`,
      ),
    ].join('\n');
  const load = async (lines: Line[], balance = 0) =>
    recordStatement(
      office,
      await planStatement(rest, await readBankStatement(text(lines, balance)), 'sample.csv'),
    );
  return { text, load };
}

/** ₹100 each. */
const order = (quantity: number) => placeOrder(sandbox, [[spanner, quantity]], 'bank');
const paid = async (id: string) =>
  (await fetchOrder(rest, id)).order.payments.map(({ amount }) => amount / 100);
const inInbox = (id: string) => sandbox.read(`Operations/all/Inbox/credit~${id}`);

test("a buyer's UTR pays several orders once, and the remainder waits for a person", async () => {
  const { buyer, companyId, orderId } = await placeOrder(
    sandbox,
    [
      [spanner, 2],
      [hammer, 3],
    ],
    'bank',
  );
  const orderIds = [orderId, orderId.replace(/1$/, '2')];
  const reference = 'N307260000000001';
  await buyer.office.run('payments.giveReference', { companyId, orderIds, reference, seen: [] });
  const { load } = newDay();
  const lines: Line[] = [[`NEFT-${reference}-SAMPLE`, 520]];
  const { totals, credits } = await load(lines);
  expect(totals).toEqual({ matched: 500_00, left: 20_00, byHand: 0, repeated: 0 });
  expect((await load([[`BY TRANSFER*${reference}`, 520]], 7)).totals.repeated).toBe(520_00);
  expect((await Promise.all(orderIds.map(paid))).flat().sort()).toEqual([200, 300]);
  await expect(
    office.run('operator.pay', { order: orderId, amount: 200_00, reference }),
  ).rejects.toThrow(/already/);

  const { id } = credits[0]!;
  expect(await inInbox(id)).toMatchObject({ amount: 20_00 });
  await office.run('bank.setAside', { id, reason: 'Sent back' });
  expect(await inInbox(id)).toBeNull();
});

test('equal credits of one day both count, whichever statements overlap', async () => {
  const { orderId } = await order(10);
  const line: Line = [`TRF ORDER${orderId.slice(0, -2).replace('-', '').toLowerCase()}`, 400];
  const { load } = newDay();
  await load([line]);
  await Promise.all([load([line, line]), load([line, line])]);
  await load([line], 400);
  expect(await paid(orderId)).toEqual([400, 400]);
  // With another balance it may be either.
  expect((await load([line], 9_000)).credits[0]).toMatchObject({
    shares: [],
    note: expect.stringContaining('much like it'),
  });
});

test('what is recorded by hand, before or after, is not recorded again', async () => {
  const [first, second, third] = [await order(10), await order(10), await order(10)];
  await office.run('operator.pay', {
    order: first.orderId,
    amount: 300_00,
    reference: '612345678901',
  });
  await office.run('operator.pay', { order: second.orderId, amount: 310_00 });
  const { totals, credits } = await newDay().load([
    [`UPI/612345678901/Order ${first.orderId}`, 300],
    [`UPI/612345678902/Order ${second.orderId}`, 310],
    ['UPI/612345678903/SAMPLE', 320],
  ]);
  expect(totals).toEqual({ matched: 0, left: 630_00, byHand: 300_00, repeated: 0 });
  expect([await paid(first.orderId), await paid(second.orderId)]).toEqual([[300], [310]]);
  await office.run('operator.pay', {
    order: third.orderId,
    amount: 320_00,
    reference: '612345678903',
  });
  expect(await inInbox(credits[2]!.id)).toBeNull();
});

test('an amount alone is a suggestion, which only an operator can take', async () => {
  const { buyer, orderId } = await order(77);
  const file = {
    name: 'sample.csv',
    mediaType: 'text/csv',
    base64: btoa(newDay().text([['CASH DEPOSIT', 7_700]])),
  };
  await desk.call('account.login', { method: 'sample', uid: SANDBOX_ACCOUNTS.operator.uid });
  const { credits, digest } = await eventually(() => desk.call('bank.preview', { file }));
  const credit = credits[0]!;
  const { id } = credit;
  expect(credit).toMatchObject({ shares: [], suggestions: [{ orderId }] });
  expect(await inInbox(id)).toBeNull();
  await desk.call('bank.load', { file, seen: digest });
  await expect(desk.call('bank.load', { file, seen: digest })).rejects.toThrow(/since the preview/);
  expect(await paid(orderId)).toEqual([]);

  const assignment = { id, left: 7_700_00, to: [{ order: orderId }] };
  const { seller } = SANDBOX_ACCOUNTS;
  for (const other of [buyer, sandbox.user(), sandbox.user(seller)]) {
    await expect(other.office.run('bank.record', credit)).rejects.toThrow(/Only an operator/);
    await expect(other.office.run('bank.assign', assignment)).rejects.toThrow(/Only an operator/);
    await expect(other.office.run('bank.setAside', { id, reason: 'Mine' })).rejects.toThrow(
      /Only an operator/,
    );
    for (const path of ['Operations/all/Credits', 'Operations/all/Awaited', 'Registers/transfers'])
      await expect(other.rest.get(path)).rejects.toThrow(/refused/);
  }
  await expect(
    desk.call('bank.assign', { ...assignment, to: [{ order: orderId, amount: 7_700_01 }] }),
  ).rejects.toThrow(/Only ₹7,700.00/);
  await desk.call('bank.assign', assignment);
  await expect(desk.call('bank.assign', assignment)).rejects.toThrow(/already/);
  expect(await paid(orderId)).toEqual([7_700]);
  expect(await inInbox(id)).toBeNull();
  await eventually(async () =>
    expect(
      (await desk.call('bank.credits', { text: 'cash', state: 'matched' })).rows,
    ).toMatchObject([{ id }]),
  );
});

test("a UTR that another company's buyer also gave pays neither", async () => {
  const [payer, other] = [await order(5), await order(5)];
  const reference = '612345678999';
  await other.buyer.office.run('payments.giveReference', {
    companyId: other.companyId,
    orderIds: [other.orderId],
    reference,
    seen: [],
  });
  const { credits } = await newDay().load([[`UPI/${reference}/Order ${payer.orderId}`, 500]]);
  expect(credits[0]).toMatchObject({
    shares: [],
    note: 'It points to orders of more than one company.',
  });
});

test('the upgrade lists the orders that waited before it', async () => {
  await order(1);
  const awaited = await sandbox.read('Operations/all/Awaited');
  expect(awaited).not.toBeNull();
  await sandbox.update({ 'Operations/all/Awaited': null, 'Office/format': 4 });
  while (!(await office.run('operator.upgrade', {})).done);
  expect(await sandbox.read('Operations/all/Awaited')).toEqual(awaited);
});

test('a PO number suggests its order, though that is Cash on Delivery', async () => {
  const { orderId } = await placeOrder(sandbox, [[spanner, 13]], 'cod');
  const { poNumber } = (await fetchOrder(rest, orderId)).order;
  const { credits } = await newDay().load([[`NEFT CR-TEAM WORKS-${poNumber}`, 1300]]);
  expect(credits[0]).toMatchObject({ shares: [], suggestions: [{ orderId, amount: 1300_00 }] });
});
