import { unzipSync } from 'fflate';
import { extractText } from 'unpdf';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { isLate } from '../../src/domain/delivery-dates.ts';
import { pastOrders } from '../history/years.ts';
import { eventually, listProduct, openTestDesk, SITE, unreachable } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';

let sandbox, desk, buyer, helmet, orderId;
const table = (query = {}) => desk.call('orders.table', query);
const ids = async (query) => (await table(query)).rows.map(({ id }) => id);
const pile = async (id) => (await desk.call('today.piles')).find((each) => each.id === id);

beforeAll(async () => {
  sandbox = await startTestSandbox();
  desk = openTestDesk(sandbox.source);
  helmet = await listProduct(sandbox, { productName: 'Zyxel "100%" helmet', kPrice: 118 });
  buyer = await desk.register();
  await desk.allSent();
  const version = await sandbox.read(`Company/${buyer.companyId}/version`);
  await sandbox.update(Object.assign({}, ...pastOrders({ ...buyer, count: 30, version })));
  await desk.sees(helmet);
  await desk.add(helmet, 2);
  orderId = `${await desk.checkOut({ payment: { method: 'bank' }, reference: 'Ä-77' })}-1`;
  await desk.allSent();
  await eventually(async () => expect((await table()).total).toBe(31));
});
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

test('every word is found in an order, as a part of a number, a product or an item code', async () => {
  const { poNumber } = await desk.call('orders.get', { id: orderId });
  for (const text of [poNumber, 'ä-7', 'yxe', '"100%"', 'zyxel Ä-77'])
    expect(await ids({ text }), text).toEqual([orderId]);
  expect((await table({ text: 'inv/7' })).rows).toMatchObject([{ invoices: 'INV/7' }]);
  for (const text of ['zyxel inv/7', 'zy_el', 'qc-0451']) expect(await ids({ text })).toEqual([]);

  const base64 = btoa(`Item code,SKU\nQC-0451,${helmet.productId}`);
  await desk.call('items.import', { file: { name: 'a.csv', mediaType: '', base64 }, save: true });
  expect(await ids({ text: 'qc-045' })).toEqual([orderId]);
  await desk.allSent();
  expect(await ids({ text: 'qc-045' })).toEqual([orderId]);
});

test('filters and sorts agree with the orders themselves, with an unsent one among them', async () => {
  await desk.restart(unreachable(sandbox.source));
  await desk.add(helmet, 50);
  const unsent = `${await desk.checkOut()}-1`;
  const listed = (await desk.call('orders.list', { pageSize: 200 })).orders;
  const orders = await Promise.all(listed.map(({ id }) => desk.call('orders.get', { id })));
  const those = (test) => orders.filter(test).map(({ id }) => id);
  const choices = await desk.call('orders.choices');
  expect(choices.site[SITE.id]).toBe(SITE.name);
  const stores = Object.keys(choices.costCentre).find((id) => choices.costCentre[id] === 'Stores');
  const seller = orders[0].seller.id;

  for (const [filter, expected] of [
    [{ seller }, those((order) => order.seller.id === seller)],
    [{ site: SITE.id }, those((order) => order.shipTo.siteId === SITE.id)],
    [{ costCentre: stores }, those((order) => order.costCentre === 'Stores')],
    [{ buyer: buyer.uid }, those(() => true)],
    [{ only: 'late' }, those((order) => isLate(order, Date.now()))],
    [{ status: 'Unsent' }, [unsent]],
    [{ text: 'zyxel' }, [unsent, orderId]],
  ]) {
    expect(expected.length, JSON.stringify(filter)).toBeGreaterThan(0);
    expect(await ids({ ...filter, pageSize: 100 })).toEqual(expected);
  }
  expect(await ids({ buyer: 'nobody' })).toEqual([]);
  expect((await table()).counts).toMatchObject({ Unsent: 1, OnHold: 21, Delivered: 10 });
  expect((await table({ text: 'zyxel' })).counts).toMatchObject({ Unsent: 1, OnHold: 1 });

  const pages = await Promise.all([1, 2].map((page) => table({ sort: 'total', page })));
  expect(pages.flatMap(({ rows }) => rows.map(({ total }) => total))).toEqual(
    orders.map(({ totals }) => totals.total).sort((a, b) => b - a),
  );
  expect(await ids({ sort: 'constructor' })).toEqual(await ids({}));
  await desk.restart();
  await desk.allSent();
});

test('a payment is due until its reference is given, and goods until they are counted', async () => {
  expect((await table({ only: 'unpaid', text: 'zyxel' })).rows).toMatchObject([{ toPay: 236_00 }]);
  const due = await pile('payments');
  expect(due.path).toContain('/my-orders?only=unpaid');
  expect(due.count).toBe((await table({ only: 'unpaid' })).total);
  await desk.call('payments.giveReference', { orderIds: [orderId], reference: 'HDFC00000001' });
  expect((await pile('payments'))?.count ?? 0).toBe(due.count - 1);

  await desk.call('team.invite', { contact: 'stores@example.com', role: 'buyer', limit: null });
  await desk.allSent();
  const { count, items } = await pile('receipts');
  expect(count).toBe(10);
  await desk.call('receipts.record', { orderId: items[0].id, shipmentId: 'N0001', faults: [] });
  expect((await pile('receipts')).count).toBe(9);
  expect((await desk.call('receipts.list', { view: 'uncounted', text: 'inv/3' })).total).toBe(1);
});

test('selected orders come as a zip of their POs', async () => {
  const { rows } = await table({ pageSize: 2 });
  const zip = await desk.call('documents.purchaseOrders', { ids: rows.map(({ id }) => id) });
  const files = Object.values(unzipSync(Buffer.from(zip.base64, 'base64')));
  expect(files).toHaveLength(2);
  for (const [at, file] of files.entries())
    expect((await extractText(file, { mergePages: true })).text).toContain(rows[at].poNumber);
  const refusalOf = (ids) => expect(desk.call('documents.purchaseOrders', { ids })).rejects;
  await refusalOf([orderId, 'none']).toThrow('Order not found');
  await refusalOf(Array(501).fill(orderId)).toThrow('at most 500');
});

test('a view is saved offline, replaced by its name, and leaves with its user', async () => {
  const screen = '/my-orders';
  await desk.restart(unreachable(sandbox.source));
  await desk.call('views.save', { screen, name: 'Late', query: 'q=a' });
  await desk.call('views.save', { screen, name: 'LATE', query: 'only=late' });
  await desk.call('views.save', { screen: '/items', name: 'Late', query: '' });
  await expect(desk.call('views.save', { screen, name: ' ', query: '' })).rejects.toThrow();
  await desk.restart();
  await desk.allSent();
  const views = await desk.call('views.list', { screen });
  expect(views).toMatchObject([{ name: 'LATE', query: 'only=late' }]);

  await desk.call('views.remove', { id: views[0].id });
  await desk.allSent();
  expect(Object.values(await sandbox.read(`User/${buyer.uid}/Views`))).toEqual([
    { screen: '/items', name: 'Late', query: '' },
  ]);
  await desk.call('account.logout');
  expect(await desk.call('views.list', { screen: '/items' })).toEqual([]);
});
