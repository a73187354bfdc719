import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { pushKey } from '../../src/domain/ids.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { productUpdates } from '../../src/marketplace/catalogue-feed.ts';
import { placeOrder } from '../orders/support.ts';
import {
  changeProduct,
  eventually,
  GSTIN,
  listProduct,
  newPerson,
  openTestDesk,
  SITE,
  unreachable,
  type TestDesk,
} from '../support/desk.ts';
import { poNumber } from '../support/numbers.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

let sandbox: TestSandbox;
const desks: TestDesk[] = [];

beforeAll(async () => void (sandbox = await startTestSandbox()));
afterEach(() => Promise.all(desks.splice(0).map((desk) => desk.close())));
afterAll(() => sandbox.close());

function newDesk(options?: Parameters<typeof openTestDesk>[1]) {
  desks.push(openTestDesk(sandbox.source, options));
  return desks.at(-1)!;
}

async function buyerWith(...fields: Parameters<typeof listProduct>[1][]) {
  const products = await Promise.all(fields.map((each) => listProduct(sandbox, each)));
  const desk = newDesk();
  const buyer = await desk.register();
  await desk.sees(...products);
  await desk.allSent();
  return { desk, buyer, products };
}

const linesIn = async (desk: TestDesk) =>
  (await desk.call('cart.get')).lines.map((line) => [line.size, line.quantity]);
const ordersOf = async (desk: TestDesk) => (await desk.call('orders.list', {})).orders;

test('a checkout makes one order for each seller, which a second desk sees and a restart keeps', async () => {
  const { desk, buyer, products } = await buyerWith({}, { gstNo: GSTIN.karnataka, size: 'M,10.5' });
  const second = newDesk();
  await second.logIn(buyer);
  await desk.add(products[0]);
  await desk.add(products[1], 2, 'M');
  await desk.add(products[1], 3, '10.5');
  await desk.call('wishlist.set', { productKey: products[0].productKey, wished: true });
  await eventually(async () =>
    expect(await second.call('cart.counts')).toEqual({ cart: 2, wishlist: 1 }),
  );

  const id = await desk.checkOut({ reference: 'REQ-7', costCentre: 'Plant' });
  await desk.allSent();
  expect(sandbox.denials).toEqual([]);
  const orders = await ordersOf(desk);
  expect(orders).toMatchObject([
    {
      poNumber: poNumber(1),
      id: `${id}-1`,
      unsent: null,
      reference: 'REQ-7',
      totals: { taxable: 8474, cgst: 763, sgst: 763 },
    },
    {
      poNumber: poNumber(2),
      status: 'OnHold',
      totals: { taxable: 42373, igst: 7627, total: 50000 },
    },
  ]);
  const user = await sandbox.read(`User/${buyer.uid}`);
  expect(user.AddToCart).toBeUndefined();
  expect(user.TrackOrderDetails.OnHold).toEqual(user.OnHold);
  expect(Object.values(user.OnHold)).toContainEqual({
    [products[1].productKey]: { prdQuantity: 5 },
  });
  expect(user.Registration.addressLine1).toBe('Plot 4, MIDC, Pune, Maharashtra, 411001, India');
  await eventually(async () => expect(await ordersOf(second)).toEqual(orders));

  await desk.restart(unreachable(sandbox.source));
  expect(await desk.call('account.session')).toEqual({ uid: buyer.uid, expired: false });
  expect(await ordersOf(desk)).toEqual(orders);
  expect(await desk.call('cart.counts')).toEqual({ cart: 0, wishlist: 1 });
});

test('pressing Make Payment again orders nothing more', async () => {
  const { desk, products } = await buyerWith({});
  await desk.add(products[0]);
  const input = await desk.paymentInput();
  await Promise.all([desk.call('checkout.place', input), desk.call('checkout.place', input)]);
  await desk.allSent();
  await desk.add(products[0]);
  expect(await desk.call('checkout.place', input)).toEqual({
    outcome: 'saved',
    checkoutId: input.checkoutId,
  });
  await desk.allSent();
  expect(await ordersOf(desk)).toHaveLength(1);
  expect(await linesIn(desk)).toEqual([[null, 1]]);
});

test('the bill-to GSTIN, not the site, is the place of supply', async () => {
  const { desk, products } = await buyerWith({});
  await desk.call('company.saveRegistration', {
    gstin: GSTIN.karnataka,
    legalName: 'Test Works',
    address: null,
  });
  await desk.add(products[0]);
  expect(
    await desk.call('checkout.price', { siteId: SITE.id, gstin: GSTIN.karnataka }),
  ).toMatchObject({
    placeOfSupply: '29',
    totals: { taxable: 8475, igst: 1525, cgst: 0 },
  });
});

