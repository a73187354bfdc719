import { afterAll, expect, test } from 'vitest';
import { isoDate } from '../../src/domain/dates.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { orderEvents } from '../../src/domain/order-events.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { balanceDue } from '../../src/domain/settlement.ts';
import { spendEntries } from '../../src/domain/spend/entries.ts';
import { orderFaults, readOrder } from '../../src/marketplace/order-record.ts';
import { sellerCopyOf } from '../../src/marketplace/seller-copy.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { newSeller } from '../support/rules.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
const { read } = sandbox;
const [gloves, boots] = [await listProduct(sandbox), await listProduct(sandbox, { kPrice: 50 })];
await sandbox.publishCatalogue();
const buyer = await desk.register();
const operator = sandbox.operator();
await desk.sees(gloves, boots);

/** Ten of each, for ₹1,500, through the bank. */
async function place() {
  await desk.add(gloves, 10);
  await desk.add(boots, 10);
  const id = `${await desk.checkOut({ payment: { method: 'bank' }, costCentre: 'Secret works' })}-1`;
  await desk.allSent();
  const path = `Company/${buyer.companyId}/Orders/${id}`;
  return { id, path, now: async () => readOrder(id, await read(path))!.order };
}

async function ask(user: TestUser, step: string, input: object, id = pushKey()) {
  const outcome = await user.office.send({ id, name: `operator.${step}`, input });
  return outcome.status === 'refused' ? outcome.error.code : outcome.status;
}

const early = await place();
const { gstin } = (await early.now()).seller;
const seller = await newSeller(sandbox, gstin!, { state: 'applied' });
const copyAt = (id: string) => read(`${seller.path}/Orders/${id}`);
const copyOf = async (id: string) => readOrder(id, await copyAt(id))?.order;
const papers = () => ({
  carrier: 'Test Carrier',
  trackingNumber: pushKey(),
  invoiceNumber: `INV/${Math.floor(performance.now())}`,
  invoiceDate: isoDate(Date.now()),
});

test('earlier orders are adopted on verification, and by the upgrade', async () => {
  expect(await copyAt(early.id)).toBeNull();
  await sandbox.asOffice(async (work) =>
    work.write({ [`${seller.path}/Profile/state`]: 'verified' }),
  );
  expect((await copyOf(early.id))!.totals.total).toBe(1_500_00);
  await sandbox.runJobs();
  expect(await read('Office/Adopting')).toBeNull();

  const gone = [`${seller.path}/Orders`, 'Office/OrderCopies', 'Office/OrdersOfGstin'];
  await sandbox.update({ ...Object.fromEntries(gone.map((p) => [p, null])), 'Office/format': 4 });
  while (!(await operator.office.run('operator.upgrade', {})).done);
  expect(orderFaults(await copyAt(early.id))).toEqual([]);
});

test('the copy has nothing of the buyer’s own affairs, and owes the same', async () => {
  const raw = (await read(early.path)) as { frozen: { lines: object } };
  const request = { revision: 1, uid: 'SECRET', name: 'Asha', at: 1, approvalId: 'SECRET' };
  const indents = [{ number: 'SECRET', quantity: 1 }];
  const record = {
    ...raw,
    frozen: {
      ...raw.frozen,
      lines: Object.values(raw.frozen.lines).map((line: object) => ({ ...line, indents })),
      payment: {
        method: 'upi',
        upiId: 'SECRET',
        card: { brand: 'SECRET', last4: '1', charge: '1' },
      },
      ...{ edition: 'SECRET', pointsUsed: 77, payable: 1_423_00 },
    },
    paymentReference: 'SECRET',
    payments: { N1: { amount: 1_000_00, reference: 'SECRET', at: 1 } },
    receipts: { R: { shipmentId: 'S', name: 'SECRET', at: 1 } },
    cases: { C: { request: { kind: 'return', reason: 'damaged', refundTo: 'SECRET', at: 1 } } },
    amendments: {
      A: {
        request: { ...request, reason: 'SECRET' },
        steps: { reject: { note: 'SECRET', at: 2 } },
      },
      B: { request: { ...request, revision: 2 }, steps: { approve: { note: 'SECRET', at: 2 } } },
    },
  };
  const { order } = readOrder(early.id, record)!;
  const copy = JSON.stringify(sellerCopyOf('company', order, record));
  expect(copy).not.toMatch(new RegExp(`secret|${buyer.uid}|142300`, 'i'));
  const seen = readOrder(
    early.id,
    JSON.parse(copy, (_, value: unknown) => value ?? undefined),
  )!;
  expect(seen.order.amendments).toMatchObject([{ revision: 2, state: 'with-seller' }]);
  expect([seen.order.pointsUsed, balanceDue(seen.order)]).toEqual([0, balanceDue(order)]);
});

