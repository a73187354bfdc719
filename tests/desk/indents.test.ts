import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { newCheckoutId, pushKey } from '../../src/domain/ids.ts';
import { indentNumber, lineState, openQuantity } from '../../src/domain/indent.ts';
import { sharesOf } from '../../src/domain/indent-takings.ts';
import { newEntry } from '../../src/domain/quick-order.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { newTrackingId } from '../../src/marketplace/register-record.ts';
import { readIndent } from '../../src/marketplace/indent-record.ts';
import {
  eventually,
  listProduct,
  openTestDesk,
  SITE,
  unreachable,
  type TestDesk,
} from '../support/desk.ts';
import { startTestSandbox, type TestSandbox, type TestUser } from '../support/sandbox.ts';

let sandbox: TestSandbox;
let desk: TestDesk;
let helmet: ProductRecord;
let companyId: string;
let uid: string;
let requester: TestUser, buyer: TestUser, approver: TestUser;
let seenTerms: object;
let seller: object;

const requiredBy = isoDate(Date.now() + 10 * DAY);
const terms = { siteId: SITE.id, requiredBy, costCentre: null, note: null };
const asked = (item: string, quantity: string) => ({
  ...{ item, quantity, description: '', size: '', note: '', doubt: null },
});
const send = (user: TestUser, name: string, input: object) =>
  user.office.run(name as never, { companyId, ...input } as never) as Promise<{
    number: string;
    orders: { id: string; poNumber: string }[];
  }>;
const becomes = (role: string) => sandbox.set(`Company/${companyId}/Members/${uid}/role`, role);

async function member(role: string, limit: number | null = null) {
  const user = sandbox.user();
  await sandbox.update({
    [`Company/${companyId}/Members/${user.uid}`]: { name: `A ${role}`, role, limit },
    [`User/${user.uid}/Membership/companyId`]: companyId,
  });
  return user;
}

async function raise(quantity: number, by = requester) {
  const goods = { productKey: helmet.productKey, name: 'Helmet', size: null, unit: 'pc', quantity };
  const lines = [{ asked: asked('Helmet', String(quantity)), goods }];
  const input = { id: pushKey(), ...terms, lines, cartLines: [] };
  const { number } = await send(by, 'indents.raise', input);
  return { input, share: { id: input.id, number: number as string, line: 0, quantity } };
}

/** A checkout and a request alike, for these shares of the helmet. */
function seen(...indents: { quantity: number }[]) {
  const quantity = indents.reduce((sum, share) => sum + share.quantity, 0);
  const line = { path: recordPath(helmet), size: null, quantity, unitPrice: 100_00, gstRate: 18 };
  return {
    ...seenTerms,
    checkoutId: newCheckoutId(Date.now()),
    orders: [{ seller, lines: [{ ...line, indents }] }],
    ...{ reference: null, costCentre: null, cartLines: [], note: null, follows: null },
    payment: { method: 'cod', upiId: null, card: null },
    ...{ points: 0, payable: quantity * 100_00, total: quantity * 100_00 },
  };
}

/** As the requester reads it. */
async function followed({ id }: { id: string }) {
  const indent = readIndent(id, await requester.rest.get(`User/${requester.uid}/Indents/${id}`))!;
  const line = indent.lines[0]!;
  return { state: lineState(indent, line), open: openQuantity(indent, line), ...line };
}

beforeAll(async () => {
  sandbox = await startTestSandbox();
  desk = openTestDesk(sandbox.source);
  helmet = await listProduct(sandbox, { productName: 'Yellow safety helmet' });
  ({ uid, companyId } = await desk.register());
  await desk.allSent();
  await desk.sees(helmet);
  await desk.add(helmet);
  const id = `${await desk.checkOut()}-1`;
  await desk.allSent();
  const { shipTo, billTo, ...order } = (await desk.call('orders.get', { id }))!;
  [seenTerms, seller] = [{ shipTo, billTo }, order.seller];
  requester = await member('requester');
  buyer = await member('buyer', 0);
  approver = await member('approver');
});

afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

test('numbers follow the financial year, and a lowered line serves its first indents', () => {
  expect(indentNumber(Date.UTC(2027, 2, 31, 18), 7)).toBe('IND/26-27/0007');
  expect(indentNumber(Date.UTC(2027, 2, 31, 19), 1)).toBe('IND/27-28/0001');
  const indents = [5, 5, 5].map((quantity) => ({ id: 'a', number: 'A', line: 0, quantity }));
  expect(sharesOf({ quantity: 7, indents }).map(({ quantity }) => quantity)).toEqual([5, 2]);
});

test('two indents merge into one order, once, and each follows its share to delivery', async () => {
  const [first, second] = [await raise(4), await raise(6)];
  expect([first.share.number, second.share.number]).toEqual(
    [1, 2].map((serial) => indentNumber(Date.now(), serial)),
  );
  expect(await send(requester, 'indents.raise', first.input)).toEqual({
    number: first.share.number,
  });

  const tries = await Promise.allSettled(
    [0, 1].map(() => send(approver, 'checkout.place', seen(first.share, second.share))),
  );
  expect(tries.find((each) => each.status === 'rejected')?.reason.message).toContain('has 0 open');
  const [{ id: order, poNumber }] = tries.find((each) => each.status === 'fulfilled')!.value.orders;
  expect(await followed(first.share)).toMatchObject({
    state: 'ordered',
    takings: [{ poNumber, quantity: 4, promised: expect.any(String) }],
  });
  await expect(send(requester, 'indents.withdraw', first.share)).rejects.toThrow('has ordered');

  const { office } = sandbox.operator();
  await office.run('operator.accept', { order });
  await office.run('operator.ready', { order });
  await office.run('operator.ship', {
    order,
    items: [{ line: 0, quantity: 5 }],
    ...{
      carrier: 'Van',
      trackingNumber: '1',
      invoiceNumber: 'A1',
      invoiceDate: isoDate(Date.now()),
    },
  });
  expect((await followed(first.share)).state).toBe('shipped');
  await office.run('operator.deliver', { order });
  expect((await followed(first.share)).state).toBe('delivered');
  await office.run('operator.close', { order, reason: 'No more stock' });
  expect(await followed(second.share)).toMatchObject({
    ...{ state: 'open', open: 5 },
    takings: [{ quantity: 1, delivered: 1 }],
  });
  const copies = JSON.stringify(await sandbox.read(`User/${requester.uid}/Indents`));
  expect(copies).not.toMatch(/price|total|amount/i);
});

test('a line is open again when its request is rejected or lowered, or its order cancelled', async () => {
  const { share } = await raise(5);
  const rejected = seen(share);
  await send(buyer, 'approvals.request', rejected);
  expect((await followed(share)).state).toBe('approval');
  await expect(send(buyer, 'approvals.request', seen(share))).rejects.toThrow('has 0 open');
  await send(approver, 'approvals.decide', { ...rejected, outcome: 'rejected', comment: 'No' });
  expect(await followed(share)).toMatchObject({ state: 'open', open: 5 });

  const lowered = seen(share);
  await send(buyer, 'approvals.request', lowered);
  const cuts = [{ path: recordPath(helmet), size: null, quantity: 3 }];
  await send(approver, 'approvals.decide', { ...lowered, outcome: 'approved', comment: '', cuts });
  expect(await followed(share)).toMatchObject({
    open: 2,
    takings: [{ kind: 'order', quantity: 3 }],
  });
  const order = `${lowered.checkoutId}-1`;
  await sandbox.operator().office.run('operator.cancel', { order, note: 'No stock' });
  expect(await followed(share)).toMatchObject({ open: 5, takings: [] });

  await expect(send(buyer, 'indents.withdraw', share)).rejects.toThrow('Only A requester');
  for (let times = 0; times < 2; times++) await send(requester, 'indents.withdraw', share);
  await expect(send(approver, 'checkout.place', seen(share))).rejects.toThrow('withdrawn');
});

