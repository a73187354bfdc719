import Sdk from 'razorpay';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { pushKey } from '../../src/domain/ids.ts';
import { paymentStatus } from '../../src/domain/payment.ts';
import { balanceDue } from '../../src/domain/settlement.ts';
import {
  cancel,
  fetchInbox,
  fetchOrder,
  recordPayment,
  refundExcess,
} from '../../src/main/features/operator/index.ts';
import type { Ending } from '../../src/sandbox/gateway/gateway.ts';
import { operate, placeOrder } from '../orders/support.ts';
import { GSTIN, listProduct } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
const gateway = sandbox.gateway();
const operator = sandbox.operator();
const product = await listProduct(sandbox, { inStock: 1000 });
const realFetch = globalThis.fetch;
afterEach(() => vi.unstubAllGlobals());
afterAll(() => sandbox.close());

const linkAt = (url: string) => gateway.link(url.split('/').at(-1)!);
const press = (url: string, ending: Ending) =>
  realFetch(url, { method: 'POST', body: `ending=${ending}` }).then((page) => page.text());
const deliver = async (webhook: RequestInit) =>
  (await realFetch(`${gateway.account.origin}/razorpay`, webhook)).status;

function intercept(path: RegExp, handle: (init: RequestInit, url: string) => Promise<Response>) {
  vi.stubGlobal('fetch', (url: string, init: RequestInit) =>
    path.test(String(url)) ? handle(init, url) : realFetch(url, init),
  );
}

function holdWebhooks(): RequestInit[] {
  const held: RequestInit[] = [];
  intercept(/\/razorpay$/, async (init) => (held.push(init), new Response()));
  return held;
}

/** The gateway acts, and the office never hears its answer. */
const loseAnswers = (path: RegExp) =>
  intercept(path, async (init, url) => {
    await realFetch(url, init);
    throw new Error('connection cut');
  });

/** An order of ₹500. */
async function ordered() {
  const placed = await placeOrder(sandbox, [[product, 5]], 'card');
  const { buyer, companyId, orderId } = placed;
  const checkout = { companyId, checkoutId: orderId.slice(0, -2) };
  const input = { ...checkout, orderIds: [orderId] };
  const read = async () => (await fetchOrder(operator.rest, orderId)).order;
  return {
    ...{ ...placed, checkout, input, read },
    start: async () => (await buyer.office.run('payments.start', input)).url!,
    check: () => buyer.office.run('payments.check', checkout),
    inbox: async () => (await fetchInbox(operator.rest)).filter((it) => it.order?.id === orderId),
    /** In rupees: what the order has received, and what the gateway itself has refunded. */
    async money() {
      const order = await read();
      const ids = order.payments.flatMap((it) => (it.gateway ? it.reference! : []));
      return {
        status: paymentStatus(order),
        paid: order.payments.map(({ amount }) => amount / 100),
        back: ids.flatMap((id) => gateway.refundsOf(id)).map(({ amount }) => amount / 100),
      };
    },
  };
}

test('a closed browser and a failed payment lead to the same page, which pays once', async () => {
  const order = await ordered();
  const [url, again] = await Promise.all([order.start(), order.start()]);
  expect(again).toBe(url);
  expect(await press(url, 'fail')).toContain('The payment failed');
  expect(await order.money()).toEqual({ status: 'Payment due', paid: [], back: [] });
  expect(await order.start()).toBe(url);
  await press(url, 'succeed');
  await press(url, 'succeed');
  expect(await order.money()).toEqual({ status: 'Paid', paid: [500], back: [] });
  expect(await order.start()).toBeNull();
  expect(await order.inbox()).toEqual([]);
});

test('only a member pays or checks, and only an order of this method', async () => {
  const { input, checkout } = await ordered();
  const { office } = sandbox.user();
  await expect(office.run('payments.start', input)).rejects.toMatchObject({ code: 'forbidden' });
  await expect(office.run('payments.check', checkout)).rejects.toMatchObject({ code: 'forbidden' });
  const { buyer, companyId, orderId } = await placeOrder(sandbox, [[product, 1]], 'cod');
  const cash = { companyId, checkoutId: orderId.slice(0, -2), orderIds: [orderId] };
  await expect(buyer.office.run('payments.start', cash)).rejects.toThrow('is not paid by');
});

