import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Input } from '../../src/domain/api/index.ts';
import type { CaseState } from '../../src/domain/cases.ts';
import { DAY, HOUR } from '../../src/domain/dates.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import * as duties from '../../src/main/features/operator/index.ts';
import {
  changeProduct,
  eventually,
  listProduct,
  openTestDesk,
  unreachable,
} from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { operate, papers, PNG, stockOf, toDelivered } from './support.ts';

const { accept, cancel, decideCase, deliver, markReady, recordPayment, ship } = duties;

const sandbox = await startTestSandbox();
const { rest: operator, office } = sandbox.operator();
const desk = openTestDesk(sandbox.source);
let buyer: Awaited<ReturnType<typeof desk.register>>;
beforeAll(async () => void (buyer = await desk.register()));
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

const orderOf = async (id: string) => (await desk.call('orders.get', { id }))!;
const balance = async () => (await desk.call('points.ledger')).balance;
const queued = async () =>
  (await duties.fetchInbox(operator))
    .filter(({ request }) => request)
    .map(({ subject }) => subject);
const photo = () => desk.call('evidence.upload', { name: 'box.png', mediaType: '', base64: PNG });

async function order(
  fields: Partial<ProductRecord>,
  quantity: number,
  choices: Partial<Input<'checkout.place'>> = { usePoints: false },
) {
  const product = await listProduct(sandbox, fields);
  await desk.sees(product);
  await desk.add(product, quantity);
  const orderId = `${await desk.checkOut(choices)}-1`;
  await desk.allSent();

  /** Acts as the operator, and waits until the desk has seen it. */
  async function seller(...steps: duties.OrderStep[]) {
    await desk.allSent();
    const result = await operate(sandbox, orderId, ...steps);
    await eventually(async () => expect(await orderOf(orderId)).toEqual(result));
    return result;
  }
  async function backdate(below: string, age: number) {
    const time = Date.now() - age;
    await sandbox.set(`Company/${buyer.companyId}/Orders/${orderId}/${below}`, time);
    await eventually(async () => expect(JSON.stringify(await orderOf(orderId))).toContain(time));
  }
  const goods = { orderId, shipmentId: 'N0001', line: 0, quantity: 1, refundTo: 'works@bank' };
  return { product, orderId, seller, backdate, goods };
}

const through = (id: string, ...states: CaseState[]) =>
  states.map((state) => decideCase(id, state));

const numberOf = (id: string) => sandbox.read(`OrderIndex/${id}/poNumber`);

test('an order is delivered in parts, paid in cash with each, and earns its points at the end', async () => {
  const { product, orderId, seller } = await order({ kPrice: 1050, mrp: 2000 }, 10);
  await seller(accept(), markReady(), ship({ ...papers('T1'), items: [{ line: 0, quantity: 4 }] }));
  expect(await stockOf(sandbox, product)).toBe(990);
  expect(await seller(deliver())).toMatchObject({
    status: 'Shipped',
    payments: [{ amount: 420000 }],
  });
  expect(await desk.call('points.ledger')).toMatchObject({
    balance: 0,
    expected: 105,
    entries: [],
  });

  expect(await seller(ship(papers()), deliver())).toMatchObject({
    status: 'Delivered',
    payments: [{}, { amount: 630000 }],
  });
  await eventually(async () =>
    expect(await desk.call('points.ledger')).toMatchObject({
      balance: 105,
      expected: 0,
      entries: [{ kind: 'earned', order: { id: orderId } }],
    }),
  );
  expect(desk.notices.map(({ title }) => title)).toEqual([
    'Order accepted',
    'Ready to ship',
    'Shipment 1 dispatched',
    'Shipment 1 delivered',
    'Shipment 2 dispatched',
    'Order delivered',
  ]);
  expect(desk.notices[2]).toMatchObject({
    body: `${await numberOf(orderId)} · Test Carrier T1`,
    route: `/order/${orderId}`,
  });
});

