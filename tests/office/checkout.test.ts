import { afterAll, describe, expect, test } from 'vitest';
import { pushKey, readableCode } from '../../src/domain/ids.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { placeInputOf } from '../../src/marketplace/checkout-record.ts';
import { dayTallyPath, spendTallyPath } from '../../src/marketplace/office-records.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { budgetPath } from '../../src/marketplace/team-record.ts';
import { changeProduct, GSTIN, listProduct, SITE } from '../support/desk.ts';
import { poNumber } from '../support/numbers.ts';
import { newCompany } from '../support/rules.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const spanner = await listProduct(sandbox);
const glove = await listProduct(sandbox, { gstNo: GSTIN.karnataka });
const { id: siteId, gstin: _gstin, ...site } = SITE;

async function setUp() {
  const company = await newCompany(sandbox);
  await sandbox.set(`${company.path}/Sites/${siteId}`, site);
  /** What a desk would send for these lines. */
  function seen(lines: [ProductRecord, number][] = [[spanner, 1]], points = 0) {
    const items = lines.map(([record, quantity]) => ({
      product: readProduct(recordPath(record), record)!.product,
      size: null,
      quantity,
    }));
    const { orders, totals } = priceItems(items, '27', points);
    const input = placeInputOf({
      id: `261225-${readableCode(8)}`,
      companyId: company.id,
      orders,
      terms: {
        placedBy: { uid: '', name: '', email: null, phone: null },
        billTo: { name: 'Test Works', gstin: GSTIN.maharashtra, address: null },
        shipTo: { siteId, ...site },
        payment: { method: 'cod', upiId: null, card: null },
        ...{ placeOfSupply: '27', reference: null, costCentre: 'Plant' },
      },
    });
    return { ...input, total: totals.total, note: null, follows: null };
  }
  const remove = ({ uid }: TestUser) => sandbox.set(`${company.path}/Members/${uid}`, null);
  return { ...company, seen, remove };
}

const send = (user: TestUser, name: string, input: object) =>
  user.office.send({ id: pushKey(), name, input });

/** The outcome's status, or a refusal's code. */
async function ending(user: TestUser, name: string, input: object) {
  const outcome = await send(user, name, input);
  return outcome.status === 'refused' ? outcome.error.code : outcome.status;
}
const place = (user: TestUser, input: object) => ending(user, 'checkout.place', input);
const race = async (...tries: Promise<string>[]) => (await Promise.all(tries)).sort();
const stockOf = (product: ProductRecord) =>
  sandbox.read(`Admin/ProductDetails/${recordPath(product)}/inStock`);

test.each(['checkout.place', 'approvals.request'])(
  '%s is only for a member who orders, at the true amount, and happens once',
  async (name) => {
    const { path, seen, member, remove } = await setUp();
    const [buyer, removed] = [await member('buyer'), await member('buyer')];
    await remove(removed);
    const input = seen();
    for (const user of [sandbox.user(), await member('finance'), removed])
      expect(await ending(user, name, input)).toBe('forbidden');
    expect(await ending(buyer, name, { ...input, payable: 1, total: 1 })).toBe('conflict');
    expect(await ending(buyer, name, seen([[{ ...spanner, kPrice: 1 }, 1]]))).not.toBe('done');
    expect(
      await ending(buyer, name, { ...input, orders: [...input.orders, ...input.orders] }),
    ).toBe('invalid');
    const node = `${path}/${name === 'checkout.place' ? 'Orders' : 'Approvals'}`;
    expect(await sandbox.read(node)).toBeNull();

    const first = await send(buyer, name, input);
    expect(first.status).toBe('done');
    const stored = await sandbox.read(node);
    await remove(buyer);
    expect(await send(buyer, name, input)).toEqual(first);
    expect(await ending(await member('buyer'), name, input)).toBe('conflict');
    expect(await sandbox.read(node)).toEqual(stored);
  },
);

