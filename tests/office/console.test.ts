import { afterAll, expect, test } from 'vitest';
import { readableCode } from '../../src/domain/ids.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import {
  accept,
  cancel,
  fetchInbox,
  recordPayment,
  refundExcess,
} from '../../src/main/features/operator/index.ts';
import { detailOf, actionOf } from '../../src/office/audit/command-words.ts';
import { Office } from '../../src/office/office.ts';
import { upgradeStep } from '../../src/office/upkeep/upgrade.ts';
import { operate, placeOrder } from '../orders/support.ts';
import { eventually, GSTIN, listProduct, openTestDesk, unreachable } from '../support/desk.ts';
import { officeDatabase } from '../support/office.ts';
import { newSeller, reading } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { find } from '../../src/main/features/console/look-up.ts';
import { refundToPay } from '../../src/domain/case-refund.ts';
import { fetchOrder } from '../../src/marketplace/find-orders.ts';

const sandbox = await startTestSandbox({ products: 10 });
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
const operator = sandbox.operator();
const office = new Office(officeDatabase(sandbox.address), (error) => console.error(error));
const product = await listProduct(sandbox);
const seller = await newSeller(sandbox, GSTIN.karnataka);
const sellersProduct = await listProduct(sandbox, { gstNo: GSTIN.karnataka });

type Placed = Awaited<ReturnType<typeof placeOrder>>;
const inbox = () => fetchInbox(operator.rest);
const waiting = async ({ orderId }: Placed) =>
  (await inbox()).filter(({ order }) => order?.id === orderId).map(({ kind }) => kind);
const logOf = async (owner: string) => Object.values((await sandbox.read(`${owner}/Audit`)) ?? {});
const askToCancel = ({ buyer, companyId, orderId }: Placed) =>
  buyer.office.run('orders.cancel', { companyId, orderId, reason: 'Ordered twice' });

async function raiseTicket({ buyer, orderId }: Placed) {
  const id = `TK-${readableCode(8)}`;
  const order = { id: orderId, seller: 'Test' };
  await buyer.office.run('tickets.raise', {
    id,
    order,
    topic: 'order',
    subject: 'Late',
    text: 'Where?',
  });
  return id;
}

async function enquire() {
  const enquiry = { name: 'Test', email: 'a@example.com', mobile: '9800000000', city: 'Pune' };
  return (await sandbox.user().office.run('enquiries.send', { ...enquiry, comment: 'Rates?' }))
    .trackingId;
}

test('a payment, a request and a refund each wait until they are dealt with', async () => {
  const order = await placeOrder(sandbox, [[product, 2]], 'bank');
  const { buyer, companyId, orderId } = order;
  expect(await waiting(order)).toEqual([]);
  const reference = 'UTR123456789012';
  await buyer.office.run('payments.giveReference', {
    companyId,
    orderIds: [orderId],
    reference,
    seen: [],
  });
  await askToCancel(order);
  expect(await waiting(order)).toEqual(['payment', 'request']);
  const closing = { entries: [`request~cancel-${orderId}`], note: 'No' };
  await expect(operator.office.run('operator.closeEntries', closing)).rejects.toThrow(
    'once it is dealt with',
  );
  await operate(sandbox, orderId, cancel(), recordPayment());
  expect(await inbox()).toMatchObject([{ kind: 'refund', amount: 20000 }]);
  await operate(sandbox, orderId, refundExcess('To account 1234 5678 9012'));
  expect(await inbox()).toEqual([]);
  expect((await logOf('Operations/all')).slice(-3)).toMatchObject([
    { action: 'Cancel order', key: orderId, by: SANDBOX_ACCOUNTS.operator.email },
    { action: 'Record payment' },
    { action: 'Record refund', detail: 'Reason: To account …9012' },
  ]);
});

test("a seller's requests are an operator's only when escalated, or once it is ended", async () => {
  const order = await placeOrder(sandbox, [[sellersProduct, 1]]);
  await operate(sandbox, order.orderId, accept({ note: 'Soon' }));
  expect(await logOf(seller.path)).toMatchObject([
    { action: 'Accept order', by: 'The marketplace' },
  ]);
  await askToCancel(order);
  const id = await raiseTicket(order);
  expect(await waiting(order)).toEqual([]);
  const setState = (state: string) =>
    office.transact(async (work) => work.write({ [`${seller.path}/Profile/state`]: state }));
  await setState('ended');
  expect(await waiting(order)).toEqual(['request', 'ticket']);
  await setState('verified');
  expect(await waiting(order)).toEqual([]);

  await operator.office.run('operator.answerTicket', { id, kind: 'reply', text: 'Soon' });
  await order.buyer.office.run('tickets.addEntry', {
    id,
    entryId: 'level2',
    kind: 'escalation',
    text: 'No',
  });
  expect(await waiting(order)).toEqual(['escalation']);
  await operator.office.run('operator.answerTicket', { id, kind: 'resolution', text: 'Done' });
  expect(await waiting(order)).toEqual([]);
});

test('the log is in plain words', () => {
  const suspension = { revision: 0, move: 'suspend' };
  expect([actionOf('operator.decideSeller', suspension), detailOf(suspension)]).toEqual([
    'Suspend seller account',
    null,
  ]);
  expect(
    detailOf({ id: '2026-12-29_626300_1', to: [{ order: 'PO/26-27/1012' }], shares: [] }),
  ).toMatch(/^Credit of ₹6,263.00 on .*Dec.*; Paid to: PO\/26-27\/1012$/);
  expect(detailOf({ changes: { bank: { account: '123456789012' }, upi: null } })).toBe(
    'Changed: payee’s bank account (now …9012), UPI payee (removed)',
  );
});

