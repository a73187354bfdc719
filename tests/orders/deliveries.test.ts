import { afterAll, expect, test } from 'vitest';
import { DAY, isoDate, parseIsoDate } from '../../src/domain/dates.ts';
import { expectedDay, formatDay, isLate, openLines } from '../../src/domain/delivery-dates.ts';
import { orderEvents } from '../../src/domain/order-events.ts';
import {
  accept,
  cancel,
  deliver,
  fetchInbox,
  markReady,
  promise,
  ship,
} from '../../src/main/features/operator/index.ts';
import { eventually, listProduct, openTestDesk, SITE, unreachable } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { operate, papers, placeOrder } from './support.ts';

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
const quick = await listProduct(sandbox, { productName: 'Quick bolt', inStock: 1000 });
const slow = await listProduct(sandbox, { productName: 'Slow pump', inStock: 1000, leadDays: 60 });

const start = Date.now();
const inDays = (days: number) => isoDate(start + days * DAY);
const queued = async (orderId: string) =>
  (await fetchInbox(sandbox.operator().rest))
    .filter(({ order }) => order?.id === orderId)
    .map(({ request, at }) => ({ kind: request?.kind, at }));

test.each([
  ['Uniforms/a', undefined, '2027-01-06'],
  ['Uniforms/a', 3, '2027-01-06'],
  ['Uniforms/a', 10, '2027-01-13'],
  ['Industrial/a', 0, '2027-01-19'],
  ['Industrial/a', 17, '2027-02-02'],
])(
  '%s with a lead time of %s, ordered on 25 December, is expected on %s',
  (path, leadDays, day) => {
    expect(expectedDay({ path, leadDays }, parseIsoDate('2026-12-25')!)).toBe(day);
  },
);

test('the seller confirms or moves dates, by line, for what is still to come', async () => {
  const { orderId, buyer } = await placeOrder(sandbox, [
    [quick, 5],
    [slow, 2],
  ]);
  const does = (...steps: Parameters<typeof operate>[2][]) => operate(sandbox, orderId, ...steps);
  await expect(buyer.office.run('operator.promise', { order: orderId })).rejects.toMatchObject({
    code: 'forbidden',
  });
  for (const date of [inDays(-1), inDays(800)])
    await expect(does(promise({ date }))).rejects.toThrow('from today to two years');
  await expect(does(promise({ lines: [2] }))).rejects.toThrow('has no line 3');

  const move = promise({ date: inDays(2), lines: [0], note: 'In stock' });
  const moved = await does(move, move);
  const [usual, long] = moved.lines.map((line) => expectedDay(line, moved.placedAt));
  expect(openLines(moved)).toEqual([
    { line: 0, quantity: 5, requiredBy: null, promised: inDays(2), confirmed: true },
    { line: 1, quantity: 2, requiredBy: null, promised: long, confirmed: false },
  ]);
  expect(orderEvents(moved).slice(1)).toMatchObject([
    {
      title: 'Delivery date moved',
      detail: `Quick bolt: ${formatDay(inDays(2))}, was ${formatDay(usual!)}. In stock`,
    },
  ]);
  const dayAfter = parseIsoDate(inDays(3))!;
  expect([dayAfter - 1, dayAfter].map((now) => isLate(moved, now))).toEqual([false, true]);

  const items = [{ line: 0, quantity: 5 }];
  const part = await does(accept(), markReady(), ship({ ...papers(), items }), deliver());
  expect(openLines(part)).toMatchObject([{ line: 1, promised: long, confirmed: true }]);
  expect(isLate(part, dayAfter)).toBe(false);
  await expect(does(promise({ lines: [0] }))).rejects.toThrow('Nothing of line 1');
});

test('a reminder is for members who order, once a day, and waits until it is answered', async () => {
  const { orderId, companyId, buyer, path } = await placeOrder(sandbox, [[quick, 5]]);
  const remind = (user = buyer) => user.office.run('orders.remind', { companyId, orderId });
  const nextDay = async () => {
    const reminders = await sandbox.read(`${path}/reminders`);
    const earlier = Object.values(reminders).map((each, at, all) => [
      inDays(at - all.length - 1),
      each,
    ]);
    await sandbox.set(`${path}/reminders`, Object.fromEntries(earlier));
  };
  const other = sandbox.user();
  await expect(remind(other)).rejects.toMatchObject({ code: 'forbidden' });
  await sandbox.set(`Company/${companyId}/Members/${other.uid}`, {
    role: 'finance',
    name: 'Test Finance',
    joinedAt: start,
  });
  await expect(remind(other)).rejects.toThrow('Your role, Finance');

  await operate(sandbox, orderId, accept());
  await remind();
  await expect(remind()).rejects.toThrow('Test Buyer has reminded the seller');
  const waiting = await queued(orderId);
  expect(waiting).toMatchObject([{ kind: 'reminder' }]);
  await nextDay();
  await remind();
  await operate(sandbox, orderId, markReady());
  expect(await queued(orderId)).toEqual(waiting);

  const part = ship({ ...papers(), items: [{ line: 0, quantity: 1 }] });
  for (const answer of [[promise()], [part], [ship(papers())], [deliver()]]) {
    expect(await queued(orderId)).toHaveLength(1);
    await operate(sandbox, orderId, ...answer);
    expect(await queued(orderId)).toEqual([]);
    await nextDay();
    if (answer[0]!.name !== 'operator.deliver') await remind();
  }
  await expect(remind()).rejects.toThrow('is still to come');
});