describe('placing', () => {
  test('one write makes the orders, takes the stock and empties the cart, text prices too', async () => {
    const { admin, path, seen } = await setUp();
    const product = await listProduct(sandbox, { kPrice: '1,234.50', inStock: 5 });
    const { productKey } = product;
    await sandbox.set(`User/${admin.uid}/AddToCart/${productKey}`, { prdQuantity: 2 });
    const input = {
      ...seen([
        [product, 2],
        [glove, 1],
      ]),
      cartLines: [{ productKey, size: null, quantity: 2 }],
    };
    const id = `${input.checkoutId}-1`;
    expect((await admin.office.run('checkout.place', input)).orders).toMatchObject([
      { id, poNumber: poNumber(1), total: 246900 },
      { total: 10000 },
    ]);
    expect(await sandbox.read(`${path}/Orders/${id}`)).toMatchObject({
      stockTaken: true,
      frozen: { placedBy: { uid: admin.uid, name: 'admin' } },
    });
    expect(await stockOf(product)).toBe(3);
    expect(await sandbox.read(`User/${admin.uid}/AddToCart`)).toBeNull();
  });

  test.each<Partial<ProductRecord>>([
    { kPrice: '100.01' },
    { gstRate: 5 },
    { gstNo: GSTIN.karnataka },
    { productAuth: false },
    { inStock: 1 },
    { minOrderQty: 3 },
    { size: 'M,L' },
  ])('%o waits for the buyer, and names the product', async (fields) => {
    const { admin, seen } = await setUp();
    const product = await listProduct(sandbox);
    await changeProduct(sandbox, product, fields);
    expect(
      await send(
        admin,
        'checkout.place',
        seen([
          [product, 2],
          [glove, 1],
        ]),
      ),
    ).toMatchObject({
      status: 'changed',
      products: [recordPath(product)],
    });
  });

  test('a moved site waits; too much cash, a withdrawn id and a used one are refused', async () => {
    const [{ admin, path, seen }, other] = [await setUp(), await setUp()];
    const dear = await listProduct(sandbox, { kPrice: 200_000 });
    expect(await place(admin, seen([[dear, 1]]))).toBe('invalid');
    const [withdrawn, used] = [seen(), other.seen()];
    await sandbox.set(`${path}/Checkouts/${withdrawn.checkoutId}`, {
      uid: admin.uid,
      withdrawn: true,
    });
    expect(await place(admin, withdrawn)).toBe('conflict');
    expect(await place(other.admin, used)).toBe('done');
    expect(await place(admin, { ...seen(), checkoutId: used.checkoutId })).toBe('conflict');
    await sandbox.set(`${path}/Sites/${siteId}/address/street`, 'Elsewhere');
    expect(await place(admin, seen())).toBe('changed');
  });

  test('of two at once, one gets the last piece, the points or the rest of a budget', async () => {
    const [{ admin, id, path, seen, member }, other] = [await setUp(), await setUp()];
    const buyer = await member('buyer');
    const last = await listProduct(sandbox, { inStock: 1 });
    const oneWins = ['changed', 'done'];
    expect(
      await race(place(admin, seen([[last, 1]])), place(other.admin, other.seen([[last, 1]]))),
    ).toEqual(oneWins);
    expect(await stockOf(last)).toBe(0);

    await sandbox.set(`${path}/Points/balance`, 50);
    expect(await race(...[admin, buyer].map((user) => place(user, seen(undefined, 40))))).toEqual(
      oneWins,
    );
    expect(await sandbox.read(`${path}/Points/balance`)).toBe(10);

    const tally = spendTallyPath(id, 'Plant', Date.now());
    const amount = (await sandbox.read(tally)) + 15000;
    await sandbox.set(budgetPath(id, 'Plant'), { costCentre: 'Plant', period: 'year', amount });
    expect(await place(buyer, { ...seen(), costCentre: null })).toBe('changed');
    expect(await race(place(admin, seen()), place(buyer, seen()))).toEqual(oneWins);
    expect(await sandbox.read(tally)).toBe(amount - 5000);
  });

  test('an approval covers no more overspending than there was when it was given', async () => {
    const { id, path, admin, seen, member } = await setUp();
    const buyer = await member('buyer', 1);
    await sandbox.set(budgetPath(id, 'Plant'), {
      costCentre: 'Plant',
      period: 'year',
      amount: 15000,
    });
    const [within, over] = [seen(), seen()];
    const approve = async (checkout) => {
      await buyer.office.run('approvals.request', { ...checkout, payment: null });
      await admin.office.run('approvals.decide', { ...checkout, outcome: 'approved' });
    };
    await approve(within);
    const own = { ...seen(), costCentre: ' plant' };
    expect(await place(admin, own)).toBe('done');
    expect(await sandbox.read(`${path}/Orders/${own.checkoutId}-1/frozen/costCentre`)).toBe(
      'Plant',
    );
    await approve(over);
    expect(await place(buyer, { ...within, costCentre: null })).toBe('changed');
    expect(await place(buyer, over)).toBe('done');
  });

  test("a limit covers a day's orders, over all sellers and before points", async () => {
    const { path, seen, member } = await setUp();
    const buyer = await member('buyer', 30000);
    await sandbox.set(`${path}/Points/balance`, 500);
    expect(
      await place(
        buyer,
        seen(
          [
            [spanner, 2],
            [glove, 2],
          ],
          400,
        ),
      ),
    ).toBe('changed');
    expect(await place(buyer, seen([[spanner, 2]]))).toBe('done');
    expect(await send(buyer, 'checkout.place', seen([[spanner, 2]]))).toMatchObject({
      reason: expect.stringContaining('With the ₹200.00 ordered today, it is above the limit'),
    });
    expect(await place(buyer, seen())).toBe('done');
  });

  test("one user's orders in two companies at once get a group each", async () => {
    const [a, b] = [await setUp(), await setUp()];
    await sandbox.set(`${b.path}/Members/${a.admin.uid}`, { role: 'buyer', name: 'admin' });
    await Promise.all(
      [a, b, a].map(({ seen }) =>
        place(
          a.admin,
          seen([
            [spanner, 1],
            [glove, 1],
          ]),
        ),
      ),
    );
    const user = await sandbox.read(`User/${a.admin.uid}`);
    expect(Object.keys(user.OnHold)).toHaveLength(6);
    expect(user.TrackOrderDetails.OnHold).toEqual(user.OnHold);
  });
});

