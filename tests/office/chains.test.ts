import { afterAll, expect, test } from 'vitest';
import { mergeSteps } from '../../src/domain/chains.ts';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { pushKey, readableCode } from '../../src/domain/ids.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { readApproval } from '../../src/marketplace/approval-record.ts';
import { seenOf } from '../../src/marketplace/checkout-record.ts';
import { WAITING_REQUESTS } from '../../src/marketplace/office-records.ts';
import { readOrder } from '../../src/marketplace/order-record.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { stockOf } from '../orders/support.ts';
import {
  changeProduct,
  eventually,
  GSTIN,
  listProduct,
  openTestDesk,
  SITE,
} from '../support/desk.ts';
import { newCompany } from '../support/rules.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const spanner = await listProduct(sandbox);
const { id: siteId, gstin: _gstin, ...site } = SITE;
const COD = { method: 'cod', upiId: null, card: null };

/** What a desk would send for these lines. */
function seen(companyId: string, lines: [ProductRecord, number, object?][] = [[spanner, 2]]) {
  const items = lines.map(([record, quantity, need]) => ({
    product: readProduct(recordPath(record), record)!.product,
    ...{ size: null, quantity, ...need },
  }));
  const { orders, totals } = priceItems(items, '27');
  const terms = {
    billTo: { name: 'Test Works', gstin: GSTIN.maharashtra, address: null },
    shipTo: { siteId, ...site },
    ...{ placeOfSupply: '27', reference: null, costCentre: 'Plant' },
  };
  const checkout = seenOf({ id: `261225-${readableCode(8)}`, companyId, orders, terms }, []);
  return {
    ...checkout,
    total: totals.total,
    payable: totals.total,
    points: 0,
    payment: COD,
    note: null,
    follows: null,
  };
}

async function setUp() {
  const { id: companyId, path, admin, member } = await newCompany(sandbox);
  await sandbox.set(`${path}/Sites/${siteId}`, site);
  const [buyer, first, second] = [
    await member('buyer'),
    await member('approver'),
    await member('approver'),
  ];
  async function send(user: TestUser, name: string, input: object) {
    const outcome = await user.office.send({ id: pushKey(), name, input: { companyId, ...input } });
    return outcome.status === 'refused' ? outcome.error.code : outcome.status;
  }
  return {
    ...{ companyId, path, admin, buyer, first, second, member, send },
    chain: (chain: object, user = admin) =>
      send(user, 'chains.set', { id: 'one', chain: { name: 'One', steps: [[]], ...chain } }),
    async ask(lines?: Parameters<typeof seen>[1], user = buyer) {
      const input = seen(companyId, lines);
      expect(await send(user, 'approvals.request', input)).toBe('done');
      return input.checkoutId;
    },
    approve: (user: TestUser, checkoutId: string, more = {}) =>
      send(user, 'approvals.decide', { checkoutId, outcome: 'approved', ...more }),
    request: async (id: string) => readApproval(id, await sandbox.read(`${path}/Approvals/${id}`))!,
    order: async (id: string) =>
      readOrder(`${id}-1`, await sandbox.read(`${path}/Orders/${id}-1`))?.order,
  };
}

// A star is any approver, and a letter a person.
test.each([
  ['* *', '*'],
  ['* AB', 'AB'],
  ['A B', 'AB'],
  ['B *B', '*B'],
  ['AB BA', 'AB'],
  ['** A', 'A*'],
])('the chains %s take the steps %s', (chains, expected) => {
  const step = (uid: string) => ({ chain: '', people: uid === '*' ? [] : [{ uid, name: uid }] });
  const steps = mergeSteps(chains.split(' ').map((chain) => chain.split('').map(step)));
  expect(steps.map(({ people }) => people[0]?.uid ?? '*').join('')).toBe(expected);
});