test('the log quotes only the fields that it knows', () => {
  const input = { bank: { number: '123456789012' }, number: '1234', password: 'x', amount: 150 };
  expect(detailOf(input)).toBe('Amount: ₹1.50');
  expect(detailOf({ number: 'INV/7', parts: [] })).toBe('Number: INV/7');
  expect(detailOf({ number: '123456789012', parts: [] })).toBe('Number: …9012');
});

test('the upgrade enters what waited before it', async () => {
  const order = await placeOrder(sandbox, [[product, 1]], 'charged');
  await askToCancel(order);
  await raiseTicket(order);
  await enquire();
  const ids = async () => (await inbox()).map(({ id }) => id).sort();
  const before = await ids();
  expect(before).toHaveLength(4);
  const older = {
    name: 'Old',
    email: 'a@example.com',
    mobile: '1',
    city: 'Pune',
    comment: 'Hi',
    at: 1,
  };
  const enquiries = Array.from({ length: 120 }, (_, at) => `ENQ-${at + 100}`);
  await sandbox.update({
    ...Object.fromEntries(enquiries.map((id) => [`Enquiries/${id}`, older])),
    ...{ 'Operations/all/Inbox': null, Directory: null, 'Office/format': 4 },
  });
  while (!(await office.transact(upgradeStep)).done);
  expect(await ids()).toEqual([...before, ...enquiries.map((id) => `enquiry~${id}`)].sort());
});

test('only operators read the inbox and the directory, or close an entry', async () => {
  for (const client of [sandbox.user(), seller.owner]) {
    for (const path of ['Operations/all/Inbox', 'Directory/Company', 'Claims/a@example,com'])
      expect(await reading(client, path)).toBe(await reading(client, 'Office'));
    await expect(
      client.office.run('operator.closeEntries', { entries: ['enquiry~ENQ-100'], note: 'Mine' }),
    ).rejects.toThrow('Only an operator');
  }
  await desk.call('account.login', { method: 'sample', uid: SANDBOX_ACCOUNTS.seller.uid });
  await expect(desk.call('console.inbox', {})).rejects.toThrow('Only an operator');
  await expect(desk.call('console.find', { text: '' })).rejects.toThrow('Only an operator');
  await expect(desk.call('audit.list', { log: 'operations' })).rejects.toThrow('Only an operator');
  await desk.call('account.logout');
});

test("an operator's desk lists, closes and looks up", async () => {
  await desk.call('account.login', { method: 'sample', uid: SANDBOX_ACCOUNTS.operator.uid });
  const overdue = () => desk.call('console.inbox', { overdue: true, descending: false });
  await eventually(async () => expect((await overdue()).total).toBe(120));
  expect(await desk.call('today.piles')).toContainEqual(
    expect.objectContaining({ title: 'Enquiries', count: 121 }),
  );
  const input = { entries: ['enquiry~ENQ-100'], note: 'Phoned' };
  const close = () => desk.call('console.send', { name: 'operator.closeEntries', input });
  await close();
  await expect(close()).rejects.toThrow('no longer in the inbox');
  expect((await desk.call('console.enquiry', { id: 'ENQ-100' })).closed?.note).toBe('Phoned');
  await eventually(async () => {
    expect((await overdue()).total).toBe(119);
    expect((await desk.call('audit.list', { log: 'operations', text: 'phoned' })).total).toBe(1);
  });

  const find = (text: string) => desk.call('console.find', { text });
  const { order, company } = (await find('')).orders[0]!;
  expect((await find(order.id.toLowerCase())).orders).toHaveLength(1);
  expect((await find(order.poNumber)).orders).toHaveLength(3);
  expect((await find('wor TEST')).companies).toHaveLength(3);
  expect((await find(GSTIN.karnataka)).sellers).toMatchObject([{ id: seller.id }]);
  expect((await find(SANDBOX_ACCOUNTS.admin.email)).companies).toHaveLength(1);
  expect(await find('../#[')).toEqual({ orders: [], companies: [], sellers: [], isCut: false });
  expect((await desk.call('console.company', company)).orders).toMatchObject([{ id: order.id }]);
  expect((await desk.call('console.order', order)).waiting).toHaveLength(3);

  await desk.restart(unreachable(sandbox.source));
  expect((await overdue()).total).toBe(119);
  await expect(find('test')).rejects.toThrow(/reach/);
});

test('a refund says what to pay, and a tracking ID is found', async () => {
  const placed = await placeOrder(sandbox, [[product, 3]], 'bank');
  const { order } = await fetchOrder(operator.rest, placed.orderId);
  const item = { goods: { line: 0, quantity: 1 }, refundTo: 'sample@bank' } as never;
  const having = (amount: number) =>
    refundToPay({ ...order, payments: [{ amount } as never] }, item).words;
  expect(having(100_00)).toBe('Nothing is to be paid. ₹100.00 comes off what is due.');
  expect(having(260_00)).toBe('Pay ₹60.00 to sample@bank. ₹40.00 comes off what is due.');
  const id = await raiseTicket(placed);
  expect((await find(operator.rest, id.toLowerCase())).tracked).toEqual({
    id,
    path: `/console/ticket/${id}`,
  });
  await operator.office.run('operator.answerTicket', { id, kind: 'resolution', text: 'Sent' });
});