test('a seller site’s move is announced too', async () => {
  const { orderId } = await order({}, 1);
  const lists = `User/${buyer.uid}`;
  await sandbox.update({
    [`${lists}/Pending`]: await sandbox.read(`${lists}/OnHold`),
    [`${lists}/OnHold`]: null,
  });
  const body = await numberOf(orderId);
  await eventually(() =>
    expect(desk.notices.at(-1)).toMatchObject({ title: 'Order accepted', body }),
  );
});

describe('cancellation', () => {
  test('gives back stock, points and money once the marketplace confirms', async () => {
    const before = await balance();
    const { product, orderId, seller } = await order({}, 3, { usePoints: true });
    await seller(recordPayment(), accept());
    await desk.call('orders.cancel', { orderId, reason: 'Ordered twice' });
    await expect(seller(markReady())).rejects.toThrow('asked to cancel');
    expect([await queued(), await balance()]).toEqual([[`cancel-${orderId}`], 0]);

    expect(await seller(cancel())).toMatchObject({
      status: 'Cancelled',
      refunds: [{ amount: 30000 - before * 100, points: before }],
    });
    await eventually(async () => expect(await balance()).toBe(before));
    expect([await queued(), await stockOf(sandbox, product)]).toEqual([[], 1000]);
  });

  test('loses to a dispatch that happens while it waits offline', async () => {
    const { orderId, seller } = await order({}, 1);
    await seller(accept(), markReady());
    await desk.restart(unreachable(sandbox.source));
    await desk.call('orders.cancel', { orderId, reason: 'Too late' });
    await operate(sandbox, orderId, ship(papers()));
    await desk.restart();

    await eventually(async () =>
      expect(await desk.call('outbox.list')).toMatchObject([
        { state: 'refused', reason: 'An order cannot be cancelled once it has been dispatched.' },
      ]),
    );
    expect(await orderOf(orderId)).toMatchObject({ status: 'Shipped', cancellation: null });
    await desk.call('outbox.discard', { id: `cancel-${orderId}` });
    await expect(desk.call('orders.cancel', { orderId, reason: 'Again' })).rejects.toThrow(
      'once it has been dispatched',
    );
  });
});