test('a late line is listed, chased offline, and its new date announced', async () => {
  const { companyId, uid } = await desk.register();
  await desk.sees(quick, slow);
  await desk.add(quick, 4);
  await desk.add(slow, 1);
  await expect(desk.checkOut({ requiredBy: inDays(-1) })).rejects.toThrow('has passed');
  await expect(desk.checkOut({ requiredBy: '31/02' })).rejects.toThrow('DD/MM/YYYY');
  const late = `${await desk.checkOut({ requiredBy: inDays(5), costCentre: 'Stores' })}-1`;
  await desk.add(quick, 1);
  const due = `${await desk.checkOut()}-1`;
  await desk.allSent();
  await operate(sandbox, due, promise({ date: inDays(3) }));
  await sandbox.set(`Company/${companyId}/Orders/${late}/frozen/placedAt`, start - 40 * DAY);

  const listed = async (query = {}) =>
    (await desk.call('deliveries.openLines', query)).rows.map(({ orderId, product }) => [
      orderId,
      product,
    ]);
  const piles = async () =>
    (await desk.call('today.piles'))
      .filter(({ id }) => id.startsWith('deliveries'))
      .map(({ title, items }) => [title, ...items.map(({ id }) => id)]);
  await eventually(async () =>
    expect(await piles()).toEqual([
      ['Deliveries late', late],
      ['Deliveries due', due],
    ]),
  );
  const lines = [
    [late, 'Quick bolt'],
    [due, 'Quick bolt'],
    [late, 'Slow pump'],
  ];
  expect(await listed()).toEqual(lines);
  for (const sort of ['order', 'site', 'seller']) expect(await listed({ sort })).toHaveLength(3);
  expect(await listed({ standing: 'late' })).toEqual([lines[0]]);
  expect(await listed({ standing: 'due' })).toEqual([lines[1]]);
  expect(await listed({ standing: 'missing' })).toEqual([lines[2]]);
  expect(await listed({ standing: 'unconfirmed', text: 'BOLT' })).toEqual([lines[0]]);
  expect(await listed({ costCentre: 'Stores', buyer: uid, from: inDays(0) })).toEqual([lines[2]]);
  expect(
    await desk.call('deliveries.openLines', { sort: 'quantity', descending: true, pageSize: 1 }),
  ).toMatchObject({
    total: 3,
    rows: [{ quantity: 4, total: 400_00, requiredBy: inDays(5), site: SITE.name }],
    choices: { site: { primary: SITE.name }, costCentre: { Stores: 'Stores' } },
  });
  await expect(operate(sandbox, late, promise())).rejects.toThrow('Give a new date');

  await desk.restart(unreachable(sandbox.source));
  await desk.call('orders.remind', { orderIds: [late, late] });
  expect(await desk.call('deliveries.ofOrder', { orderId: late })).toMatchObject({
    reminderWaits: true,
    remindedOn: null,
  });
  expect(await desk.call('orders.remind', { orderIds: [late, due] })).toEqual({
    reminded: 1,
    skipped: [expect.stringContaining('waiting to be sent')],
  });
  await desk.restart();
  await desk.allSent();
  await expect(desk.call('orders.remind', { orderIds: [late] })).rejects.toThrow('today');
  expect(await queued(late)).toHaveLength(1);

  await desk.call('sandbox.playSeller', { orderId: late, subject: `delay-${late}` });
  await eventually(() =>
    expect(desk.notices).toContainEqual(
      expect.objectContaining({ title: 'Delivery date moved', route: `/order/${late}` }),
    ),
  );
  expect(await listed({ standing: 'late' })).toEqual([]);
  await operate(sandbox, due, cancel());
  expect([...(await queued(late)), ...(await queued(due))]).toEqual([]);
  await eventually(async () => expect(await listed()).toEqual([lines[0], lines[2]]));
});
