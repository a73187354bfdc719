import { afterAll, expect, test } from 'vitest';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { revise } from '../../src/domain/amendments/revise.ts';
import { describeRevision } from '../../src/domain/approval-revision.ts';
import { budgetTakenBy } from '../../src/domain/budget.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { amountSent, refundOwed } from '../../src/domain/payment.ts';
import { balanceDue } from '../../src/domain/settlement.ts';
import { lastRevisedAt, standingTotals } from '../../src/domain/spend/standing.ts';
import {
  accept,
  answerAmendment,
  cancel,
  markReady,
  recordPayment,
  refundExcess,
  ship,
} from '../../src/main/features/operator/index.ts';
import { approvalPath, readApproval } from '../../src/marketplace/approval-record.ts';
import { fetchOrder } from '../../src/marketplace/find-orders.ts';
import { AUDIT } from '../../src/marketplace/history.ts';
import { dayTallyPath, spendTallyPath } from '../../src/marketplace/office-records.ts';
import { newTrackingId } from '../../src/marketplace/register-record.ts';
import {
  changeProduct,
  eventually,
  GSTIN,
  listProduct,
  openTestDesk,
  SITE,
  unreachable,
} from '../support/desk.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';
import { operate, papers, placeOrder, stockOf } from './support.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());

type Placed = Awaited<ReturnType<typeof placeOrder>>;
const read = async ({ orderId }: Placed) =>
  (await fetchOrder(sandbox.operator().rest, orderId)).order;
const yes = (revision = 1, asOrdered = false) =>
  answerAmendment({ revision, answer: 'accept', asOrdered });
const BENGALURU = { ...SITE.address, city: 'Bengaluru', state: '29', pincode: '560001' };

/** Asks for these quantities, by line, and gives the amendment's place. */
async function amend(
  placed: Placed,
  quantities: Record<number, number>,
  changes = {},
  user: TestUser = placed.buyer,
) {
  const order = await read(placed);
  const lines = Object.entries(quantities).map(([line, quantity]) => ({
    line: Number(line),
    quantity,
    requiredBy: null,
  }));
  const place = {
    companyId: placed.companyId,
    orderId: placed.orderId,
    id: newTrackingId('amendment'),
  };
  const { total } = revise(order, { lines, shipTo: null }).totals;
  await user.office.run('orders.amend', {
    ...place,
    basedOn: order.revision,
    lines,
    shipTo: null,
    total,
    reason: null,
    ...changes,
  });
  return place;
}

async function join({ companyId }: Placed, role: string) {
  const user = sandbox.user();
  await sandbox.set(`Company/${companyId}/Members/${user.uid}`, {
    role,
    name: `Test ${role}`,
    joinedAt: 1,
  });
  return user;
}

test('only acceptance changes the order, and then stock, tallies and the seller site agree', async () => {
  const [a, b] = [await listProduct(sandbox), await listProduct(sandbox, { kPrice: 33.33 })];
  const placed = await placeOrder(sandbox, [
    [a, 5],
    [b, 7],
  ]);
  const { orderId, buyer, companyId, groupKey, path } = placed;
  const frozen = await sandbox.read(`${path}/frozen`);
  const { id } = await amend(placed, { 0: 0, 1: 11 });
  await amend(placed, { 0: 0, 1: 11 }, { id });
  expect(await read(placed)).toMatchObject({
    revision: 0,
    payable: 73_331,
    amendments: [{ state: 'with-seller' }],
  });
  expect([await stockOf(sandbox, b), await sandbox.read(`OperatorQueue/${id}`)]).toEqual([
    993,
    expect.any(Number),
  ]);
  await expect(amend(placed, { 1: 9 })).rejects.toThrow('Revision 1 is still open');

  await changeProduct(sandbox, b, { kPrice: 40 });
  await expect(operate(sandbox, orderId, yes())).rejects.toThrow('costs ₹40.00, not ₹33.33');
  const order = await operate(sandbox, orderId, yes(1, true));
  await expect(operate(sandbox, orderId, yes(1, true))).rejects.toThrow('accepted');
  expect(order).toMatchObject({
    revision: 1,
    payable: 36_663,
    lines: [{ quantity: 0 }, { cgst: 2796 }],
  });
  expect(standingTotals(order)).toEqual(order.totals);
  expect(lastRevisedAt(order)).not.toBeNull();
  expect([await stockOf(sandbox, a), await stockOf(sandbox, b)]).toEqual([1000, 989]);
  expect(await sandbox.read(dayTallyPath(companyId, buyer.uid, order.placedAt))).toBe(
    budgetTakenBy(order),
  );
  expect(await sandbox.read(`User/${buyer.uid}/OnHold/${groupKey}`)).toEqual({
    [b.productKey]: { prdQuantity: 11 },
  });
  expect([await sandbox.read(`${path}/frozen`), await sandbox.read(`OperatorQueue/${id}`)]).toEqual(
    [frozen, null],
  );

  await changeProduct(sandbox, b, { kPrice: 33.33 });
  const late = await amend(placed, { 1: 12 });
  const shipped = await operate(sandbox, orderId, accept(), markReady(), ship(papers()));
  expect(shipped.shipments[0]!.items).toEqual([{ line: 1, quantity: 11 }]);
  expect(shipped.amendments[1]!.state).toBe('overtaken');
  expect(await sandbox.read(`OperatorQueue/${late.id}`)).toBeNull();
  await expect(amend(placed, { 1: 3 })).rejects.toThrow('dispatched');
});