test('a list that gives an indent by its number counts against it', async () => {
  const { share } = await raise(5);
  const named = (quantity: number) => ({
    id: null,
    line: null,
    number: share.number.toLowerCase(),
    quantity,
  });
  await send(approver, 'checkout.place', seen(named(3)));
  expect((await followed(share)).open).toBe(2);
  await expect(send(buyer, 'approvals.request', seen(named(3)))).rejects.toThrow('has 2 of this');
  const entries = [newEntry(1, { item: helmet.productId, quantity: '3', indent: share.number })];
  await eventually(async () =>
    expect((await desk.call('quickOrder.review', { entries })).rows[0].reason).toContain(
      'has 2 of this',
    ),
  );
  await send(buyer, 'approvals.request', seen(named(2)));
  expect(await followed(share)).toMatchObject({ state: 'approval', open: 0 });
});

test('an amendment that raises a line serves its indent, which shows a new site', async () => {
  const { share } = await raise(8);
  const checkout = seen({ ...share, quantity: 5 });
  await send(approver, 'checkout.place', checkout);
  const orderId = `${checkout.checkoutId}-1`;
  await desk.call('company.saveSite', { ...SITE, id: 'annexe', name: 'Annexe' });
  await eventually(async () =>
    expect(await desk.call('orders.get', { id: orderId })).not.toBeNull(),
  );
  const lines = [{ line: 0, quantity: 9, requiredBy: null }];
  await desk.call('orders.amend', { orderId, basedOn: 0, lines, siteId: 'annexe', reason: '' });
  await desk.allSent();
  const { office } = sandbox.operator();
  await office.run('operator.answerAmendment', { order: orderId, revision: 1, answer: 'accept' });
  await office.run('operator.accept', { order: orderId });
  expect(await followed(share)).toMatchObject({
    open: 0,
    takings: [{ quantity: 8, divertedTo: 'Annexe' }],
  });
});

test('an open amendment holds what it adds, until it is declined or withdrawn', async () => {
  const { share } = await raise(8);
  const checkout = seen({ ...share, quantity: 5 });
  await send(approver, 'checkout.place', checkout);
  const orderId = `${checkout.checkoutId}-1`;
  async function amend(quantity: number) {
    const [id, lines] = [newTrackingId('amendment'), [{ line: 0, quantity, requiredBy: null }]];
    const asked = { lines, shipTo: null, reason: null, total: quantity * 100_00 };
    await send(approver, 'orders.amend', { orderId, id, basedOn: 0, ...asked });
    return id;
  }
  const id = await amend(7);
  expect(await followed(share)).toMatchObject({
    open: 1,
    takings: [{ quantity: 5 }, { quantity: 2, revision: 1 }],
  });
  await expect(send(approver, 'checkout.place', seen({ ...share, quantity: 3 }))).rejects.toThrow(
    'has 1 open, not 3',
  );
  await send(approver, 'orders.withdrawAmendment', { orderId, id });
  expect((await followed(share)).open).toBe(3);

  await amend(20);
  expect((await followed(share)).open).toBe(0);
  const answer = { order: orderId, revision: 2, answer: 'decline', note: 'No stock' } as const;
  await sandbox.operator().office.run('operator.answerAmendment', answer);
  expect(await followed(share)).toMatchObject({ open: 3, takings: [{ quantity: 5 }] });
});