describe('returns', () => {
  test('damaged goods need proof, and are refunded in money and points as they were paid for', async () => {
    const points = await balance();
    const { goods, seller } = await order({ kPrice: 1000, mrp: 1000 }, 5, { usePoints: true });
    await seller(...toDelivered());
    const request = { ...goods, quantity: 2, reason: 'damaged' } as const;
    await expect(desk.call('orders.return', request)).rejects.toMatchObject({ field: 'evidence' });
    const evidence = [await photo()];
    await expect(
      desk.call('orders.return', { ...request, evidence, refundTo: '' }),
    ).rejects.toMatchObject({ field: 'refundTo' });
    const { id } = await desk.call('orders.return', { ...request, evidence });
    await expect(desk.call('orders.claim', { ...request, evidence, quantity: 4 })).rejects.toThrow(
      'At most 3',
    );

    await expect(seller(...through(id, 'Refunded'))).rejects.toThrow('cannot follow');
    const done = await seller(
      ...through(id, 'Approved', 'PickupFailed', 'PickedUp', 'Inspected', 'Refunded'),
    );
    expect(points).toBe(105);
    expect(done).toMatchObject({
      cases: [
        {
          state: 'Refunded',
          raNumber: id.replace('RT', 'RA'),
          evidence: [{ path: evidence[0]!.path }],
        },
      ],
      refunds: [{ amount: 195800, points: 42, items: [{ line: 0, quantity: 2 }] }],
      pointsEarned: 30,
    });
    await eventually(async () => expect(await balance()).toBe(30 + 42));
    expect(await desk.call('evidence.download', done.cases[0]!.evidence[0])).toEqual({
      name: 'box.png',
      mediaType: 'image/png',
      base64: PNG,
    });
    expect(await queued()).toEqual([]);
  });

  test('two failed pickups cancel it, a failed inspection sends it back, and a replacement needs stock', async () => {
    const { product, goods, seller } = await order({}, 1);
    await seller(...toDelivered());
    const ask = async () =>
      (await desk.call('orders.return', { ...goods, reason: 'wrong-item', wantsReplacement: true }))
        .id;
    await seller(...through(await ask(), 'Approved', 'PickupFailed', 'PickupFailed'));
    await seller(...through(await ask(), 'Approved', 'PickedUp', 'SentBack'));
    const id = await ask();
    await changeProduct(sandbox, product, { inStock: 0 });
    await expect(
      seller(...through(id, 'Approved', 'PickedUp', 'Inspected', 'Replaced')),
    ).rejects.toMatchObject({ code: 'out-of-stock' });
    await changeProduct(sandbox, product, { inStock: 5 });
    const { cases, refunds } = await seller(...through(id, 'Replaced'));
    expect([cases.map(({ state }) => state), refunds, await stockOf(sandbox, product)]).toEqual([
      ['Cancelled', 'SentBack', 'Replaced'],
      [],
      4,
    ]);
  });

  test('the windows close after 48 hours and 7 days', async () => {
    const { orderId, goods, seller, backdate } = await order({}, 1);
    await expect(desk.call('orders.return', { ...goods, reason: 'not-needed' })).rejects.toThrow(
      'not been delivered',
    );
    await seller(...toDelivered());
    const options = async () => (await desk.call('orders.options', { orderId })).goods;

    await backdate('shipments/N0001/deliveredAt', 47 * HOUR);
    expect(await options()).toMatchObject([
      { returnReasons: { length: 5 }, claimReasons: ['damaged', 'incorrect'] },
    ]);
    await backdate('shipments/N0001/deliveredAt', 49 * HOUR);
    expect(await options()).toMatchObject([
      { returnReasons: ['wrong-item', 'not-as-described', 'not-needed'], claimReasons: [] },
    ]);
    await expect(desk.call('orders.return', { ...goods, reason: 'defective' })).rejects.toThrow(
      'within 48 hours of delivery',
    );
    await backdate('shipments/N0001/deliveredAt', 7 * DAY + HOUR);
    expect(await options()).toEqual([]);
  });

  test('a return with a photo is made offline, and its file is kept for its user until it is sent', async () => {
    const { goods, seller } = await order({}, 2);
    await seller(...toDelivered());
    await desk.allSent();
    const kept = () =>
      readdirSync(desk.dataDir, { recursive: true, withFileTypes: true }).filter(
        (entry) => entry.isFile() && entry.parentPath.includes('evidence'),
      );
    await desk.restart(unreachable(sandbox.source));
    const [attached, leftOut] = [await photo(), await photo()];
    await desk.call('orders.return', { ...goods, reason: 'damaged', evidence: [attached] });
    await desk.restart(unreachable(sandbox.source));
    expect(await desk.call('evidence.download', attached)).toMatchObject({ base64: PNG });
    await expect(desk.call('evidence.download', leftOut)).rejects.toThrow(
      'no longer on this computer',
    );

    await desk.call('account.logout');
    await desk.restart();
    await desk.register();
    await desk.allSent();
    await expect(desk.call('evidence.download', attached)).rejects.toThrow(
      'no longer on this computer',
    );
    expect(kept()).toHaveLength(1);
    await desk.call('account.logout');
    await desk.logIn(buyer);
    await desk.allSent();
    const [sent] = (await desk.call('orders.get', { id: goods.orderId }))!.cases[0]!.evidence;
    await eventually(() => expect(kept()).toEqual([]));
    expect(await desk.call('evidence.download', sent)).toMatchObject({ base64: PNG });
  });

  test('evidence is taken for what it is, not for what it is called', async () => {
    const upload = (name: string, base64: string) =>
      desk.call('evidence.upload', { name, mediaType: 'image/png', base64 });
    await expect(upload('photo.png', btoa('<html>'))).rejects.toThrow('photo.png is not a photo');
    await expect(upload('photo.png', '')).rejects.toThrow('is empty');
    expect(await upload('../टूटा.exe', PNG)).toMatchObject({
      name: '.._टूटा.exe.png',
      contentType: 'image/png',
    });
    expect(await upload('VID_1.MP4', btoa('\0\0\0\x18ftypmp42'))).toMatchObject({
      name: 'VID_1.MP4',
      contentType: 'video/mp4',
    });
  });
});

