import { afterAll, expect, test } from 'vitest';
import { appealProblem } from '../../src/domain/case-parties.ts';
import { addBusinessDays, DAY, HOUR, isoDate } from '../../src/domain/dates.ts';
import { countsOf, describeFigure, figuresOf } from '../../src/domain/seller-figures.ts';
import { newTrackingId } from '../../src/marketplace/register-record.ts';
import { publishFigures } from '../../src/office/answers/figures.ts';
import { Office } from '../../src/office/office.ts';
import { APRIL, orderOf, shipment } from '../finance/orders.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { officeDatabase } from '../support/office.ts';
import { newSeller } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { operate, placeOrder, toDelivered } from './support.ts';

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
const product = await listProduct(sandbox, { returnable: true });
const seller = await newSeller(sandbox, GSTIN.maharashtra);
const rival = await newSeller(sandbox, GSTIN.karnataka);
const [operator, stranger] = [sandbox.operator(), sandbox.user()];
const { uid } = await desk.register();
await sandbox.update({
  [`${seller.path}/Members/${uid}`]: { name: 'Test Staff', role: 'staff' },
  [`User/${uid}/Selling`]: { sellerId: seller.id },
});

const refused = (code: string) => ({ code });
const listed = async (orderId: string) => (await desk.call('answers.list', { orderId })).rows;

async function delivered() {
  const { buyer, companyId, orderId, path } = await placeOrder(sandbox, [[product, 4]]);
  const { shipments } = await operate(sandbox, orderId, ...toDelivered());
  async function open(kind: 'return' | 'claim', reason: string, quantity = 4) {
    const id = newTrackingId(kind);
    const goods = { shipmentId: shipments[0].id, line: 0, quantity };
    const asked = {
      goods,
      wantsReplacement: false,
      comment: null,
      evidence: [],
      refundTo: 'buyer@bank',
    };
    await buyer.office.run('orders.openCase', { companyId, orderId, id, kind, reason, ...asked });
    return id;
  }
  const decide = (user, id: string, state: string, note?: string) =>
    user.office.run('operator.decideCase', { order: orderId, id, state, note });
  const appeal = (id: string, user = buyer) =>
    user.office.run('orders.appeal', { companyId, orderId, id, reason: 'It is unused' });
  return { orderId, path, open, decide, appeal };
}

test('a seller decides a return, the buyer appeals once, and only an operator refunds', async () => {
  const { orderId, open, decide, appeal } = await delivered();
  const id = await open('return', 'not-needed');
  await eventually(async () => expect(await listed(orderId)).toHaveLength(1));
  const [row] = await listed(orderId);
  expect(row).toMatchObject({ id, turn: 'seller', due: addBusinessDays(row.at, 3), late: false });
  expect(await desk.call('today.piles')).toContainEqual(
    expect.objectContaining({ id: 'seller-requests', count: 1 }),
  );

  for (const user of [rival.owner, stranger])
    await expect(decide(user, id, 'Approved')).rejects.toThrow();
  await expect(appeal(id)).rejects.toThrow('has not refused');
  await expect(decide(seller.owner, id, 'Rejected')).rejects.toThrow('reason');
  await decide(seller.owner, id, 'Rejected', 'Used');
  for (const user of [seller.owner, stranger])
    await expect(appeal(id, user)).rejects.toMatchObject(refused('forbidden'));
  await appeal(id);
  await expect(appeal(id)).rejects.toThrow('already');
  await expect(decide(seller.owner, id, 'Rejected', 'No')).rejects.toMatchObject(
    refused('forbidden'),
  );

  await decide(operator, id, 'Approved');
  await decide(seller.owner, id, 'PickedUp');
  await expect(decide(seller.owner, id, 'SentBack', 'No')).rejects.toMatchObject(
    refused('forbidden'),
  );
  await decide(seller.owner, id, 'Inspected');
  for (const state of ['Refunded', 'Replaced'])
    await expect(decide(seller.owner, id, state)).rejects.toMatchObject(refused('forbidden'));
  await decide(operator, id, 'Refunded');
  await eventually(async () =>
    expect(await listed(orderId)).toMatchObject([{ turn: 'closed', status: 'Refunded' }]),
  );
  expect(JSON.stringify(await sandbox.read(seller.path))).not.toContain('buyer@bank');
});

test('a claim is verified first, and goods that were claimed again cannot be appealed for', async () => {
  const { open, decide, appeal } = await delivered();
  const id = await open('claim', 'short');
  for (const state of ['Verified', 'Rejected'])
    await expect(decide(seller.owner, id, state, 'No')).rejects.toMatchObject(refused('forbidden'));
  await decide(operator, id, 'Verified');
  await decide(seller.owner, id, 'Rejected', 'All were packed');
  const again = await open('claim', 'short', 1);
  await expect(appeal(id)).rejects.toThrow('At most 3');
  await decide(operator, again, 'Verified');
  await decide(seller.owner, again, 'SellerConfirmed');
  await decide(operator, again, 'Refunded');

  const figures = `SellerFigures/${GSTIN.maharashtra}`;
  const days = await sandbox.read(figures);
  const sum = (name: string) => Object.values(days).reduce((all, day) => all + (day[name] ?? 0), 0);
  expect(['due', 'onTime', 'lines', 'filled', 'delivered', 'returned'].map(sum)).toEqual([
    2, 2, 2, 1, 2, 0,
  ]);
  await expect(
    seller.owner.rest.update({ [`SellerFigures/${GSTIN.maharashtra}`]: null }),
  ).rejects.toThrow();

  const publish = (later = 0) =>
    publishFigures(
      new Office(officeDatabase(sandbox.address), console.error, () => Date.now() + later).transact,
    );
  const fill = async () => (await desk.call('sellers.figures', { id: GSTIN.maharashtra })).fill;
  const { rest } = sandbox.visitor();
  await publish();
  for (const path of [figures, `${figures}/${Object.keys(days)[0]}`])
    await expect(rest.get(path)).rejects.toThrow('refused');
  expect(Object.keys(await rest.get(`${figures}/shown`))).toEqual(['from']);
  expect(await fill()).toBeNull();

  await sandbox.set(`${figures}/${isoDate(Date.now() - DAY)}`, { closed: 7, lines: 7, filled: 7 });
  await delivered();
  await publish();
  expect(await fill()).toEqual({ percent: 90, orders: 10 });
  await publish(91 * DAY);
  expect(await fill()).toBeNull();
});