test('stock counts all sizes, and a product that cannot be added is named', async () => {
  const { desk, products } = await buyerWith(
    { size: 'M,L', inStock: 108 },
    { productName: 'Gone', inStock: 0 },
  );
  await desk.add(products[0], 97, 'M');
  await expect(desk.add(products[0], 23, 'L')).rejects.toThrow(
    'Only 108 in stock; you asked for 120.',
  );
  await expect(desk.add(products[0], 1)).rejects.toThrow('A size is needed. Choose from M, L.');
  const items = products.map(({ productKey }) => ({ productKey, size: 'M', quantity: 1 }));
  expect(await desk.call('cart.add', { items })).toMatchObject({
    added: 1,
    skipped: [{ name: 'Gone', reason: 'Product is out of stock.' }],
  });
  expect(await linesIn(desk)).toEqual([['M', 98]]);
});

test('a price that changed since the cart is shown and confirmed', async () => {
  const { desk, products } = await buyerWith({});
  await desk.add(products[0]);
  await desk.goes('online');
  const input = await desk.paymentInput();
  await changeProduct(sandbox, products[0], { kPrice: 110.35 });
  expect(await desk.call('checkout.place', input)).toMatchObject({
    changes: [{ from: 10000, to: 11035 }],
  });
  await desk.call('cart.acceptPrices', { prices: { [products[0].productKey]: 11035 } });
  await expect(desk.call('checkout.place', input)).rejects.toThrow('from ₹100.00 to ₹110.35');
  await desk.checkOut();
  await desk.allSent();
  expect(await ordersOf(desk)).toMatchObject([{ payable: 11035, unsent: null }]);
});

test('an order made offline waits, and then waits for a decision if its price or stock changed', async () => {
  const { desk, buyer, products } = await buyerWith({}, {});
  await desk.restart(unreachable(sandbox.source));
  await desk.add(products[0], 10);
  const checkoutId = await desk.checkOut();
  await desk.add(products[1], 4);
  const discarded = await desk.checkOut();
  await desk.add(products[0], 1);
  expect((await ordersOf(desk)).map((order) => order.unsent?.state)).toEqual([
    'waiting',
    'waiting',
  ]);

  await changeProduct(sandbox, products[0], { kPrice: 90, inStock: 6 });
  await changeProduct(sandbox, products[1], { kPrice: 101 });
  await desk.restart();
  await desk.allSent();
  expect(await desk.call('app.status')).toMatchObject({ attention: 2 });
  expect(await sandbox.read(`Company/${buyer.companyId}/Orders`)).toBeNull();
  expect(await desk.call('checkout.review', { checkoutId })).toMatchObject({
    changes: [
      'Test spanner has only 6 in stock; you asked for 10.',
      'Test spanner was ₹100.00 and is now ₹90.00.',
    ],
    previousPayable: 100000,
    revised: { payable: 54000 },
  });

  await desk.call('checkout.acceptRevision', { checkoutId, expectedPayable: 54000 });
  await desk.call('outbox.discard', { id: discarded });
  await desk.allSent();
  expect(await ordersOf(desk)).toMatchObject([{ checkoutId, payable: 54000, unsent: null }]);
  expect(await linesIn(desk)).toEqual([
    [null, 1],
    [null, 4],
  ]);
});

test("an older client's cart entries and orders are read, and a seller site's moves are followed", async () => {
  const { desk, buyer, products } = await buyerWith({ size: 'M,L' }, {});
  const [shirt, spanner] = products.map((product) => product.productKey);
  const user = `User/${buyer.uid}`;
  await desk.add(products[0], 2, 'M');
  await desk.add(products[0], 3, 'L');
  await desk.allSent();
  expect(await sandbox.read(`${user}/AddToCart/${shirt}`)).toMatchObject({
    size: 'M',
    prdQuantity: 2,
  });
  await sandbox.update({
    [`${user}/AddToCart/${shirt}/prdQuantity`]: '7',
    [`${user}/AddToCart/${spanner}`]: { prdQuantity: 1, size: 'S' },
  });
  await eventually(async () =>
    expect(await linesIn(desk)).toEqual([
      [null, 1],
      ['M', 7],
      ['L', 3],
    ]),
  );

  await desk.checkOut();
  await desk.allSent();
  expect(await sandbox.read(`${user}/AddToCart`)).toBeNull();
  const groups = await sandbox.read(`${user}/OnHold`);
  const older = { '01022025093000': { [spanner]: { prdQuantity: '2' } } };
  await sandbox.update({
    [`${user}/OnHold`]: null,
    [`${user}/Shipped`]: groups,
    [`${user}/Pending`]: older,
  });
  const expected = [
    { status: 'Shipped', legacy: false },
    {
      status: 'Pending',
      legacy: true,
      payable: 20000,
      placedAt: Date.parse('2025-02-01T09:30:00+05:30'),
    },
  ];
  await eventually(async () => expect(await ordersOf(desk)).toMatchObject(expected));

  await sandbox.update({ [`${user}/Shipped`]: null, [`${user}/Pending`]: null });
  await sandbox.set(`${user}/WishList/${spanner}`, true);
  await eventually(async () => expect(await desk.call('wishlist.keys')).toEqual([spanner]));
  await desk.restart(unreachable(sandbox.source));
  expect(await ordersOf(desk)).toMatchObject(expected);
});