describe('refund claims', () => {
  const toRefund = (id: string) => through(id, 'Verified', 'SellerConfirmed', 'Refunded');

  test('non-returnable goods cannot be returned, but their damage can be claimed', async () => {
    const { goods, seller } = await order({ nonReturnable: true }, 2);
    await seller(...toDelivered());
    const request = { ...goods, reason: 'damaged' as const, evidence: [await photo()] };
    await expect(desk.call('orders.return', request)).rejects.toThrow('not returnable');
    const { id } = await desk.call('orders.claim', request);
    expect((await seller(...toRefund(id))).refunds).toMatchObject([
      { amount: 10000, reason: `Refund claim ${id}` },
    ]);
  });

  test('a double charge and a lost shipment are refunded, within 7 days of the payment', async () => {
    const { orderId, seller, backdate } = await order({}, 2);
    const claim = (reason: 'duplicate-charge' | 'not-delivered') =>
      desk.call('orders.claim', { orderId, reason, refundTo: 'works@bank' });
    await expect(claim('duplicate-charge')).rejects.toThrow('no payment');
    await seller(recordPayment(), accept(), markReady(), ship(papers()));
    await backdate('payments/N0001/at', 8 * DAY);
    await expect(claim('not-delivered')).rejects.toThrow('within 7 days of payment');
    await backdate('payments/N0001/at', 6 * DAY);

    const twice = await claim('duplicate-charge');
    await expect(seller(...toRefund(twice.id))).rejects.toThrow('No more than is due');
    await seller(recordPayment({ amount: 20000 }), ...through(twice.id, 'Refunded'));
    const { refunds, status } = await seller(...toRefund((await claim('not-delivered')).id));
    expect(status).toBe('Cancelled');
    expect(refunds).toMatchObject([
      { amount: 20000, items: [] },
      { amount: 20000, items: [{ line: 0, quantity: 2 }] },
    ]);
    await expect(seller(deliver())).rejects.toThrow('no shipment on its way');
  });
});

