import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { refundAccountNeed } from '../../src/domain/case-terms.ts';
import { DAY, HOUR } from '../../src/domain/dates.ts';
import { dueDay, receivedSoFar } from '../../src/domain/delivery-dates.ts';
import { EVIDENCE, NOT_UPLOADED } from '../../src/domain/evidence.ts';
import { pushKey, readableCode } from '../../src/domain/ids.ts';
import { acceptedAt } from '../../src/domain/invoices/due.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { readOrder } from '../../src/marketplace/order-record.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { newTrackingId, OPERATOR_QUEUE } from '../../src/marketplace/register-record.ts';
import { listProduct } from '../support/desk.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const [stranger, operator] = [sandbox.user(), sandbox.operator()];

/** `done`, or the refusal as `code: message`. */
async function ask(user: TestUser, name: string, input: object, id = pushKey()) {
  const outcome = await user.office.send({ id, name, input });
  return outcome.status === 'refused'
    ? `${outcome.error.code}: ${outcome.error.message}`
    : outcome.status;
}

/** Five pieces at ₹1,000, to be paid through the bank, in a company of its own. */
async function newOrder(status = 'Delivered', fields: Partial<ProductRecord> = {}) {
  const record = await listProduct(sandbox, { kPrice: 1000, mrp: 1000, ...fields });
  const productPath = recordPath(record);
  const { product } = readProduct(productPath, record)!;
  const [priced] = priceItems([{ product, size: null, quantity: 5 }], '27').orders;
  const [buyer, colleague, finance] = [sandbox.user(), sandbox.user(), sandbox.user()];
  const [companyId, orderId] = [`company-${readableCode(8)}`, `261225-${readableCode(8)}-1`];
  const at = Date.now();
  const shipment = {
    items: [{ line: 0, quantity: 5 }],
    carrier: 'Test Carrier',
    trackingNumber: 'T1',
    invoiceNumber: 'INV/1',
    invoiceDate: '2026-12-25',
    shippedAt: at,
    deliveredAt: status === 'Delivered' ? at : null,
  };
  const frozen = {
    ...priced,
    lines: { L1: { ...priced!.lines[0], n: 1 } },
    checkoutId: orderId.slice(0, -2),
    poNumber: `PO-${orderId}`,
    placedAt: at,
    groupKey: '25122026100000',
    placedBy: { uid: buyer.uid, name: 'Test Buyer' },
    billTo: { name: 'Test Works' },
    payment: { method: 'bank' },
  };
  const member = (role: string) => ({ role, name: `Test ${role}`, joinedAt: 1 });
  await sandbox.update({
    [`OrderIndex/${orderId}`]: { companyId, uid: buyer.uid, at },
    [`Company/${companyId}`]: {
      Profile: { name: 'Test Works' },
      Members: {
        [buyer.uid]: member('buyer'),
        [colleague.uid]: member('admin'),
        [finance.uid]: member('finance'),
      },
      Orders: {
        [orderId]: { frozen, status, shipments: status === 'OnHold' ? null : { S: shipment } },
      },
    },
  });
  const path = `Company/${companyId}/Orders/${orderId}`;
  const place = { companyId, orderId };
  return { buyer, colleague, finance, place, path, productPath, key: record.productKey };
}
type Placed = Awaited<ReturnType<typeof newOrder>>;

const goods = (quantity: number, line = 0) => ({ shipmentId: 'S', line, quantity });
const photo = ({ uid }: TestUser) => ({
  name: 'a.png',
  contentType: 'image/png',
  path: `Evidence/${uid}/a`,
  token: 't',
});
const aCase = ({ place }: Placed, kind: 'return' | 'claim', changes = {}) => ({
  ...place,
  id: newTrackingId(kind),
  kind,
  reason: kind === 'return' ? 'not-needed' : 'short',
  goods: goods(1),
  wantsReplacement: false,
  comment: null,
  evidence: [],
  refundTo: null,
  ...changes,
});
const aReceipt = ({ place }: Placed, changes = {}) => ({
  ...place,
  id: pushKey(),
  shipmentId: 'S',
  note: null,
  faults: [],
  ...changes,
});
const aReview = ({ place, productPath }: Placed, changes = {}) => ({
  ...place,
  id: readableCode(12),
  path: productPath,
  stars: 4,
  text: null,
  ...changes,
});
const aReference = ({ place: { companyId, orderId } }: Placed, paid?: number) => ({
  companyId,
  orderIds: [orderId],
  reference: 'UTR000000000001',
  seen: paid === undefined ? [] : [{ orderId, paid }],
});
const aTicket = (orderId?: string) => ({
  id: newTrackingId('ticket'),
  topic: 'other',
  subject: 'Help',
  text: 'Please',
  order: orderId ? { id: orderId, seller: 'As typed' } : null,
});