test('a requester does nothing else, a stranger nothing, and the copies go with the member', async () => {
  const leaver = await member('requester');
  const { share, input } = await raise(1, leaver);
  const [id, orderId, checkoutId] = [share.id, 'x', newCheckoutId(Date.now())];
  const attempts = {
    'checkout.place': seen(share),
    'approvals.request': seen(share),
    'approvals.decide': { checkoutId, outcome: 'approved', comment: '' },
    'approvals.close': { checkoutId, toCart: true },
    'indents.choose': { ...share, goods: input.lines[0]!.goods },
    'indents.decline': { ...share, reason: 'No' },
    'company.saveSite': { site: SITE },
    'company.removeSite': { id: SITE.id },
    'company.removeRegistration': { gstin: '27AAPFU0939F1ZV' },
    'budgets.remove': { costCentre: 'Stores' },
    'lists.create': { id, name: 'Mine', lines: [] },
    'lists.remove': { id },
    'items.forget': { ids: [id] },
    'orders.cancel': { orderId, reason: 'No' },
    'team.remove': { uid },
  };
  for (const [name, attempt] of Object.entries(attempts))
    await expect(send(leaver, name, attempt), name).rejects.toThrow('Your role, Requester');
  const stranger = sandbox.user();
  for (const name of ['raise', 'withdraw', 'choose', 'decline'])
    await expect(
      send(stranger, `indents.${name}`, { ...input, ...attempts['indents.choose'], reason: 'No' }),
    ).rejects.toThrow('no longer a member');

  await send(leaver, 'team.remove', { uid: leaver.uid });
  for (let times = 0; times < 2; times++)
    await send(buyer, 'indents.decline', { ...share, reason: 'Has left' });
  expect(await sandbox.read(`User/${leaver.uid}/Indents`)).toBeNull();
});

test('a desk raises an indent offline, and a buyer settles its plain words', async () => {
  await becomes('admin');
  await eventually(async () => expect((await desk.call('company.get'))?.role).toBe('admin'));
  await desk.call('budgets.save', { costCentre: 'Stores', period: 'month', amount: 100 });
  await desk.allSent();
  await becomes('requester');
  await eventually(async () => expect(await desk.call('budgets.list')).toEqual([]));
  await eventually(async () => expect(await desk.call('budgets.costCentres')).toEqual(['Stores']));
  await eventually(async () => expect((await desk.call('orders.list', {})).total).toBe(0));
  await desk.restart(unreachable(sandbox.source));
  await desk.add(helmet, 2);
  await expect(desk.checkOut()).rejects.toThrow('Raise an indent');
  await expect(desk.call('company.saveSite', SITE)).rejects.toThrow('Your role');
  await expect(desk.call('lists.create', { name: 'A', items: [] })).rejects.toThrow('Your role');
  const items = [{ productKey: helmet.productKey, size: null, quantity: 2 }];
  const input = {
    ...terms,
    items,
    words: [asked('safety helmet yellow', '3'), asked('zzqx', '1')],
  };
  await expect(desk.call('indents.raise', { ...input, requiredBy: '2020-01-01' })).rejects.toThrow(
    'has passed',
  );
  const { id } = await desk.call('indents.raise', input);
  expect(await desk.call('indents.mine')).toMatchObject([{ id, number: null, state: 'unsent' }]);
  expect((await desk.call('cart.counts')).cart).toBe(0);
  await desk.restart();
  await desk.allSent();
  expect(await desk.call('today.piles')).toMatchObject([{ id: 'own-indents', count: 1 }]);
  expect(await desk.call('indents.openLines')).toEqual([]);
  expect(await sandbox.read(`User/${uid}/AddToCart`)).toBeNull();

  await becomes('admin');
  const open = async () =>
    (await desk.call('indents.openLines')).filter(({ indent }) => indent.id === id);
  await eventually(async () =>
    expect(await open()).toMatchObject([
      { goods: { quantity: 2 } },
      { goods: null, proposal: { product: { key: helmet.productKey }, quantity: 3 } },
      { goods: null, proposal: null },
    ]),
  );
  await desk.call('indents.choose', { choices: [{ id, line: 1, ...items[0]!, quantity: 3 }] });
  await desk.call('indents.decline', { lines: [{ id, line: 2 }], reason: 'Not sold here' });
  await desk.allSent();
  expect((await open()).map(({ goods }) => goods?.quantity)).toEqual([2, 3]);
  expect((await desk.call('items.list', {})).total).toBe(1);
  expect((await desk.call('indents.list', { text: 'zzqx' })).rows).toMatchObject([{ id }]);
  await eventually(async () =>
    expect((await desk.call('audit.list', { text: 'declined zzqx' })).total).toBe(1),
  );
});