describe('approvals', async () => {
  const { id, admin, seen, member, remove } = await setUp();
  const buyer = await member('approver', 0);
  const decide = (user: TestUser, input: object, outcome = 'approved') =>
    ending(user, 'approvals.decide', { ...input, outcome, comment: 'Seen' });
  const close = (user: TestUser, input: object) =>
    ending(user, 'approvals.close', { ...input, toCart: true });
  async function requested(product = spanner) {
    const input = seen([[product, 2]]);
    await buyer.office.run('approvals.request', { ...input, payment: null });
    return input;
  }

  test('another approver decides, once, and only its buyer closes it, once', async () => {
    const input = await requested(glove);
    const removed = await member('approver');
    await remove(removed);
    const others = [sandbox.user(), removed, await member('buyer'), await member('finance')];
    for (const user of [...others, buyer]) expect(await decide(user, input)).toBe('forbidden');
    for (const user of [...others, admin]) expect(await close(user, input)).toBe('forbidden');
    expect([await decide(admin, input), await decide(admin, input)]).toEqual(['done', 'done']);
    expect(await decide(admin, input, 'rejected')).toBe('conflict');
    expect([await close(buyer, input), await close(buyer, input)]).toEqual(['done', 'done']);
    expect(await sandbox.read(`User/${buyer.uid}/AddToCart/${glove.productKey}/prdQuantity`)).toBe(
      2,
    );
    expect(await place(buyer, input)).toBe('conflict');
  });

  test.each([null, 'rejected', 'sent-back'])(
    'decided as %s, it cannot be ordered',
    async (outcome) => {
      const input = await requested();
      if (outcome) await decide(admin, input, outcome);
      expect(await place(buyer, input)).toBe('conflict');
    },
  );

  test('an approval covers those lines and that site, for that buyer, outside their day', async () => {
    const product = await listProduct(sandbox);
    const input = await requested(product);
    await decide(admin, input);
    const as = (record: ProductRecord, quantity: number) => ({
      ...seen([[record, quantity]]),
      checkoutId: input.checkoutId,
    });
    expect(await place(admin, input)).toBe('forbidden');
    expect(await place(buyer, as(product, 3))).toBe('changed');
    expect(await place(buyer, as(glove, 2))).toBe('changed');
    expect(await place(buyer, { ...input, shipTo: { ...input.shipTo, receiver: 'Me' } })).toBe(
      'changed',
    );
    for (const [kPrice, expected] of [
      [101, 'changed'],
      [99, 'done'],
      [99, 'done'],
    ] as const) {
      await changeProduct(sandbox, product, { kPrice });
      expect(await place(buyer, as({ ...product, kPrice }, 2))).toBe(expected);
    }
    expect(await stockOf(product)).toBe(998);
    expect(await close(buyer, input)).toBe('conflict');
    expect(await sandbox.read(dayTallyPath(id, buyer.uid, Date.now()))).toBeNull();
  });
});