test('a ticket reaches its own seller, until the buyer escalates it', async () => {
  const { buyer, orderId } = await placeOrder(sandbox, [[product, 1]]);
  const [id, ofPayment] = [newTrackingId('ticket'), newTrackingId('ticket')];
  const ticket = { subject: 'When?', text: 'Please say', order: { id: orderId, seller: 'Any' } };
  await buyer.office.run('tickets.raise', { ...ticket, id: ofPayment, topic: 'payment' });
  await buyer.office.run('tickets.raise', { ...ticket, id, topic: 'order' });
  await eventually(async () =>
    expect(await listed(orderId)).toMatchObject([{ id, turn: 'seller' }]),
  );
  const [{ at, due }] = await listed(orderId);
  expect(due).toBe(at + 48 * HOUR);

  const answer = (user, changes = {}) =>
    user.office.run('seller.answerTicket', {
      id,
      entryId: 'seller1',
      kind: 'reply',
      text: 'Monday',
      ...changes,
    });
  for (const user of [rival.owner, buyer, stranger]) {
    await expect(answer(user)).rejects.toThrow(/no ticket|not a member/);
    await expect(user.rest.get(`${seller.path}/Tickets`)).rejects.toThrow();
  }
  await expect(answer(seller.owner, { id: ofPayment })).rejects.toMatchObject(refused('not-found'));
  await sandbox.set(`${seller.path}/Profile/state`, 'suspended');
  await answer(seller.owner);
  await answer(seller.owner);
  await desk.call('answers.answerTicket', { id, kind: 'resolution', text: 'Sent' });
  await eventually(async () => expect(await listed(orderId)).toMatchObject([{ turn: 'closed' }]));
  const entries = Object.values(await sandbox.read(`User/${buyer.uid}/Tickets/${id}/entries`));
  expect(entries.filter((entry) => entry.seller === 'Test Traders')).toHaveLength(2);

  await buyer.office.run('tickets.addEntry', {
    id,
    entryId: 'level2',
    kind: 'escalation',
    text: 'In confidence',
  });
  await expect(answer(seller.owner, { entryId: 'seller2' })).rejects.toThrow('escalated');
  const copies = await seller.owner.rest.get(`${seller.path}/Tickets`);
  expect(copies).toMatchObject({ [id]: { escalated: true } });
  expect(JSON.stringify(copies)).not.toMatch(new RegExp(`In confidence|${buyer.uid}|${ofPayment}`));
});

test('an appeal has a week', () => {
  const item = {
    id: 'RT-1',
    state: 'Rejected',
    steps: [{ state: 'Rejected', at: APRIL, bySeller: true }],
  };
  expect(appealProblem(orderOf([[{}, 1]]), item, APRIL + 8 * DAY)).toContain('by 8 Apr 2025');
});

const cancelled = (day: number) => ({
  status: 'Cancelled',
  history: [{ status: 'Cancelled', at: APRIL + day * DAY }],
});
const asked = (day: number) => ({ ...cancelled(day), cancellation: { at: APRIL + day * DAY } });

test.each([
  ['not shipped', {}, { '2025-04-04': { due: 1 } }],
  [
    'shipped on the day',
    { shipments: [shipment(3, [0, 1])] },
    { '2025-04-04': { due: 1, onTime: 1 } },
  ],
  [
    'shipped a day late',
    { shipments: [shipment(4, [0, 1])] },
    { '2025-04-04': { due: 1, onTime: 0 } },
  ],
  ['not paid', { payment: { method: 'bank' } }, {}],
  ['cancelled by the buyer', asked(1), {}],
  ['cancelled by the buyer when overdue', asked(5), { '2025-04-04': { due: 1 } }],
  ['cancelled by the seller', cancelled(1), { '2025-04-02': { closed: 1, lines: 1, filled: 0 } }],
])('an order that is %s', (_name, fields, counts) => {
  expect(countsOf(orderOf([[{}, 2]], fields))).toEqual(counts);
});

test('a figure needs ten orders of the period, and is never rounded to 100%', () => {
  const ago = (days: number) => isoDate(APRIL - days * DAY);
  const shown = (counts) => describeFigure(figuresOf(counts, APRIL).dispatch);
  const [nine, missed] = [{ [ago(1)]: { due: 9, onTime: 9 } }, { due: 1 }];
  expect(shown({ ...nine, [ago(0)]: missed, [ago(90)]: missed })).toBe('Too few orders');
  expect(shown({ ...nine, [ago(89)]: missed })).toBe('90% (10 orders)');
  expect(shown({ [ago(1)]: { due: 5000, onTime: 4999 } })).toBe('99.9% (5,000 orders)');
});