test.each<[string, string, string, (order: Placed) => object]>([
  ['orders.cancel', 'OnHold', 'forbidden', ({ place }) => ({ ...place, reason: 'Twice' })],
  ['orders.openCase', 'Delivered', 'forbidden', (order) => aCase(order, 'return')],
  ['orders.openCase', 'Delivered', 'done', (order) => aCase(order, 'claim')],
  ['receipts.record', 'Delivered', 'forbidden', aReceipt],
  ['reviews.add', 'Delivered', 'done', aReview],
  ['payments.giveReference', 'OnHold', 'done', aReference],
  ['tickets.raise', 'OnHold', 'done', ({ place }) => aTicket(place.orderId)],
])('%s (%s) is for members, once; from finance it is %s', async (name, status, ofFinance, make) => {
  const order = await newOrder(status);
  const company = `Company/${order.place.companyId}`;
  await sandbox.set(`${company}/Members/${order.colleague.uid}`, null);
  for (const user of [stranger, order.colleague, operator])
    expect(await ask(user, name, make(order))).toMatch(/^forbidden/);
  expect(await ask(order.finance, name, make(order))).toMatch(new RegExp(`^${ofFinance}`));

  const [input, id] = [make(order), pushKey()];
  const records = () =>
    Promise.all(
      [order.path, `User/${order.buyer.uid}`, `Admin/ProductDetails/${order.productPath}`].map(
        sandbox.read,
      ),
    );
  expect(await ask(order.buyer, name, input, id)).toBe('done');
  const first = await records();
  expect(await ask(order.buyer, name, input, id)).toBe('done');
  // As an entry that an older desk had written by itself.
  expect(await ask(order.buyer, name, input)).toBe('done');
  expect(await records()).toEqual(first);
});

test('a cancellation is queued once, and loses to a dispatch, a seller site’s too', async () => {
  const cancel = ({ place, buyer }: Placed, user = buyer, reason = 'Twice') =>
    ask(user, 'orders.cancel', { ...place, reason });
  expect(await cancel(await newOrder('Shipped'))).toContain('dispatched');
  const moved = await newOrder('OnHold');
  await sandbox.set(`User/${moved.buyer.uid}/Shipped/25122026100000/a/prdQuantity`, 5);
  expect(await cancel(moved, moved.colleague)).toContain('dispatched');

  const order = await newOrder('OnHold');
  expect(await cancel(order, order.buyer, 'x'.repeat(5001))).toMatch(/^invalid/);
  expect(await cancel(order)).toBe('done');
  expect(await cancel(order, order.colleague)).toContain('already');
  expect(await sandbox.read(`OperatorQueue/cancel-${order.place.orderId}`)).toBeTypeOf('number');
});