test('only the order’s own seller moves it, and never its money', async () => {
  const other = await newSeller(
    sandbox,
    gstin === GSTIN.karnataka ? GSTIN.maharashtra : GSTIN.karnataka,
  );
  const order = early.id;
  const declining = { order, supply: [{ line: 0, quantity: 1 }], reason: 'None left' };
  for (const step of ['accept', 'cancel', 'promise', 'deliver', 'decline']) {
    expect(await ask(sandbox.user(), step, declining)).toBe('forbidden');
    expect(await ask(other.owner, step, declining)).toBe('not-found');
  }
  await expect(other.owner.rest.get(`${seller.path}/Orders`)).rejects.toThrow();
  await expect(seller.owner.rest.get(early.path)).rejects.toThrow();
  for (const step of ['pay', 'refund'])
    expect(await ask(seller.owner, step, { order })).toBe('forbidden');
  await sandbox.update({ [`${seller.path}/Profile/state`]: 'ended' });
  expect(await ask(seller.owner, 'accept', { order })).toBe('forbidden');
  await sandbox.update({ [`${seller.path}/Profile/state`]: 'suspended' });
  expect(await ask(seller.owner, 'accept', { order: (await early.now()).poNumber })).toBe('done');
  await sandbox.update({ [`${seller.path}/Profile/state`]: 'verified' });
});

test('a declined line gives back its stock, budget and money, once', async () => {
  const { id: order, now } = await place();
  await ask(operator, 'pay', { order });
  const line = (await now()).lines.findIndex(({ productKey }) => productKey === boots.productKey);
  const stock = () => read(`Admin/ProductDetails/${recordPath(boots)}/inStock`);
  const [before, tallies] = [
    (await stock()) as number,
    JSON.stringify(await read('Office/Tallies')),
  ];
  const input = { order, supply: [{ line, quantity: 4 }], reason: 'Flooded', acceptRest: true };
  expect(await ask(seller.owner, 'decline', input)).toBe('done');
  expect(await ask(seller.owner, 'decline', input)).toBe('conflict');

  const after = await now();
  expect(await stock()).toBe(before + 6);
  expect(JSON.stringify(await read('Office/Tallies'))).toBe(tallies.replaceAll('300000', '270000'));
  expect(after).toMatchObject({
    status: 'Pending',
    payable: 1_200_00,
    refunds: [{ amount: 300_00 }],
  });
  expect([balanceDue(after), balanceDue((await copyOf(order))!)]).toEqual([0, 0]);
  expect(spendEntries(after).reduce((sum, { total }) => sum + total, 0)).toBe(1_200_00);
  expect(orderEvents(after).find(({ title }) => /declined/.test(title))!.detail).toMatch(
    /10 → 4. Flooded/,
  );

  const supply = [0, 1].map((each) => ({ line: each, quantity: 0 }));
  expect(await ask(seller.owner, 'decline', { ...input, supply })).toBe('done');
  expect(await stock()).toBe(before + 10);
  expect(await copyOf(order)).toMatchObject({ status: 'Cancelled' });
});

test('the copy follows a correction and a deletion in the console', async () => {
  const { id, path } = await place();
  await sandbox.update({ [`${path}/frozen/reference`]: 'Corrected' });
  await eventually(async () => expect((await copyOf(id))!.reference).toBe('Corrected'));
  await sandbox.update({ [path]: null });
  await eventually(async () => expect(await copyAt(id)).toBeNull());
});

test('a seller’s desk lists, packs, ships in parts and delivers', async () => {
  await sandbox.update({
    [`${seller.path}/Members/${buyer.uid}`]: { name: 'Staff', role: 'staff' },
    [`User/${buyer.uid}/Selling`]: { sellerId: seller.id },
  });
  const open = async () => (await desk.call('sellerOrders.list', { show: 'open' })).rows;
  await eventually(async () =>
    expect(await open()).toMatchObject([{ id: early.id, stage: 'ship', payment: 'unpaid' }]),
  );
  expect(await desk.call('today.piles')).toContainEqual(
    expect.objectContaining({ id: 'selling-ship', count: 1 }),
  );
  const slip = await desk.call('sellerOrders.packingSlips', { ids: [early.id] });
  expect(atob(slip.base64)).toMatch(/^%PDF/);

  const order = early.id;
  const part = { order, ...papers(), items: [{ line: 0, quantity: 3 }] };
  await desk.call('sellerOrders.take', { steps: [{ name: 'operator.ship', input: part }] });
  await eventually(async () =>
    expect(await open()).toMatchObject([{ stage: 'ship', inTransit: true }]),
  );
  await desk.call('sellerOrders.take', {
    steps: [
      { name: 'operator.ship', input: { order, ...papers() } },
      { name: 'operator.deliver', input: { order } },
    ],
  });
  await eventually(async () => expect(await open()).toEqual([]));
  expect((await early.now()).status).toBe('Delivered');
});

test('offline, a shipment waits behind its order’s acceptance', async () => {
  const { id, now } = await place();
  const shown = () => desk.call('sellerOrders.get', { id });
  const take = (name: string, input: object) =>
    desk.call('sellerOrders.take', { steps: [{ name, input: { order: id, ...input } }] });
  await eventually(async () => expect(await shown()).not.toBeNull());
  await desk.call('app.workOffline', { on: true });
  await take('operator.accept', { asOrdered: true });
  expect(await shown()).toMatchObject({ isBeingAccepted: true });
  await take('operator.ship', papers());
  expect(await shown()).toMatchObject({ isBeingAccepted: false });
  await desk.call('app.workOffline', { on: false });
  await desk.allSent();
  expect((await now()).status).toBe('Shipped');
});
