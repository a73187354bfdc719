import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import type { Standing } from '../../src/domain/team.ts';
import { cancel } from '../../src/main/features/operator/index.ts';
import { operate } from '../orders/support.ts';
import {
  changeProduct,
  eventually,
  GSTIN,
  listProduct,
  newPerson,
  openTestDesk,
  unreachable,
  type TestDesk,
} from '../support/desk.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

let sandbox: TestSandbox;
const desks: TestDesk[] = [];

beforeAll(async () => void (sandbox = await startTestSandbox()));
afterEach(() => Promise.all(desks.splice(0).map((desk) => desk.close())));
afterEach(() => void vi.unstubAllGlobals());
afterAll(() => sandbox.close());

function newDesk() {
  desks.push(openTestDesk(sandbox.source));
  return desks.at(-1)!;
}

async function acceptInvitation(desk: TestDesk) {
  const companyId = await eventually(
    async () => (await desk.call('invitations.get')).received[0]!.companyId,
  );
  await desk.allSent();
  await desk.call('invitations.accept', { companyId });
}

/** An admin, and a colleague who had a company of their own. Two sellers each offer a ₹100 product. */
async function teamWith(standing: Standing) {
  const products = [
    await listProduct(sandbox),
    await listProduct(sandbox, { gstNo: GSTIN.karnataka }),
  ] as const;
  const [admin, colleague] = [newDesk(), newDesk()];
  const [founder, member] = [await admin.register(), await colleague.register()];
  expect(await admin.call('company.get')).toMatchObject({ isTeam: false });
  await admin.call('team.invite', { contact: member.phone.slice(3), ...standing });
  await acceptInvitation(colleague);
  await colleague.sees(...products);
  return { admin, colleague, founder, member, products };
}

async function askForApproval(desk: TestDesk, choices = {}) {
  const input = { ...(await desk.paymentInput(choices)), payment: null };
  await Promise.all([desk.call('approvals.request', input), desk.call('approvals.request', input)]);
  await desk.allSent();
  return input.checkoutId;
}

async function decide(
  approver: TestDesk,
  buyer: TestDesk,
  id: string,
  outcome: 'approved' | 'sent-back',
  comment = '',
) {
  await eventually(() => approver.call('approvals.decide', { id, outcome, comment }));
  await eventually(async () =>
    expect(await buyer.call('approvals.get', { id })).toMatchObject({ state: outcome }),
  );
}

const removalsToldTo = ({ notices }: TestDesk) =>
  notices.map(({ title }) => title).filter((title) => title.includes('no longer a member'));

const order = (desk: TestDesk, checkoutId: string, expectedPayable: number) =>
  desk.call('checkout.place', { checkoutId, expectedPayable, payment: { method: 'cod' } });

test('a removed member loses the company at once and gets their own back; their orders stay', async () => {
  const { admin, colleague, founder, member, products } = await teamWith({
    role: 'buyer',
    limit: null,
  });
  expect(await colleague.call('company.get')).toMatchObject({
    id: founder.companyId,
    role: 'buyer',
    isTeam: true,
  });
  await colleague.add(products[0]);
  await colleague.checkOut();
  await colleague.allSent();
  await expect(admin.call('team.remove', { uid: founder.uid })).rejects.toThrow(
    'A company needs an admin.',
  );
  await expect(colleague.call('team.remove', { uid: founder.uid })).rejects.toThrow(
    'Only an admin',
  );

  await admin.call('team.remove', { uid: member.uid });
  await eventually(async () =>
    expect(await colleague.call('company.get')).toMatchObject({
      id: member.companyId,
      role: 'admin',
    }),
  );
  expect(removalsToldTo(colleague)).toEqual(['You are no longer a member of Test Works']);
  await colleague.restart(unreachable(sandbox.source));
  expect((await colleague.call('orders.list', {})).orders).toEqual([]);
  expect((await admin.call('orders.list', {})).orders).toMatchObject([
    { placedBy: { uid: member.uid } },
  ]);
});

test.each([true, false])(
  'joining and removal end all invitations (address verified first: %s)',
  async (verified) => {
    const [admin, invited] = [newDesk(), newDesk()];
    const { companyId } = await admin.register();
    const person = newPerson();
    const proof = { ...(await invited.otpFor(person.phone)), password: 'long enough' };
    await invited.call('account.register', { person, business: null, proof });
    const { uid } = (await invited.call('account.session'))!;
    if (verified) await invited.call('invitations.verifyEmail');
    await admin.call('team.invite', { contact: person.phone, role: 'buyer', limit: null });
    await admin.call('team.invite', { contact: person.email, role: 'admin', limit: null });
    await admin.allSent();
    await eventually(async () =>
      expect((await invited.call('invitations.get')).received).toHaveLength(verified ? 2 : 1),
    );
    await acceptInvitation(invited);
    const open = async () =>
      Object.keys((await sandbox.read(`Company/${companyId}/Invitations`)) ?? {});
    expect(await open()).toHaveLength(verified ? 0 : 1);

    await eventually(() => admin.call('team.remove', { uid }));
    await admin.allSent();
    expect(await open()).toEqual([]);
    await eventually(async () => expect(await invited.call('company.get')).toBeNull());

    await admin.call('team.invite', { contact: person.phone, role: 'finance', limit: null });
    await acceptInvitation(invited);
    expect(await invited.call('company.get')).toMatchObject({ id: companyId, role: 'finance' });
  },
);