describe('returns and claims', () => {
  const open = (order: Placed, kind: 'return' | 'claim', changes = {}, user = order.buyer) =>
    ask(user, 'orders.openCase', aCase(order, kind, changes));

  test.each(['return', 'claim'] as const)(
    'a %s for damage needs delivered goods, the user’s own proof and an open window',
    async (kind) => {
      expect(await open(await newOrder('Shipped'), kind)).toContain('not been delivered');
      const order = await newOrder();
      const own = photo(order.buyer);
      const damage = (changes = {}) =>
        open(order, kind, { reason: 'damaged', evidence: [own], ...changes });
      for (const wrong of [
        { evidence: [] },
        { evidence: [photo(stranger)] },
        { evidence: [{ ...own, token: NOT_UPLOADED }] },
        { evidence: [{ ...own, contentType: 'image/svg+xml' }] },
        { evidence: Array(6).fill(own) },
        { goods: goods(6) },
        { goods: goods(1, 1) },
        { goods: null },
        { reason: kind === 'return' ? 'short' : 'not-needed' },
        { id: newTrackingId(kind === 'return' ? 'claim' : 'return') },
      ])
        expect(await damage(wrong), JSON.stringify(wrong)).toMatch(/^invalid/);
      expect(await damage()).toBe('done');

      await sandbox.set(`${order.path}/shipments/S/deliveredAt`, Date.now() - 49 * HOUR);
      expect(await damage()).toContain('48 hours');
      expect(await open(order, kind)).toBe('done');
      await sandbox.set(`${order.path}/shipments/S/deliveredAt`, Date.now() - 7 * DAY - HOUR);
      expect(await open(order, kind)).toContain('7 days');
    },
  );

  test('a receipt is enough to claim, and the refund waits for the delivery to be recorded', async () => {
    const order = await newOrder('Shipped');
    const count = (short: number) =>
      ask(
        order.buyer,
        'receipts.record',
        aReceipt(order, { faults: [{ line: 0, short, damaged: 0 }] }),
      );
    await count(5);
    expect(await open(order, 'claim')).toContain('not been delivered');
    await count(1);
    const claim = aCase(order, 'claim');
    expect(await ask(order.buyer, 'orders.openCase', claim)).toBe('done');
    const evidence = [photo(order.buyer)];
    expect(await open(order, 'claim', { reason: 'damaged', evidence })).toBe('done');
    const stored = readOrder(order.place.orderId, await sandbox.read(order.path))!.order;
    expect([receivedSoFar(stored), dueDay(stored)]).toEqual(['received', null]);

    const step = (name: string, details = {}) =>
      ask(operator, `operator.${name}`, { order: order.place.orderId, ...details });
    const decide = (state: string) => step('decideCase', { id: claim.id, state });
    for (const state of ['Verified', 'SellerConfirmed']) expect(await decide(state)).toBe('done');
    expect(await decide('Refunded')).toContain('Record its delivery first');
    expect(await step('close', { reason: 'Lost' })).toContain('the buyer has received');
    expect(await step('deliver')).toBe('done');
    expect(await decide('Refunded')).toBe('done');
  });

  test('no piece is covered twice, even at once, and what is short is not returned', async () => {
    const order = await newOrder();
    const faults = [{ line: 0, short: 1, damaged: 0 }];
    await ask(order.buyer, 'receipts.record', aReceipt(order, { faults }));
    const outcomes = await Promise.all(
      [order.buyer, order.colleague].map((user) =>
        open(order, 'return', { goods: goods(3) }, user),
      ),
    );
    expect(outcomes.sort()).toEqual(['done', 'invalid: At most 1 can be returned.']);
    expect(await open(order, 'claim', { goods: goods(2) })).toContain('At most 1');
  });

  test('goods must be returnable, a payment recent, and a tracking ID free', async () => {
    const order = await newOrder('Delivered', { nonReturnable: true });
    expect(await open(order, 'return')).toContain('not returnable');
    const id = newTrackingId('claim');
    const twice = () => open(order, 'claim', { id, reason: 'duplicate-charge', goods: null });
    expect(await twice()).toContain('no payment');
    await sandbox.set(`${order.path}/payments/P`, { amount: 100, at: Date.now() - 8 * DAY });
    expect(await twice()).toContain('7 days of payment');
    await sandbox.set(`${order.path}/payments/P/at`, Date.now());
    expect(await twice()).toBe('done');
    expect(await sandbox.read(`${order.path}/cases/${id}/request/paymentId`)).toBe('P');
    expect(await open(await newOrder(), 'claim', { id })).toContain('is taken');
  });
});

test('a goods receipt accounts for what was shipped, names its receiver, and stays', async () => {
  const order = await newOrder();
  const record = (changes: object, user = order.buyer) =>
    ask(user, 'receipts.record', aReceipt(order, { id: 'r', ...changes }));
  for (const fault of [{ short: 6 }, { short: -1 }, { line: 1 }])
    expect(await record({ faults: [{ line: 0, short: 0, damaged: 0, ...fault }] })).toMatch(
      /^invalid/,
    );
  expect(await record({ shipmentId: 'other' })).toMatch(/^not-found/);
  expect(await record({ name: 'Another', faults: [{ line: 0, short: 1, damaged: 2 }] })).toBe(
    'done',
  );
  expect(await record({}, order.colleague)).toMatch(/^conflict/);
  expect(await sandbox.read(`${order.path}/receipts/r`)).toMatchObject({
    name: 'Test buyer',
    items: [{ line: 0, received: 2, short: 1, damaged: 2 }],
  });
});