test('only an admin sets a chain, and it applies where all its conditions hold', async () => {
  const { companyId, path, buyer, first, chain, send } = await setUp();
  for (const user of [sandbox.user(), buyer, first])
    expect(await chain({}, user)).toBe('forbidden');
  for (const wrong of [
    { steps: [] },
    { steps: [[buyer.uid]] },
    { steps: [[first.uid], [first.uid]] },
    { siteIds: ['gone'] },
  ])
    expect(await chain(wrong)).toBe('invalid');

  await sandbox.set(`${path}/Sites/other`, site);
  const category = recordPath(spanner).split('/')[0]!;
  const met = { above: 199_99, costCentres: ['plant'], siteIds: [siteId], categories: [category] };
  for (const [change, expected] of [
    [{}, 'changed'],
    [{}, 'changed'],
    [{ above: 200_00 }, 'done'],
    [{ costCentres: ['Stores'] }, 'done'],
    [{ siteIds: ['other'] }, 'done'],
    [{ categories: [category.slice(0, -1)] }, 'done'],
  ] as const) {
    expect(await chain({ ...met, ...change })).toBe('done');
    expect(await send(buyer, 'checkout.place', seen(companyId))).toBe(expected);
  }
  await chain({ steps: [[], [], [], []] });
  expect(await send(buyer, 'approvals.request', seen(companyId))).toBe('forbidden');
});

test('two people pass two steps, lowering lines, and the last places the order as its buyer', async () => {
  const { path, admin, buyer, first, second, chain, ask, approve, request, order } = await setUp();
  const [bolt, nut] = [await listProduct(sandbox, { minOrderQty: 2 }), await listProduct(sandbox)];
  await chain({ steps: [[], [second.uid]] });
  const share = (number: string, quantity: number) => ({ id: null, line: null, number, quantity });
  const need = { requiredBy: '2099-01-05', indents: [share('A', 3), share('B', 4), share('C', 2)] };
  const id = await ask([
    [bolt, 10, need],
    [nut, 1],
  ]);
  const cut = (product: ProductRecord, quantity: number) => ({
    path: recordPath(product),
    size: null,
    quantity,
  });

  for (const user of [sandbox.user(), buyer, second])
    expect(await approve(user, id)).toBe('forbidden');
  for (const cuts of [
    [cut(bolt, 11)],
    [cut(bolt, 1)],
    [cut(spanner, 1)],
    [cut(bolt, 0), cut(nut, 0)],
  ])
    expect(await approve(first, id, { cuts })).toBe('invalid');
  for (let time = 0; time < 2; time++)
    expect(await approve(first, id, { step: 0, cuts: [cut(bolt, 5)] })).toBe('done');
  expect(await approve(first, id, { step: 1 })).toBe('forbidden');
  expect(await approve(admin, id, { step: 0 })).toBe('conflict');
  expect(await order(id)).toBeUndefined();

  await changeProduct(sandbox, bolt, { kPrice: 90 });
  for (let time = 0; time < 2; time++)
    expect(await approve(second, id, { step: 1, cuts: [cut(nut, 0)] })).toBe('done');
  expect(await request(id)).toMatchObject({ asked: 1100_00, total: 500_00, notPlaced: null });
  expect(await order(id)).toMatchObject({
    placedBy: { uid: buyer.uid },
    payable: 450_00,
    payment: { method: 'cod' },
    lines: [{ quantity: 5, requiredBy: '2099-01-05', indents: [share('A', 3), share('B', 2)] }],
  });
  expect([await stockOf(sandbox, bolt), await stockOf(sandbox, nut)]).toEqual([995, 1000]);
  expect(Object.keys(await sandbox.read(`User/${buyer.uid}/OnHold`))).toHaveLength(1);
  expect(JSON.stringify(await sandbox.read(`${path}/Audit`))).toContain('lowered from 10 to 5');
});

test.each([
  [{ kPrice: 101 }, 'is now ₹101.00'],
  [{ inStock: 1 }, 'only 1 in stock'],
])('after %o a request stays approved, and says why', async (change, reason) => {
  const { first, ask, approve, request, order } = await setUp();
  const product = await listProduct(sandbox);
  const id = await ask([[product, 2]]);
  await changeProduct(sandbox, product, change);
  const stock = await stockOf(sandbox, product);
  expect(await approve(first, id)).toBe('done');
  expect(await request(id)).toMatchObject({
    decision: { outcome: 'approved' },
    notPlaced: expect.stringContaining(reason),
  });
  expect([await order(id), await stockOf(sandbox, product)]).toEqual([undefined, stock]);
});