test('repeated, late and out-of-order webhooks end in one payment and one refund', async () => {
  const order = await ordered();
  const url = await order.start();
  const held = holdWebhooks();
  await press(url, 'fail');
  await press(url, 'succeed');
  const paid = held[1]!;
  expect(await deliver({ ...paid, body: `${paid.body as string} ` })).toBe(401);
  expect(await deliver({ ...paid, headers: {} })).toBe(401);
  expect((await order.money()).paid).toEqual([]);

  expect(await Promise.all([paid, paid, held[0]!].map(deliver))).toEqual([200, 200, 200]);
  expect(await order.money()).toEqual({ status: 'Paid', paid: [500], back: [] });
  await operate(sandbox, order.orderId, cancel());
  await Promise.all([order.check(), deliver(paid), deliver(paid)]);
  expect(await order.money()).toEqual({ status: 'Refund pending', paid: [500], back: [500] });
  await gateway.finishRefunds();
  for (const webhook of [...held.toReversed(), ...held]) await deliver(webhook);
  expect(await order.money()).toEqual({ status: 'Refunded', paid: [500], back: [500] });
  expect(await order.inbox()).toEqual([]);
});

test('a payment after cancellation is refunded, also on a page that was withdrawn', async () => {
  const order = await ordered();
  const url = await order.start();
  await operate(sandbox, order.orderId, cancel());
  await order.check();
  expect(await press(url, 'succeed')).toContain('withdrawn');
  await gateway.pay(linkAt(url).id, 'succeed');
  await gateway.finishRefunds();
  expect(await order.money()).toEqual({ status: 'Refunded', paid: [500], back: [500] });
  expect(await order.inbox()).toEqual([]);
});

test('a changed amount gets a new page, and of two payments the excess goes back', async () => {
  const order = await ordered();
  const old = await order.start();
  await operate(sandbox, order.orderId, recordPayment({ amount: 200_00 }));
  const url = await order.start();
  expect([linkAt(old).status, linkAt(url).amount]).toEqual(['cancelled', 300_00]);
  await press(url, 'succeed');
  await gateway.pay(linkAt(old).id, 'succeed');
  await gateway.finishRefunds();
  expect(await order.money()).toEqual({ status: 'Paid', paid: [200, 300, 500], back: [500] });
});

test("one payment covers two sellers' orders, and each gets back only its share", async () => {
  const other = await listProduct(sandbox, { gstNo: GSTIN.karnataka });
  const { buyer, companyId, orderId } = await placeOrder(
    sandbox,
    [
      [product, 2],
      [other, 2],
    ],
    'card',
  );
  const checkout = { companyId, checkoutId: orderId.slice(0, -2) };
  const both = [orderId, `${checkout.checkoutId}-2`];
  const start = async (orderIds: string[]) =>
    (await buyer.office.run('payments.start', { ...checkout, orderIds })).url!;
  const [single, whole] = [await start([orderId]), await start(both)];
  expect([linkAt(single).status, linkAt(whole).amount]).toEqual(['cancelled', 400_00]);
  await operate(sandbox, orderId, cancel());
  await press(whole, 'succeed');
  const orders = await Promise.all(both.map((id) => fetchOrder(operator.rest, id)));
  expect(orders.map(({ order }) => paymentStatus(order))).toEqual(['Refund pending', 'Paid']);
  const payment = linkAt(whole).payments![0]!.payment_id;
  expect(gateway.refundsOf(payment)).toMatchObject([{ amount: 200_00 }]);
});

test('a lost answer makes neither a second page nor a second refund', async () => {
  const order = await ordered();
  const ask = (name: string, input: object) =>
    order.buyer.office.send({ id: pushKey(), name, input });
  loseAnswers(/payment_links$/);
  await expect(ask('payments.start', order.input)).rejects.toThrow('did not answer');
  vi.unstubAllGlobals();
  await press(await order.start(), 'succeed');
  const links = gateway.links(null).filter((it) => it.notes.companyId === order.companyId);
  expect(links).toHaveLength(1);

  await operate(sandbox, order.orderId, cancel());
  loseAnswers(/refund$/);
  await expect(ask('payments.check', order.checkout)).rejects.toThrow('did not answer');
  vi.unstubAllGlobals();
  await order.check();
  expect(await order.money()).toEqual({ status: 'Refund pending', paid: [500], back: [500] });
});

test('a refund that fails waits in the inbox until an operator has paid it', async () => {
  const order = await ordered();
  await press(await order.start(), 'unrefundable');
  await operate(sandbox, order.orderId, cancel());
  await order.check();
  await gateway.finishRefunds();
  expect((await order.money()).status).toBe('Refund due');
  expect(await order.inbox()).toMatchObject([{ kind: 'refund', amount: 500_00 }]);
  const settled = await operate(sandbox, order.orderId, refundExcess());
  expect([paymentStatus(settled), settled.refunds.length]).toEqual(['Refunded', 1]);
  expect(await order.inbox()).toEqual([]);
});

async function paidOrder() {
  const order = await ordered();
  await press(await order.start(), 'succeed');
  const payment = (await order.read()).payments[0]!.reference!;
  const inDashboard = (amount: number) => gateway.refund(payment, { amount }, undefined);
  return { ...order, payment, inDashboard };
}