test('a member who was removed before there was an office is put right, and told', async () => {
  const { colleague, founder, member } = await teamWith({ role: 'buyer', limit: null });
  await colleague.restart(sandbox.source, () =>
    sandbox.set(`Company/${founder.companyId}/Members/${member.uid}`, null),
  );
  await eventually(async () =>
    expect(await colleague.call('company.get')).toMatchObject({ id: member.companyId }),
  );
  expect(removalsToldTo(colleague)).toEqual(['You are no longer a member of Test Works']);
});

test('colleagues who add the same product to a list count once each, offline and before the answer too', async () => {
  const { admin, colleague, products } = await teamWith({ role: 'buyer', limit: null });
  const items = (quantity: number) => [
    { productKey: products[0].productKey, size: null, quantity },
  ];
  await admin.sees(products[0]);
  const { id } = await admin.call('lists.create', { name: 'Stores', items: items(1) });
  const shows = (desk: TestDesk, quantity: number, list = {}) =>
    eventually(async () =>
      expect(await desk.call('lists.get', { id })).toMatchObject({
        ...list,
        lines: [{ quantity }],
      }),
    );
  await shows(colleague, 1);
  await colleague.restart(unreachable(sandbox.source));
  await colleague.call('lists.add', { id, items: items(10) });
  await shows(colleague, 11);
  await admin.call('lists.add', { id, items: items(100) });
  await admin.allSent();

  const realFetch = globalThis.fetch;
  vi.stubGlobal('fetch', async (url: URL, init?: RequestInit) => {
    const response = await realFetch(url, init);
    if (String(init?.body).includes('"lists.add"')) throw new Error('the answer is lost');
    return response;
  });
  await colleague.restart();
  await shows(admin, 111);
  await admin.call('lists.rename', { id, name: 'Later' });
  await shows(colleague, 111, { name: 'Later' });
  expect(await colleague.call('app.status')).toMatchObject({ waiting: 1 });
  vi.unstubAllGlobals();
  await colleague.allSent();
  await shows(colleague, 111);
});

test.each(['arrived', 'lost'])(
  'an order that %s as its buyer was removed is told as it is',
  async (fate) => {
    const { admin, colleague, founder, member, products } = await teamWith({
      role: 'buyer',
      limit: null,
    });
    await colleague.add(products[0]);
    await colleague.allSent();
    const realFetch = globalThis.fetch;
    let markRemoved = () => {};
    const removed = new Promise<void>((resolve) => (markRemoved = resolve));
    let left = false;
    vi.stubGlobal('fetch', async (url: URL, init?: RequestInit) => {
      if (left || typeof init?.body !== 'string' || !init.body.includes('"checkout.place"'))
        return realFetch(url, init);
      // The desk is closed meanwhile, so that no listener tells it of the order.
      left = true;
      await removed;
      if (fate === 'arrived') await realFetch(url, { ...init, signal: null });
      await admin.call('team.remove', { uid: member.uid });
      throw new Error('connection cut');
    });
    await colleague.checkOut({ payment: { method: 'card' } });
    await eventually(() => expect(left).toBe(true));
    await colleague.restart(sandbox.source, async () => {
      markRemoved();
      await eventually(async () =>
        expect(await sandbox.read(`Company/${founder.companyId}/Members/${member.uid}`)).toBeNull(),
      );
      vi.unstubAllGlobals();
    });
    const stands = fate === 'arrived';
    await colleague.allSent();
    expect((await admin.call('orders.list', {})).orders).toHaveLength(stands ? 1 : 0);
    expect(await colleague.call('outbox.list')).toHaveLength(stands ? 0 : 1);
  },
);

test('an admin can leave once there is another', async () => {
  const { admin, colleague, founder } = await teamWith({ role: 'admin', limit: null });
  await admin.allSent();
  await admin.call('team.remove', { uid: founder.uid });
  expect(await admin.call('company.get')).toBeNull();
  expect(removalsToldTo(admin)).toEqual([]);
  await eventually(async () => expect((await colleague.call('team.get'))!.members).toHaveLength(1));
});

test('an invitation by email is seen only once that address is verified', async () => {
  const [admin, invited] = [newDesk(), newDesk()];
  const { companyId } = await admin.register();
  const person = newPerson();
  await admin.call('team.invite', {
    contact: person.email.toUpperCase(),
    role: 'finance',
    limit: null,
  });
  await admin.allSent();
  const business = { companyName: 'Own', gstin: GSTIN.karnataka };
  await invited.call('account.register', {
    person,
    business,
    proof: { ...(await invited.otpFor(person.phone)), password: 'long enough' },
  });
  expect(await invited.call('invitations.get')).toEqual({
    received: [],
    unverifiedEmail: person.email,
  });

  expect(await invited.call('invitations.verifyEmail')).toEqual({ verified: true });
  await acceptInvitation(invited);
  expect(await invited.call('company.get')).toMatchObject({ id: companyId, role: 'finance' });
  const product = await listProduct(sandbox);
  await invited.sees(product);
  await invited.add(product);
  await expect(invited.checkOut()).rejects.toThrow('places none');
});