test('what cannot be amended is refused with its cause', async () => {
  const product = await listProduct(sandbox, {
    kPrice: 10_000,
    mrp: 10_000,
    minOrderQty: 3,
    inStock: 40,
  });
  const placed = await placeOrder(sandbox, [[product, 5]]);
  const finance = await join(placed, 'finance');
  const past = { lines: [{ line: 0, quantity: 5, requiredBy: '2020-01-01' }] };
  const refusals: [Record<number, number>, object, string, TestUser?][] = [
    [{ 0: 6 }, {}, 'no longer a member', sandbox.user()],
    [{ 0: 6 }, {}, 'cannot order', finance],
    [{ 0: 6 }, { total: 1 }, 'The new total is ₹60,000.00'],
    [{ 0: 6 }, { basedOn: 3 }, 'at revision 0'],
    [{ 0: 5 }, {}, 'Change a quantity'],
    [{ 0: 0 }, {}, 'Cancel the order instead'],
    [{ 0: 2 }, {}, 'minimum order'],
    [{ 0: 41 }, {}, '36 more wanted, 35 in stock'],
    [{ 0: 30 }, {}, 'Cash is taken only'],
    [{ 4: 1 }, {}, 'no line 5'],
    [{}, past, 'has passed'],
  ];
  for (const [quantities, changes, message, user] of refusals)
    await expect(amend(placed, quantities, changes, user)).rejects.toThrow(message);

  const place = await amend(placed, { 0: 6 });
  const answer = { order: placed.orderId, revision: 1, answer: 'accept' } as const;
  await expect(placed.buyer.office.run('operator.answerAmendment', answer)).rejects.toThrow(
    /operator/,
  );
  for (const user of [finance, sandbox.user()])
    await expect(user.office.run('orders.withdrawAmendment', place)).rejects.toMatchObject({
      code: 'forbidden',
    });
  await placed.buyer.office.run('orders.withdrawAmendment', place);
  await placed.buyer.office.run('orders.withdrawAmendment', place);
  await amend(placed, { 0: 7 });
  await expect(operate(sandbox, placed.orderId, yes(1))).rejects.toThrow('withdrawn');
  await operate(sandbox, placed.orderId, answerAmendment({ revision: 2, answer: 'decline' }));
  await amend(placed, { 0: 8 });
  const { amendments } = await operate(sandbox, placed.orderId, cancel());
  expect(amendments.map(({ state }) => state)).toEqual(['withdrawn', 'declined', 'overtaken']);
  expect(await stockOf(sandbox, product)).toBe(40);
});

test('money that was sent stays what it was', async () => {
  const product = await listProduct(sandbox);
  const card = await placeOrder(sandbox, [[product, 5]], 'charged');
  await expect(amend(card, { 0: 6 })).rejects.toThrow('₹100.00 more');
  await amend(card, { 0: 3 });
  const lowered = await operate(sandbox, card.orderId, yes());
  expect([amountSent(lowered), refundOwed(lowered)]).toEqual([50_000, 20_000]);
  const settled = await operate(sandbox, card.orderId, recordPayment(), refundExcess());
  expect([settled.refunds[0]!.amount, balanceDue(settled)]).toEqual([20_000, 0]);

  // The reference waited offline while the order grew.
  const bank = await placeOrder(sandbox, [[product, 5]], 'bank');
  const { companyId, orderId } = bank;
  await amend(bank, { 0: 8 });
  await operate(sandbox, orderId, yes());
  const seen = [{ orderId, paid: 50_000 }];
  await bank.buyer.office.run('payments.giveReference', {
    companyId,
    orderIds: [orderId],
    reference: 'UTR123456789012',
    seen,
  });
  expect(balanceDue(await operate(sandbox, orderId, recordPayment()))).toBe(30_000);
});