test('a refund in the dashboard is recorded once, and a cancellation pays only the rest', async () => {
  const order = await paidOrder();
  order.inDashboard(200_00);
  const held = holdWebhooks();
  await gateway.finishRefunds();
  for (const webhook of [...held, ...held]) await deliver(webhook);
  vi.unstubAllGlobals();
  expect(balanceDue(await order.read())).toBe(200_00);
  expect(await order.inbox()).toMatchObject([{ kind: 'gateway', amount: 200_00 }]);
  await operate(sandbox, order.orderId, cancel());
  await order.check();
  await gateway.finishRefunds();
  const { status, back } = await order.money();
  expect([status, back.sort()]).toEqual(['Refunded', [200, 300]]);
});

test('a refund in the dashboard stands for one that was about to be sent', async () => {
  const order = await paidOrder();
  await operate(sandbox, order.orderId, cancel());
  order.inDashboard(100_00);
  await order.check();
  await gateway.finishRefunds();
  const { status, back } = await order.money();
  expect([status, back.sort()]).toEqual(['Refunded', [100, 400]]);
  expect((await order.read()).refunds).toMatchObject([{ amount: 500_00 }]);
});

test.each([
  ['lost', []],
  ['won', [500]],
] as const)('a refund waits for a chargeback, which is %s', async (end, back) => {
  const order = await paidOrder();
  await gateway.dispute(order.payment, 'open');
  expect((await order.read()).chargebacks).toMatchObject([{ amount: 500_00, state: 'open' }]);
  expect(await order.inbox()).toMatchObject([{ kind: 'gateway', amount: 500_00 }]);
  await operate(sandbox, order.orderId, cancel());
  await order.check();
  expect(await order.money()).toEqual({ status: 'Refund pending', paid: [500], back: [] });
  await gateway.dispute(order.payment, end);
  await gateway.finishRefunds();
  expect(await order.money()).toEqual({ status: 'Refunded', paid: [500], back });
});

test('the job finds a refund and a chargeback whose webhooks were lost', async () => {
  const [refunded, disputed] = [await paidOrder(), await paidOrder()];
  holdWebhooks();
  refunded.inDashboard(150_00);
  await gateway.dispute(disputed.payment, 'lost');
  await sandbox.runJobs();
  expect([await refunded.read(), await disputed.read()].map(balanceDue)).toEqual([150_00, 500_00]);
  expect(await disputed.inbox()).toMatchObject([{ detail: expect.stringMatching(/^Chargeback/) }]);
});

test('the job finds a payment without its webhook before unpaid orders lapse', async () => {
  const [paid, unpaid] = [await ordered(), await ordered()];
  await press(await paid.start(), 'silent');
  await sandbox.set('Admin/Settings/paymentLapseHours', 1e-9);
  await sandbox.runJobs();
  expect(await paid.money()).toEqual({ status: 'Paid', paid: [500], back: [] });
  expect([(await paid.read()).status, (await unpaid.read()).status]).toEqual([
    'OnHold',
    'Cancelled',
  ]);
  expect(await sandbox.read(`Office/Gateway/Waiting/${paid.checkout.checkoutId}`)).toBeNull();
});

test("Razorpay's own SDK works against the test gateway, and accepts its webhooks", async () => {
  const { origin, keyId, keySecret, webhookSecret } = gateway.account;
  const sdk = new Sdk({ key_id: keyId, key_secret: keySecret });
  // It has no option for another host.
  const { defaults } = (sdk.api as unknown as { rq: { defaults: object } }).rq;
  Object.assign(defaults, { baseURL: origin, proxy: false });

  const wanted = { amount: 700, currency: 'INR', reference_id: 'sdk', customer: {} };
  const { id } = await sdk.paymentLink.create(wanted);
  await expect(sdk.paymentLink.create(wanted)).rejects.toMatchObject({
    statusCode: 400,
    error: { code: 'BAD_REQUEST_ERROR' },
  });
  const other = await sdk.paymentLink.create({ ...wanted, reference_id: 'other' });
  expect((await sdk.paymentLink.cancel(other.id)).status).toBe('cancelled');

  const held = holdWebhooks();
  await gateway.pay(id, 'succeed');
  const signature = new Headers(held[0]!.headers).get('x-razorpay-signature')!;
  expect(Sdk.validateWebhookSignature(held[0]!.body as string, signature, webhookSecret)).toBe(
    true,
  );
  expect(await deliver(held[0]!)).toBe(200);
  expect(await sdk.paymentLink.fetch(id)).toMatchObject({ status: 'paid', amount_paid: 700 });
  const payment = gateway.link(id).payments![0]!.payment_id;
  await sdk.payments.refund(payment, { amount: 300, receipt: 'first' });
  expect((await sdk.payments.fetchMultipleRefund(payment)).items).toMatchObject([
    { amount: 300, receipt: 'first', status: 'pending' },
  ]);
});