test("the next user neither sees nor sends the last one's unsent work", async () => {
  const { desk, buyer, products } = await buyerWith({});
  await desk.restart(unreachable(sandbox.source));
  await desk.add(products[0]);
  await desk.checkOut();
  await desk.call('account.logout');
  await desk.restart();
  await desk.register();
  await desk.allSent();
  expect([await ordersOf(desk), await desk.call('outbox.list')]).toEqual([[], []]);
  expect(await sandbox.read(`Company/${buyer.companyId}/Orders`)).toBeNull();

  await desk.call('account.logout');
  await desk.logIn(buyer);
  await desk.allSent();
  expect(await ordersOf(desk)).toMatchObject([{ unsent: null }]);
});

test('a taken number or address is found after the OTP, and an unknown one is sent to register', async () => {
  const { desk, buyer } = await buyerWith();
  await desk.call('account.logout');
  const duplicate = 'User already exists with this Email ID or Mobile No.';
  await expect(desk.register({ ...newPerson(), phone: buyer.phone })).rejects.toThrow(duplicate);
  await expect(desk.register({ ...newPerson(), email: buyer.email })).rejects.toThrow(duplicate);
  await expect(desk.logIn(newPerson())).rejects.toThrow('User not found. Please register.');
  expect(await desk.call('account.session')).toBeNull();
  await expect(desk.call('cart.clear')).rejects.toThrow('User is not logged in.');
});

test("the demo buyer's 1,250 points pay for an order and leave its tax alone", async () => {
  const product = await listProduct(sandbox);
  const desk = newDesk();
  await desk.call('account.login', { method: 'sample', uid: SANDBOX_ACCOUNTS.demo.uid });
  expect((await ordersOf(desk)).map((order) => order.status)).toEqual([
    'Delivered',
    'Delivered',
    'Delivered',
  ]);
  await desk.sees(product);
  await desk.add(product, 10);
  await desk.checkOut();
  await desk.add(product, 10);
  expect(await desk.call('checkout.price', { siteId: 'primary' })).toMatchObject({
    pointsAvailable: 250,
    payable: 75000,
    totals: { cgst: 7627 },
  });
  await desk.checkOut();
  await desk.allSent();
  expect(await desk.call('app.status')).toMatchObject({ attention: 0 });
  expect(await sandbox.read('Company/sample-demo-company/Points/balance')).toBe(0);
});

test('a stock change does not hide from a desk the price change that it missed', async () => {
  const { desk, products } = await buyerWith({});
  await desk.add(products[0]);
  await desk.allSent();
  await desk.restart(sandbox.source, async () => {
    await changeProduct(sandbox, products[0], { kPrice: 120 });
    await placeOrder(sandbox, [[{ ...products[0], kPrice: 120 }, 5]]);
  });
  await eventually(async () =>
    expect((await desk.call('cart.get')).lines[0]!.product).toMatchObject({
      price: 12000,
      stock: 995,
    }),
  );
});

test('an order of 5,000 lines takes at most 5 requests, its new stock included', async () => {
  const sizes = Array.from({ length: 10 }, (_, at) => `S${at}`);
  const model = await listProduct(sandbox, { kPrice: 1, size: sizes.join() });
  const products = Array.from({ length: 5_000 / sizes.length }, () => ({
    ...model,
    productKey: pushKey(),
  }));
  await sandbox.update(
    Object.assign({}, ...products.map((each) => productUpdates(recordPath(each), each))),
  );
  const desk = newDesk({ timing: { retry: 20, patience: 60_000 } });
  await desk.register();
  await eventually(async () =>
    expect(await desk.call('catalogue.progress')).toMatchObject({ phase: 'current' }),
  );
  const items = products.flatMap(({ productKey }) =>
    sizes.map((size) => ({ productKey, size, quantity: 1 })),
  );
  expect(await desk.call('cart.add', { items })).toMatchObject({ added: 5_000 });
  await desk.allSent();

  const requests = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => requests.mockRestore());
  await desk.checkOut();
  await desk.allSent();
  await desk.add(products.at(-1)!, 1, 'S0');
  await eventually(async () =>
    expect((await desk.call('cart.get')).lines[0]!.product!.stock).toBe(1000 - sizes.length),
  );
  await desk.allSent();
  expect(await ordersOf(desk)).toMatchObject([{ unsent: null, lineCount: 5_000 }]);
  // The one write is the line that was added afterwards.
  const made = requests.mock.calls.filter(([, init]) => init?.method !== 'PATCH');
  expect(requests.mock.calls.length - made.length).toBe(1);
  expect(made.length, made.map(([url]) => String(url)).join('\n')).toBeLessThanOrEqual(5);
});