test('above the limit over all sellers, a checkout is approved by another and ordered once', async () => {
  const { admin, colleague, founder, products } = await teamWith({
    role: 'approver',
    limit: 100000,
  });
  await colleague.add(products[0], 6);
  await colleague.add(products[1], 6);
  await expect(colleague.checkOut()).rejects.toThrow('above the limit of ₹1,000.00');

  const first = await askForApproval(colleague);
  expect(await colleague.call('cart.counts')).toMatchObject({ cart: 0 });
  await expect(order(colleague, first, 120000)).rejects.toThrow('awaiting approval');
  await expect(
    colleague.call('approvals.decide', { id: first, outcome: 'approved' }),
  ).rejects.toThrow('their own');
  await decide(admin, colleague, first, 'sent-back', 'Five will do');
  expect(admin.notices.at(-1)?.title).toContain('asks for approval of ₹1,200.00');
  expect(colleague.notices.at(-1)).toMatchObject({ body: 'Five will do' });

  await colleague.call('approvals.close', { id: first, toCart: true });
  await colleague.call('cart.setQuantity', {
    productKey: products[0].productKey,
    size: null,
    quantity: 5,
  });
  const id = await askForApproval(colleague);
  await decide(admin, colleague, id, 'approved');
  await order(colleague, id, 110000);
  await colleague.allSent();
  await order(colleague, id, 110000);
  const { orders } = await colleague.call('orders.list', {});
  const byAmount = orders.toSorted((a, b) => a.payable - b.payable);
  expect(byAmount.map((each) => [each.unsent, each.payable, each.approvedBy?.name])).toEqual([
    [null, 50000, founder.name],
    [null, 60000, founder.name],
  ]);
  expect(orders[0]!.approvalSteps.map((step) => step.kind)).toEqual([
    'requested',
    'sent-back',
    'requested',
    'approved',
  ]);

  await colleague.add(products[0], 5);
  await colleague.add(products[1], 6);
  await expect(colleague.checkOut()).rejects.toThrow('This needs approval.');
});

test('an approval covers a price that fell, and not one that rose', async () => {
  const { admin, colleague, products } = await teamWith({ role: 'buyer', limit: 0 });
  await colleague.add(products[0]);
  const id = await askForApproval(colleague, { requiredBy: '2099-01-01' });
  await decide(admin, colleague, id, 'approved');
  await changeProduct(sandbox, products[0], { kPrice: 100.01 });
  await expect(order(colleague, id, 10001)).rejects.toThrow('needs a new one');
  await changeProduct(sandbox, products[0], { kPrice: 99 });
  await order(colleague, id, 9900);
  await colleague.allSent();
  expect((await colleague.call('orders.list', {})).orders).toMatchObject([
    { unsent: null, payable: 9900 },
  ]);
  expect((await colleague.call('orders.get', { id: `${id}-1` }))!.lines).toMatchObject([
    { requiredBy: '2099-01-01' },
  ]);
});

test('past its budget a checkout needs approval, also one saved offline; cancelling gives it back', async () => {
  const { admin, colleague, products } = await teamWith({ role: 'buyer', limit: null });
  await admin.call('budgets.save', { costCentre: 'Plant No. 2', period: 'year', amount: 100000 });
  await eventually(async () => expect(await colleague.call('budgets.list')).toHaveLength(1));
  await colleague.add(products[0], 6);
  await expect(colleague.checkOut()).rejects.toThrow("Choose one of your company's cost centres.");
  await colleague.restart(unreachable(sandbox.source));
  const offline = await colleague.checkOut({ costCentre: 'plant  no. 2' });
  expect(await colleague.call('budgets.list')).toMatchObject([{ left: 40000 }]);

  await admin.sees(products[0]);
  await admin.add(products[0], 5);
  const first = await admin.checkOut({ costCentre: 'Plant No. 2' });
  await admin.allSent();
  await colleague.restart();
  await colleague.allSent();
  expect(await colleague.call('checkout.review', { checkoutId: offline })).toMatchObject({
    changes: [
      'It now needs approval. Plant No. 2 has ₹500.00 left of its budget for this financial year.',
    ],
    revised: null,
  });

  await admin.call('orders.cancel', { orderId: `${first}-1`, reason: 'Ordered by mistake' });
  await admin.allSent();
  await operate(sandbox, `${first}-1`, cancel());
  await eventually(async () =>
    expect(await colleague.call('budgets.list')).toMatchObject([{ left: 100000 }]),
  );
  await colleague.call('outbox.retry', { id: offline });
  await colleague.allSent();
  expect(await colleague.call('app.status')).toMatchObject({ attention: 0 });
  expect(await colleague.call('budgets.list')).toMatchObject([{ used: 60000 }]);
});