test('a step goes to a stand-in on their days, and to an admin if its approver asks or has left', async () => {
  const { admin, buyer, first, second, chain, send, ask, approve, request } = await setUp();
  await chain({ steps: [[first.uid]] });
  const standIn = (user: TestUser, from: number) =>
    send(user, 'chains.setStandIn', {
      uid: first.uid,
      standIn: { uid: second.uid, from: isoDate(from), to: isoDate(Date.now() + 9 * DAY) },
    });
  for (const user of [sandbox.user(), buyer, second])
    expect(await standIn(user, Date.now())).toBe('forbidden');
  const [one, two, own] = [await ask(), await ask(), await ask(undefined, first)];
  expect(await standIn(first, Date.now() + 2 * DAY)).toBe('done');
  expect([await approve(second, one), await approve(admin, one)]).toEqual([
    'forbidden',
    'forbidden',
  ]);
  expect([await standIn(first, Date.now()), await standIn(admin, Date.now())]).toEqual([
    'done',
    'done',
  ]);
  expect(await approve(second, one)).toBe('done');
  expect((await request(one)).decision).toMatchObject({ uid: second.uid, standsInFor: 'approver' });

  expect([await approve(first, own), await approve(second, own)]).toEqual([
    'forbidden',
    'forbidden',
  ]);
  await send(admin, 'team.remove', { uid: first.uid });
  expect(await request(own)).toMatchObject({ closed: true, lapsed: true });
  expect([await approve(admin, own), await approve(admin, two)]).toEqual(['conflict', 'done']);
});

test('the office reminds after a day, and the buyer at most once an hour', async () => {
  const { companyId, path, buyer, first, send, ask, approve, request } = await setUp();
  const [old, fresh] = [await ask(), await ask()];
  const entry = `${WAITING_REQUESTS}/${companyId}:${old}`;
  await sandbox.update({
    [`${path}/Approvals/${old}/request/at`]: Date.now() - DAY - 1,
    [`${entry}/due`]: 1,
  });
  await sandbox.runJobs();
  await sandbox.runJobs();
  expect((await request(old)).reminders).toMatchObject([{ by: null }]);

  const remind = (user: TestUser) => send(user, 'approvals.remind', { checkoutId: fresh });
  for (const user of [sandbox.user(), first]) expect(await remind(user)).toBe('forbidden');
  expect([await remind(buyer), await remind(buyer)]).toEqual(['done', 'conflict']);
  expect((await request(fresh)).reminders).toMatchObject([{ by: 'buyer' }]);
  await approve(first, old);
  expect(await sandbox.read(entry)).toBeNull();
});

test("an approver's desk approves many, older ones too, and shows what became of each", async ({
  onTestFinished,
}) => {
  const desk = openTestDesk(sandbox.source);
  onTestFinished(() => desk.close());
  const { companyId } = await desk.register();
  await desk.allSent();
  const path = `Company/${companyId}`;
  const buyer = sandbox.user();
  await sandbox.set(`${path}/Members/${buyer.uid}`, {
    role: 'buyer',
    limit: 0,
    name: 'B',
    joinedAt: 1,
  });
  const product = await listProduct(sandbox);
  const shipTo = { siteId, ...(await desk.call('company.get'))!.sites[0] };
  const ids: string[] = [];
  for (const payment of [COD, null]) {
    const input = { ...seen(companyId, [[product, 2]]), shipTo, payment };
    await buyer.office.run('approvals.request', input);
    ids.push(input.checkoutId);
  }
  await sandbox.update({
    [`${path}/Approvals/${ids[1]}/request/steps`]: null,
    [`${path}/Approvals/${ids[1]}/request/points`]: null,
  });
  await changeProduct(sandbox, product, { kPrice: 90 });
  await eventually(async () =>
    expect(await desk.call('today.piles')).toMatchObject([{ id: 'approvals', count: 2 }]),
  );

  const requests = [...ids, ids[0]!].map((id) => ({ id, step: 0 }));
  expect(await desk.call('approvals.approveMany', { requests })).toMatchObject([{ id: ids[0] }]);
  await desk.allSent();
  const shown = (...expected: unknown[]) =>
    eventually(async () => {
      const { rows } = await desk.call('approvals.list', { descending: false, text: 'plant' });
      expect(rows.flatMap(({ state, total }) => [state, total])).toEqual(expected);
    });
  await shown('ordered', 180_00, 'approved', 200_00);
  // As an earlier version left it: the member is gone, and the request is not closed.
  await sandbox.set(`${path}/Members/${buyer.uid}`, null);
  await shown('ordered', 180_00, 'lapsed', 200_00);
});