describe('money', () => {
  const THOUSAND = { kPrice: 1000, mrp: 1000 };
  const byUpi = { usePoints: false, payment: { method: 'upi', upiId: 'works@bank' } } as const;
  const give = (reference: string, ...orderIds: string[]) =>
    desk.call('payments.giveReference', { orderIds, reference });
  async function sendBack({ goods, seller }: Awaited<ReturnType<typeof order>>, quantity: number) {
    const { id } = await desk.call('orders.return', { ...goods, quantity, reason: 'not-needed' });
    return seller(...through(id, 'Approved', 'PickedUp', 'Inspected', 'Refunded'));
  }

  test('a transfer recorded after a return or a cancellation is owed back', async () => {
    const returned = await order(THOUSAND, 5, byUpi);
    await give('400000000001', returned.orderId);
    await returned.seller(...toDelivered());
    // As an older version stored it.
    await sandbox.set(`Company/${buyer.companyId}/Orders/${returned.orderId}/declaredPaid`, null);
    await sendBack(returned, 2);
    expect(await returned.seller(recordPayment(), duties.refundExcess())).toMatchObject({
      payments: [{ amount: 5000_00, reference: '400000000001' }],
      refunds: [{ amount: 0 }, { amount: 2000_00 }],
    });

    const cancelled = await order(THOUSAND, 5, byUpi);
    await give('400000000002', cancelled.orderId);
    const repaid = await cancelled.seller(cancel(), recordPayment(), duties.refundExcess());
    expect(repaid.refunds.at(-1)!.reason).toBe('Order cancelled');
    expect(repaid).toMatchObject({
      declaredPaid: 5000_00,
      refunds: [{ amount: 5000_00 }],
    });
  });

  test('one transfer pays a checkout’s orders, and others only up to its amount', async () => {
    const other = await listProduct(sandbox, { ...THOUSAND, gstNo: '36AASFP8573D2ZN' });
    await desk.sees(other);
    await desk.add(other, 1);
    const first = await order(THOUSAND, 2, byUpi);
    const second = first.orderId.replace(/1$/, '2');
    await give('400000000003', first.orderId, second);
    await first.seller(recordPayment());
    await operate(sandbox, second, recordPayment());

    const later = await order(THOUSAND, 1, byUpi);
    await give('400000000003', later.orderId);
    await expect(later.seller(recordPayment())).rejects.toThrow('was for ₹3,000.00');
    await expect(later.seller(recordPayment({ transferAmount: 3999_00 }))).rejects.toThrow(
      'cannot pay',
    );
    expect((await later.seller(recordPayment({ transferAmount: 4000_00 }))).payments).toMatchObject(
      [{ amount: 1000_00 }],
    );
  });

  test('a shortage has its own claim, and only what arrived can be returned', async () => {
    const placed = await order(THOUSAND, 10);
    const { orderId, goods, seller } = placed;
    await seller(...toDelivered());
    const count = (short: number) =>
      desk.call('receipts.record', {
        orderId,
        shipmentId: 'N0001',
        note: '',
        faults: [{ line: 0, short, damaged: 0 }],
      });
    const difference = async () =>
      (await desk.call('receipts.list', {})).rows.find(({ id }) => id === orderId)!.difference;
    const claim = (quantity: number) =>
      desk.call('orders.claim', { ...goods, quantity, reason: 'short' });
    await count(2);
    await expect(sendBack(placed, 10)).rejects.toThrow('At most 8');
    await sendBack(placed, 2);
    expect(await difference()).toBe(2000_00);
    await expect(count(9)).rejects.toThrow('9 cannot be short');

    await expect(claim(3)).rejects.toThrow('At most 2');
    const { refunds } = await seller(
      ...through((await claim(2)).id, 'Verified', 'SellerConfirmed', 'Refunded'),
    );
    expect([refunds.map(({ amount }) => amount), await difference()]).toEqual([
      [2000_00, 2000_00],
      0,
    ]);
    expect(await desk.call('orders.options', { orderId })).toMatchObject({
      goods: [{ quantity: 6 }],
      shortages: [],
    });
  });

  test('points that were spent are still taken back, and a refund shows both its rows', async () => {
    const earning = await order(THOUSAND, 10);
    await earning.seller(...toDelivered());
    const before = (await sandbox.read(`Company/${buyer.companyId}/Points/balance`)) as number;
    await eventually(async () => expect(await balance()).toBe(before));
    const spending = await order(THOUSAND, 10, { usePoints: true });
    await sendBack(earning, 10);
    await eventually(async () => expect(await balance()).toBe(-100));
    await spending.seller(cancel());
    await eventually(async () => expect(await balance()).toBe(before - 100));

    const used = before - 100;
    const even = await order({ kPrice: used * 100, mrp: used * 100 }, 1, { usePoints: true });
    await even.seller(...toDelivered());
    await sendBack(even, 1);
    await eventually(async () => {
      const { entries } = await desk.call('points.ledger');
      expect(
        Object.fromEntries(entries.slice(0, 2).map(({ kind, points }) => [kind, points])),
      ).toEqual({
        returned: used,
        adjusted: -used,
      });
    });
  });

  test('₹6,00,000 is refused by UPI and in cash, naming what to use', async () => {
    await expect(order(THOUSAND, 600, byUpi)).rejects.toThrow(
      'UPI takes at most ₹1,00,000 at a time. Pay by Card/UPI/Net Banking or NEFT/RTGS.',
    );
    await expect(desk.checkOut()).rejects.toThrow('less than ₹2,00,000');
    await desk.checkOut({ usePoints: false, payment: { method: 'bank' } });
    await desk.allSent();
  });
});