test('a dearer amendment past the limit waits for approval, and leaves the limit alone', async () => {
  const product = await listProduct(sandbox);
  const placed = await placeOrder(sandbox, [[product, 5]]);
  const { companyId, orderId, buyer } = placed;
  const approver = await join(placed, 'approver');
  const setLimit = (limit: number) =>
    sandbox.set(`Company/${companyId}/Members/${buyer.uid}/limit`, limit);
  const last = async () => (await read(placed)).amendments.at(-1)!;
  const decide = async (outcome: 'approved' | 'rejected') =>
    approver.office.run('approvals.decide', {
      companyId,
      checkoutId: (await last()).approvalId!,
      outcome,
      comment: 'Seen',
    });

  await setLimit(60_000);
  const within = await amend(placed, { 0: 6 });
  expect(await last()).toMatchObject({ state: 'with-seller', approvalId: null });
  await setLimit(55_000);
  await expect(operate(sandbox, orderId, yes())).rejects.toThrow('now needs');
  await buyer.office.run('orders.withdrawAmendment', within);

  const withdrawn = await amend(placed, { 0: 9 });
  await buyer.office.run('orders.withdrawAmendment', withdrawn);
  await expect(decide('approved')).rejects.toThrow('withdrawn');
  await amend(placed, { 0: 9 });
  await decide('rejected');
  expect((await last()).state).toBe('rejected');

  const { id } = await amend(placed, { 0: 9 });
  expect(await sandbox.read(`OperatorQueue/${id}`)).toBeNull();
  await expect(operate(sandbox, orderId, yes(4))).rejects.toThrow('awaiting approval');
  await decide('approved');
  expect(await sandbox.read(`OperatorQueue/${id}`)).not.toBeNull();
  const order = await operate(sandbox, orderId, yes(4));
  expect(order).toMatchObject({ revision: 4, payable: 90_000 });
  const tally = () => sandbox.read(dayTallyPath(companyId, buyer.uid, order.placedAt));
  expect(await tally()).toBe(50_000);
  await operate(sandbox, orderId, cancel());
  expect([await tally(), await stockOf(sandbox, product)]).toEqual([0, 1000]);
});

test('the budget counts only the extra, and another site brings its chain', async () => {
  const placed = await placeOrder(sandbox, [[await listProduct(sandbox), 5]]);
  const { companyId, orderId, buyer, path, groupKey } = placed;
  const approvers = [await join(placed, 'approver'), await join(placed, 'approver')];
  const spent = spendTallyPath(companyId, 'Stores', (await read(placed)).placedAt);
  const { id: _id, gstin: _gstin, ...south } = { ...SITE, name: 'South', address: BENGALURU };
  await sandbox.update({
    [`${path}/frozen/costCentre`]: 'Stores',
    [spent]: 50_000,
    [`Company/${companyId}/Sites/south`]: south,
    [`Company/${companyId}/Budgets/stores`]: {
      costCentre: 'Stores',
      period: 'month',
      amount: 70_000,
    },
  });
  const last = async () => (await read(placed)).amendments.at(-1)!;
  await amend(placed, { 0: 7 });
  await operate(sandbox, orderId, yes());
  expect(await sandbox.read(spent)).toBe(70_000);
  const over = await amend(placed, { 0: 8 });
  expect((await last()).state).toBe('with-approver');
  await buyer.office.run('orders.withdrawAmendment', over);

  const chain = { name: 'South', siteIds: ['south'], steps: approvers.map(({ uid }) => [uid]) };
  await buyer.office.run('chains.set', { companyId, id: 'south', chain });
  await amend(placed, {}, { shipTo: { siteId: 'south', ...south } });
  for (const { office } of approvers) {
    const { state, approvalId } = await last();
    expect(state).toBe('with-approver');
    await office.run('approvals.decide', {
      companyId,
      checkoutId: approvalId!,
      outcome: 'approved',
    });
  }
  expect((await last()).state).toBe('with-seller');
  const { approvalId, steps } = await last();
  const request = readApproval(approvalId, await sandbox.read(approvalPath(companyId, approvalId)));
  expect(steps[0].note).toBe(`By ${request.passed[0].name}, ${request.decision.name}`);
  const { poNumber } = await read(placed);
  expect(describeRevision(request)).toBe(
    `Revision 3 of ${poNumber} (same total, now to ${south.name})`,
  );
  const log = Object.values(await sandbox.read(`Company/${companyId}/${AUDIT}`));
  expect(log.find(({ key }) => key === 'south').detail).toContain(`Sites: ${south.name};`);
  expect(log.map(({ name }) => name)).toContain(`Revision 2 of ${poNumber} (₹100.00 more)`);
  expect(log.filter(({ by, detail }) => detail === `By ${by}`)).toEqual([]);

  // A seller site dispatches, without the office.
  const lists = `User/${buyer.uid}`;
  await sandbox.set(
    `${lists}/Shipped/${groupKey}`,
    await sandbox.read(`${lists}/OnHold/${groupKey}`),
  );
  await expect(operate(sandbox, orderId, yes(3))).rejects.toThrow(/dispatched|too late/);
  await eventually(async () => expect((await last()).state).toBe('overtaken'));
});