test('a receipt withdraws the claim that it undoes, and only when told to', async () => {
  const order = await newOrder();
  const count = (short: number, changes = {}) =>
    ask(
      order.buyer,
      'receipts.record',
      aReceipt(order, { faults: [{ line: 0, short, damaged: 0 }], ...changes }),
    );
  await count(2);
  const [first, second] = [aCase(order, 'claim'), aCase(order, 'claim')];
  for (const claim of [first, second]) await ask(order.buyer, 'orders.openCase', claim);
  expect(await count(3)).toBe('done');
  expect(await count(1)).toContain(`the open claim ${second.id}`);
  expect(await count(1, { withdraws: [first.id, second.id] })).toBe('done');
  const { cases } = readOrder(order.place.orderId, await sandbox.read(order.path))!.order;
  expect(cases.map(({ state }) => state)).toEqual(['Requested', 'Withdrawn']);
  expect(await sandbox.read(`${OPERATOR_QUEUE}/${second.id}`)).toBeNull();
});

test('a receipt keeps the time and the year of its count, between dispatch and now', async () => {
  const order = await newOrder('Shipped');
  const shippedAt = Date.parse('2025-03-30T10:00+05:30');
  await sandbox.set(`${order.path}/shipments/S/shippedAt`, shippedAt);
  async function count(countedAt?: number) {
    await ask(order.buyer, 'receipts.record', aReceipt(order, { countedAt }));
    const stored = readOrder(order.place.orderId, await sandbox.read(order.path))!.order;
    const invoice = { shipments: stored.shipments, notes: [] } as never;
    return { ...stored.receipts.at(-1)!, accepted: acceptedAt(stored, invoice, 15) };
  }
  const countedAt = shippedAt + DAY;
  const number = expect.stringContaining('24-25');
  expect(await count(countedAt)).toMatchObject({ countedAt, accepted: countedAt, number });
  // The claim's window runs from now.
  await ask(
    order.buyer,
    'receipts.record',
    aReceipt(order, { countedAt, faults: [{ line: 0, short: 0, damaged: 1 }] }),
  );
  expect(await ask(order.buyer, 'orders.openCase', aCase(order, 'return'))).toBe('done');
  expect((await count(1)).countedAt).toBe(shippedAt);
  for (const given of [Date.now() + DAY, undefined])
    expect(Math.abs((await count(given)).countedAt! - Date.now())).toBeLessThan(HOUR);
});

test('a refund account is required only once cash has been paid', () => {
  const order = { payment: { method: 'cod' }, payable: 100, payments: [], refunds: [] };
  const changes = [{}, { payments: [{ amount: 100 }] }, { payment: { method: 'upi' } }];
  const needs = changes.map((each) => refundAccountNeed({ ...order, ...each } as never));
  expect(needs).toEqual(['optional', 'required', null]);
});

test('each user reviews a delivered product once, and every star counts until it is removed', async () => {
  const review = (order: Placed, changes = {}, user = order.buyer) =>
    ask(user, 'reviews.add', aReview(order, changes));
  const shipped = await newOrder('Shipped');
  expect(await review(shipped)).toContain('delivered');
  const order = await newOrder('Delivered', { L4: 'Ring' });
  const ratings = `Admin/ProductDetails/${order.productPath}/ratings`;
  await sandbox.set(ratings, { star4: '7' });
  expect(await review(order, { path: shipped.productPath })).toContain('delivered');
  expect(await review(order, { path: `Other/Place/Here/${order.key}` })).toMatch(/^not-found/);
  expect(await review(order, { stars: 6 })).toMatch(/^invalid/);

  const id = readableCode(12);
  expect(await Promise.all([review(order, { id }), review(order, {}, order.finance)])).toEqual([
    'done',
    'done',
  ]);
  expect(await review(order, { id }, order.colleague)).toMatch(/^conflict/);
  expect(await sandbox.read(ratings)).toEqual({ star4: 9 });
  expect(await sandbox.visitor().rest.get(`Reviews/${order.key}/${id}`)).toEqual({
    stars: 4,
    author: 'Test Works',
    at: expect.any(Number),
  });

  const remove = (user: TestUser) =>
    ask(user, 'operator.removeReview', { path: order.productPath, id });
  expect(await remove(order.buyer)).toMatch(/^forbidden/);
  expect((await Promise.all([remove(operator), remove(operator)])).sort()).toEqual([
    'done',
    expect.stringMatching(/^not-found/),
  ]);
  expect(await sandbox.read(ratings)).toEqual({ star4: 8 });
  expect(await review(order)).toContain('already');
});