test('a review of a delivered product feeds its rating once, until an operator removes it', async () => {
  const { product, orderId, seller } = await order({ L4: 'Ring', ratings: { star5: 1 } }, 1);
  const { productKey } = product;
  const review = () =>
    desk.call('reviews.add', { orderId, line: 0, stars: 2, text: '<b>Bent</b>' });
  const rating = async () =>
    (await desk.call('catalogue.product', { key: productKey }))!.product.rating;
  await expect(review()).rejects.toThrow('once it has been delivered');
  await seller(...toDelivered());
  await review();
  await expect(review()).rejects.toThrow('already');

  await eventually(async () => expect(await rating()).toEqual({ average: 3.5, count: 2 }));
  const reviews = (await desk.call('reviews.ofProduct', { productKey }))!;
  expect(reviews).toMatchObject([{ stars: 2, text: '<b>Bent</b>', author: 'Test Works' }]);
  await office.run('operator.removeReview', { path: recordPath(product), id: reviews[0]!.id });
  await eventually(async () => expect(await rating()).toEqual({ average: 5, count: 1 }));
});

test('a seller ticket is answered, climbs the four levels, is resolved and reopens', async () => {
  const { orderId } = await order({}, 1);
  const { id } = await desk.call('tickets.raise', {
    topic: 'invoice',
    subject: 'No invoice',
    text: 'Where is it?',
    orderId,
  });
  const escalate = () => desk.call('tickets.escalate', { id, text: 'Still none' });
  async function answer(kind: 'reply' | 'resolution') {
    await desk.allSent();
    const answer = { id: id.toLowerCase(), kind, text: 'Looking' };
    const ticket = await duties.fetchTicket(
      operator,
      await office.run('operator.answerTicket', answer),
    );
    await eventually(async () =>
      expect(await desk.call('tickets.get', { id })).toMatchObject(ticket),
    );
  }

  for (let level = 1; level < 4; level++) {
    await expect(escalate()).rejects.toThrow('once this level has answered');
    await answer('reply');
    await escalate();
  }
  await answer('resolution');
  await expect(escalate()).rejects.toThrow('last level');
  expect(desk.notices.at(-1)).toMatchObject({ title: `Ticket ${id} was resolved` });
  expect(await queued()).not.toContain(id);

  await desk.call('tickets.reply', { id, text: 'Not so' });
  await desk.allSent();
  expect(await queued()).toContain(id);
  expect(await desk.call('tickets.list')).toMatchObject([
    { id, order: { id: orderId, poNumber: await numberOf(orderId) }, entries: { length: 9 } },
  ]);
});

test('the ledger adds up to the balance', async () => {
  const { entries, balance: total, pageCount } = await desk.call('points.ledger');
  for (let page = 2; page <= pageCount; page++)
    entries.push(...(await desk.call('points.ledger', { page })).entries);
  expect(new Set(entries.map(({ kind }) => kind))).toEqual(
    new Set(['earned', 'spent', 'returned', 'adjusted']),
  );
  expect(entries.reduce((sum, { points }) => sum + points, 0)).toBe(total);
  expect(entries.filter((entry) => !entry.order)).toEqual([]);
});

test('only a sandbox lets the buyer play the seller', async () => {
  const { orderId } = await order({}, 1);
  expect(await desk.call('sandbox.sellerSteps', { orderId })).toEqual([
    { subject: orderId, label: 'Accept the order' },
  ]);
  await desk.restart({ ...sandbox.source, sandbox: false });
  expect(await desk.call('sandbox.sellerSteps', { orderId })).toEqual([]);
  await expect(
    desk.call('sandbox.playSeller', { orderId, subject: orderId }),
  ).rejects.toMatchObject({ code: 'forbidden' });
});