test('indents go short from the last, and only without a GSTIN does a site move the tax', async () => {
  const order = await read(await placeOrder(sandbox, [[await listProduct(sandbox), 5]]));
  const share = (quantity: number) => ({ id: null, number: pushKey(), line: null, quantity });
  const lines = [{ ...order.lines[0]!, indents: [share(2), share(2), share(1)] }];
  const lowered = revise(
    { ...order, lines },
    { lines: [{ line: 0, quantity: 3, requiredBy: null }], shipTo: null },
  );
  expect(lowered.lines[0]!.indents!.map(({ quantity }) => quantity)).toEqual([2, 1]);

  const moved = { lines: [], shipTo: { ...order.shipTo!, address: BENGALURU } };
  expect(revise(order, moved).totals).toEqual(order.totals);
  const unregistered = { ...order, billTo: { ...order.billTo, gstin: null } };
  expect(revise(unregistered, moved)).toMatchObject({
    placeOfSupply: '29',
    totals: { igst: 7627, cgst: 0 },
  });
});

test('a desk asks offline, gets its points back, and keeps the earlier PO', async ({
  onTestFinished,
}) => {
  const desk = openTestDesk(sandbox.source);
  onTestFinished(() => desk.close());
  const product = await listProduct(sandbox);
  const { companyId } = await desk.register();
  await desk.call('company.saveSite', { ...SITE, id: 'south', name: 'South', address: BENGALURU });
  await desk.allSent();
  await sandbox.set(`Company/${companyId}/Points`, { balance: 450 });
  await eventually(async () => expect((await desk.call('points.ledger')).balance).toBe(450));
  await desk.sees(product);
  await desk.add(product, 5);
  const orderId = `${await desk.checkOut({ usePoints: true })}-1`;
  await desk.allSent();

  await desk.restart(unreachable(sandbox.source));
  const requiredBy = isoDate(Date.now() + 9 * DAY);
  const lines = [{ line: 0, quantity: 2, requiredBy }];
  const { id } = await desk.call('orders.amend', { orderId, basedOn: 0, lines, siteId: 'south' });
  const get = async () => (await desk.call('orders.get', { id: orderId }))!;
  expect(await get()).toMatchObject({
    revision: 0,
    payable: 5_000,
    amendments: [{ id, after: { total: 20_000 } }],
  });
  expect(await desk.call('outbox.list')).toMatchObject([{ id, about: [orderId] }]);
  await desk.restart();
  await desk.allSent();
  await desk.call('sandbox.playSeller', { orderId, subject: id });

  await eventually(async () =>
    expect(await get()).toMatchObject({
      ...{ revision: 1, pointsUsed: 200, payable: 0, lines: [{ quantity: 2, requiredBy }] },
      ...{ shipTo: { name: 'South' }, billTo: { gstin: GSTIN.maharashtra } },
    }),
  );
  await eventually(async () => expect((await desk.call('points.ledger')).balance).toBe(250));
  const po = (revision: number) => desk.call('documents.purchaseOrder', { id: orderId, revision });
  expect((await po(0)).name).toMatch(/original/);
  await expect(po(2)).rejects.toThrow('no revision 2');
});
