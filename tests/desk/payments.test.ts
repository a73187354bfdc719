import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import type { ProductRecord } from '../../src/domain/product-record.ts';
import {
  eventually,
  listProduct,
  openTestDesk,
  unreachable,
  type TestDesk,
} from '../support/desk.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

const BY_CARD = { payment: { method: 'card' } } as const;

let sandbox: TestSandbox;
let desk: TestDesk;
let buyer: Awaited<ReturnType<TestDesk['register']>>;

beforeAll(async () => {
  sandbox = await startTestSandbox();
  desk = openTestDesk(sandbox.source);
  buyer = await desk.register();
});
afterEach(() => desk.call('cart.clear'));
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

/** Puts three of a new ₹100 product in the cart. */
async function fillCart(on = desk): Promise<ProductRecord> {
  const product = await listProduct(sandbox);
  await on.sees(product);
  await on.add(product, 3);
  await on.allSent();
  return product;
}

const orderPath = (checkoutId: string) => `Company/${buyer.companyId}/Orders/${checkoutId}-1`;

test('three presses of Make Payment place one order, unpaid', async () => {
  await fillCart();
  const input = await desk.paymentInput(BY_CARD);
  await Promise.all([1, 2].map(() => desk.call('checkout.place', input)));
  await desk.allSent();
  expect(await desk.call('checkout.place', input)).toMatchObject({ outcome: 'saved' });
  expect(await desk.call('orders.ofCheckout', input)).toMatchObject([
    { payment: { method: 'card', card: null }, payments: [] },
  ]);
});

test('an order by card is saved offline, and paid in the browser once it is placed', async () => {
  await fillCart();
  await desk.restart(unreachable(sandbox.source));
  await desk.goes('offline');
  const checkoutId = await desk.checkOut(BY_CARD);
  const orders = { checkoutId, orderIds: [`${checkoutId}-1`] };
  await expect(desk.call('payments.payNow', orders)).rejects.toThrow('Paying needs a connection');
  await desk.restart();
  await desk.allSent();

  expect(await desk.call('payments.payNow', orders)).toEqual({ opened: true });
  await fetch(desk.opened.at(-1)!, { method: 'POST', body: 'ending=silent' });
  expect(await desk.call('payments.check', { checkoutId })).toEqual({ found: true });
  await eventually(async () =>
    expect(await desk.call('orders.get', { id: `${checkoutId}-1` })).toMatchObject({
      payments: [{ amount: 300_00, gateway: true }],
    }),
  );
  expect(await desk.call('payments.payNow', orders)).toEqual({ opened: false });
});

test('an order that was saved offline is announced once it is placed', async () => {
  await fillCart();
  await desk.restart(unreachable(sandbox.source));
  await desk.goes('offline');
  const checkoutId = await desk.checkOut({ payment: { method: 'bank' } });
  const reference = { orderIds: [`${checkoutId}-1`], reference: 'SMPLN52359123456' };
  await expect(desk.call('payments.giveReference', reference)).rejects.toThrow(
    'does not have this order yet',
  );
  await desk.restart();
  await desk.allSent();
  expect(desk.notices.at(-1)).toMatchObject({
    title: 'Order placed successfully!',
    body: 'Order of 1 line, ₹300.00',
  });
});

test('a UPI reference is stored beside the order, by its own company only, and pays nothing', async () => {
  await fillCart();
  const upi = await desk.checkOut({ payment: { method: 'upi', upiId: 'stores@bank' } });
  await fillCart();
  const cash = await desk.checkOut();
  await desk.allSent();
  const give = (checkoutId: string, reference: string) =>
    desk.call('payments.giveReference', { orderIds: [`${checkoutId}-1`], reference });
  await expect(give(upi, '1234')).rejects.toMatchObject({ field: 'reference' });
  await expect(give(cash, '412345678901')).rejects.toThrow('is not paid by UPI');
  await give(upi, '4123 4567 8901');
  await desk.allSent();
  expect(await sandbox.read(`${orderPath(upi)}/paymentReference`)).toBe('412345678901');
  expect(await desk.call('orders.get', { id: `${upi}-1` })).toMatchObject({
    payment: { upiId: 'stores@bank' },
    payments: [],
  });

  const member = sandbox.user(buyer);
  for (const [who, checkoutId, value] of [
    [sandbox.user(), upi, '999999999999'],
    [member, cash, '999999999999'],
    [member, '000000-NOTTHERE', '999999999999'],
    [member, upi, 'paid!'],
    [member, upi, null],
  ] as const) {
    await expect(
      who.rest.update({ [`${orderPath(checkoutId)}/paymentReference`]: value }),
    ).rejects.toMatchObject({ code: 'forbidden' });
  }
});

test('no OTP is left in the files of the desk or the marketplace', async () => {
  await desk.call('account.logout');
  const proof = await desk.otpFor(buyer.phone);
  await desk.call('account.login', proof);
  const stored = [desk.dataDir, sandbox.folder]
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    // Closing a file that this process has locked would release the lock.
    .filter((entry) => entry.isFile() && !/lock|shm/.test(entry.name))
    .map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'))
    .join('\n');
  expect(stored.includes(buyer.uid)).toBe(true);
  expect(new RegExp(`\\b${proof.otp}\\b`).test(stored + desk.log.join('\n'))).toBe(false);
});

test('policy limits the methods, and a marketplace without a gateway takes no cards', async () => {
  await sandbox.set('Admin/Settings/gateway', null);
  const managed = openTestDesk(
    { ...sandbox.source, sandbox: false },
    { managed: { PaymentMethods: ['bank', 'card'] } },
  );
  await managed.register();
  await fillCart(managed);
  expect(await managed.call('payments.options')).toEqual({
    methods: [
      { method: 'card', problem: 'This marketplace has no payment gateway.' },
      { method: 'bank', problem: null },
    ],
  });
  await expect(managed.checkOut()).rejects.toThrow(
    "Your organisation's policy does not allow Cash on Delivery.",
  );
  await expect(managed.checkOut(BY_CARD)).rejects.toThrow('no payment gateway');
  await expect(managed.checkOut({ payment: null })).rejects.toThrow('Choose a payment method.');
  await managed.checkOut({ payment: { method: 'bank' } });
  await managed.close();
});