test.each([
  [false, 1, 5000_00],
  [false, 9000_00, 5000_00],
  [false, undefined, 5000_00],
  [true, 3000_00, 3000_00],
  [true, 5000_00, 5000_00],
  [true, 9000_00, 5000_00],
  [true, undefined, null],
])('with a return (%s), a transfer seen as %s is declared as %s', async (returned, seen, paid) => {
  const order = await newOrder();
  const refund = { amount: 0, items: [{ line: 0, quantity: 2 }], reason: 'Return', at: 1 };
  if (returned) await sandbox.set(`${order.path}/refunds/R`, refund);
  expect(await ask(order.buyer, 'payments.giveReference', aReference(order, seen))).toBe('done');
  expect(await sandbox.read(`${order.path}/declaredPaid`)).toBe(paid);
});

test('a reference is well formed, and for the company’s orders that are paid by transfer', async () => {
  const [order, other] = [await newOrder(), await newOrder()];
  const give = (changes = {}) =>
    ask(order.buyer, 'payments.giveReference', { ...aReference(order), ...changes });
  expect(await give({ reference: 'short' })).toMatch(/^invalid/);
  expect(await give({ orderIds: [order.place.orderId, other.place.orderId] })).toMatch(
    /^not-found/,
  );
  await sandbox.set(`${order.path}/frozen/payment/method`, 'cod');
  expect(await give()).toContain('not paid by UPI');
  expect(await sandbox.read(`${order.path}/paymentReference`)).toBeNull();
});

test('a ticket is its user’s, climbs a level after an answer or a wait, and an operator answers it', async () => {
  const { buyer, place } = await newOrder();
  const ticket = aTicket(place.orderId);
  const { id } = ticket;
  const path = `User/${buyer.uid}/Tickets/${id}`;
  const add = (entryId: string, kind: string, user = buyer) =>
    ask(user, 'tickets.addEntry', { id, entryId, kind, text: 'More' });
  const answer = (kind: string, user = operator) =>
    ask(user, 'operator.answerTicket', { id, kind, text: 'Looking' });

  expect([await add('a', 'message'), await answer('reply')].join()).toMatch(/^not-f.*,not-f/);
  expect(await ask(buyer, 'tickets.raise', ticket)).toBe('done');
  expect(await sandbox.read(`${path}/request/order/seller`)).not.toBe('As typed');
  expect(await ask(stranger, 'tickets.raise', { ...ticket, order: null })).toContain('is taken');
  expect(await add('a', 'message', stranger)).toMatch(/^not-found/);
  expect(await add('a', 'resolution')).toMatch(/^invalid/);
  expect(await answer('reply', buyer)).toMatch(/^forbidden/);
  expect(await add('level2', 'message')).toMatch(/^conflict/);
  expect(await add('level2', 'escalation')).toContain('once this level has answered');

  await sandbox.set(`${path}/request/at`, Date.now() - 49 * HOUR);
  expect(await add('level3', 'escalation')).toMatch(/^conflict/);
  for (const level of [2, 3, 4]) {
    expect(await add(`level${level}`, 'escalation')).toBe('done');
    expect(await add(`level${level}`, 'escalation')).toBe('done');
    expect(await answer('reply')).toBe('done');
  }
  expect(await add('level5', 'escalation')).toContain('last level');
  expect(await answer('resolution')).toBe('done');
  expect(await answer('resolution')).toContain('already');
  expect(await sandbox.read(`OperatorQueue/${id}`)).toBeNull();
  expect(Object.keys(await sandbox.read(`${path}/entries`))).toHaveLength(8);
  await expect(stranger.rest.get(path)).rejects.toMatchObject({ code: 'forbidden' });
});

test('an order from the web storefront takes a seller ticket', async () => {
  const ticket = aTicket('25122026100000-1');
  expect(await ask(stranger, 'tickets.raise', ticket)).toBe('done');
  expect(await sandbox.read(`User/${stranger.uid}/Tickets/${ticket.id}/request/order`)).toEqual({
    ...ticket.order,
    poNumber: '25122026100000-1',
  });
});

test('the storage rules name the limits that the desk and the sandbox keep', () => {
  const rules = readFileSync('firebase/storage.rules', 'utf8')
    .split('match ')
    .find((block) => block.startsWith('/Evidence/'))!;
  expect(rules).toContain(`size <= ${EVIDENCE.maxBytes}`);
  expect(rules.match(/\w+\/\w+(?=')/g)).toEqual(EVIDENCE.contentTypes);
});
