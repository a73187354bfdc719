import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { financialYearOf } from '../../src/domain/dates.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { stemOf, withUsualSeries } from '../../src/domain/series.ts';
import { purchaseOrderPdf } from '../../src/main/features/documents/purchase-order.ts';
import { accept, markReady, ship } from '../../src/main/features/operator/index.ts';
import { checkLogo } from '../../src/marketplace/check-logo.ts';
import { locateOrder } from '../../src/marketplace/find-orders.ts';
import { orderOf } from '../finance/orders.ts';
import { pdfPages } from '../finance/read-files.ts';
import { operate, papers, placeOrder } from '../orders/support.ts';
import {
  changeProduct,
  eventually,
  GSTIN,
  listProduct,
  openTestDesk,
  SITE,
  unreachable,
} from '../support/desk.ts';
import { poNumber } from '../support/numbers.ts';
import { newCompany } from '../support/rules.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox()));
afterAll(() => sandbox.close());

const year = financialYearOf(Date.now());
const SERIES = { kind: 'order', gstin: GSTIN.maharashtra, prefix: 'PO', year, last: null } as const;
const picture = (width: number, height = 20) =>
  PNG.sync.write({ width, height, data: Buffer.alloc(4 * width * height, 200) });
const LOGO = picture(60).toString('base64');

test('the first site’s registration has the plain prefix, and each other its state’s', () => {
  const registrations = ['07A', '27A', '33A', '33B', '38A'].map((gstin) => ({ gstin }));
  const series = withUsualSeries([], { registrations, sites: [{ gstin: '27A' }] });
  expect(series.filter(({ kind }) => kind === 'order').map(({ prefix }) => prefix)).toEqual([
    'PO',
    'PO/DL',
    'PO/TN',
    'PO/TN2',
    'PO/LA',
  ]);
  expect(withUsualSeries(series, { registrations, sites: [{ gstin: '33A' }] })).toEqual(series);
  expect(stemOf('PO', financialYearOf(Date.parse('2027-04-01T00:00+05:30')))).toBe('PO/27-28');
});

test('a logo is a whole PNG or JPEG within the limits', () => {
  const check = (file: Buffer) => () => checkLogo(file.toString('base64'));
  const jpeg = Buffer.from('ffd8ffc0000b080010002001011100ffda0008010100003f0000ffd9', 'hex');
  expect(check(jpeg)()).toMatch(/^data:image\/jpeg;/);
  expect(check(picture(2_000))()).toMatch(/^data:image\/png;/);
  expect(check(Buffer.from('<svg/>'))).toThrow('PNG or JPEG picture');
  expect(check(picture(2_001))).toThrow('2,000 pixels');
  expect(check(Buffer.concat([jpeg, Buffer.alloc(200 * 1024)]))).toThrow('200 KB');
  const halfFilled = Buffer.concat([picture(60).subarray(0, 33), picture(60, 10).subarray(33)]);
  for (const file of [jpeg.subarray(0, -2), picture(60).subarray(0, -20), halfFilled])
    expect(check(file)).toThrow('damaged');
});

test('a PO prints each line’s date and indents, and its revision', async () => {
  const order = { ...orderOf([[{}, 5]]), revision: 2 };
  const indents = [
    { number: 'IND-7', quantity: 2 },
    { number: 'IND-9', quantity: 3 },
  ];
  Object.assign(order.lines[0], { requiredBy: '2027-01-15', indents });
  const [page] = await pdfPages(await purchaseOrderPdf({ order, marketplace: 'Wholesale' }));
  expect(page).toContain('Required by 15 Jan 2027 · Indent IND-7 (2), IND-9 (3)');
  expect(page).toContain('PO-A-1 · Revision 2');
});

test('only an admin sets the documents, and a series never goes back or is shared', async () => {
  const { id: companyId, path, admin, member } = await newCompany(sandbox);
  const others = [sandbox.user(), await member('finance')];
  for (const [name, input] of Object.entries({
    'documents.saveSeries': { series: { ...SERIES, last: 41 } },
    'documents.saveWording': { wording: { terms: 'Net 30', instructions: '', sites: [] } },
    'documents.saveLogo': { logo: LOGO },
  })) {
    const send = (user) =>
      user.office.send({ id: pushKey(), name, input: { companyId, ...input } });
    for (const user of others) expect((await send(user)).error.code).toBe('forbidden');
    expect([await send(admin), await send(admin)]).toMatchObject([
      { status: 'done' },
      { status: 'done' },
    ]);
  }
  expect(Object.values(await sandbox.read(`${path}/Audit`)).map(({ detail }) => detail)).toContain(
    `Numbered from: ${poNumber(42)}`,
  );
  const save = (change) =>
    admin.office.run('documents.saveSeries', { companyId, series: { ...SERIES, ...change } });
  await save({ prefix: 'other' });
  await expect(save({ last: 40 })).rejects.toThrow(`reached ${poNumber(41)}, and cannot go back`);
  await expect(save({ prefix: 'grn' })).rejects.toThrow('have the prefix GRN');
  await expect(save({ prefix: 'P.O' })).rejects.toThrow('letters and digits');
  await expect(save({ year: year - 1, last: 900 })).rejects.toThrow('year has changed');
  await expect(save({ gstin: GSTIN.karnataka })).rejects.toThrow('not one of');
  const saveLogo = (logo) => admin.office.run('documents.saveLogo', { companyId, logo });
  await expect(saveLogo(LOGO.slice(0, 80))).rejects.toThrow('damaged');
  await saveLogo(null);
  expect(await sandbox.read(`${path}/Logos`)).toBeNull();
});

test('a number that two companies have is refused with their ids', async () => {
  const product = await listProduct(sandbox);
  const ids = [];
  for (let times = 0; times < 2; times++)
    ids.push((await placeOrder(sandbox, [[product, 1]])).orderId);
  const { office, rest } = sandbox.operator();
  for (const id of ids) {
    await expect(office.run('operator.accept', { order: poNumber(1) })).rejects.toThrow(
      `${id} (Test Works)`,
    );
    expect((await locateOrder(rest, `po-${id.toLowerCase()}`)).id).toBe(id);
  }
  await expect(locateOrder(rest, poNumber(777))).rejects.toThrow('There is no order');
});

test('numbers have no gap, and a document keeps the terms that it was made with', async () => {
  const desk = openTestDesk(sandbox.source);
  onTestFinished(() => desk.close());
  const [product, rising] = [await listProduct(sandbox), await listProduct(sandbox)];
  const { companyId } = await desk.register();
  const wording = {
    terms: 'Net 30',
    instructions: 'Weekdays only',
    sites: [{ siteId: SITE.id, instructions: 'Gate 2' }],
  };
  await desk.call('documents.saveSeries', { ...SERIES, last: 41 });
  await desk.call('documents.saveWording', wording);
  await desk.call('documents.saveLogo', { logo: LOGO });
  await desk.call('company.saveRegistration', {
    gstin: GSTIN.karnataka,
    legalName: 'Test Works',
    address: null,
  });
  await desk.sees(product, rising);
  await desk.allSent();

  await desk.restart(unreachable(sandbox.source));
  const order = async (goods, choices = {}) => {
    await desk.add(goods, 4);
    return `${await desk.checkOut(choices)}-1`;
  };
  const ids = [
    await order(product),
    await order(rising),
    await order(product),
    await order(product, { gstin: GSTIN.karnataka }),
  ];
  const numbers = () =>
    Promise.all(ids.map(async (id) => (await desk.call('orders.get', { id })).poNumber));
  expect(new Set(await numbers())).toEqual(new Set(['No number yet']));
  await desk.restart(sandbox.source, () => changeProduct(sandbox, rising, { kPrice: 110 }));
  await desk.allSent();
  expect(await numbers()).toEqual([
    poNumber(42),
    'No number yet',
    poNumber(43),
    poNumber(1, 'PO/KA'),
  ]);

  await desk.call('documents.saveWording', { ...wording, terms: 'Net 90', sites: [] });
  await desk.call('documents.saveLogo', { logo: null });
  const shipped = await operate(
    sandbox,
    poNumber(42).toLowerCase(),
    accept(),
    markReady(),
    ship(papers()),
  );
  const [orderId, shipmentId] = [ids[0], shipped.shipments[0].id];
  const stored = () => desk.call('orders.get', { id: orderId });
  await eventually(async () => expect((await stored()).shipments).toHaveLength(1));
  for (const short of [0, 1])
    await desk.call('receipts.record', {
      orderId,
      shipmentId,
      faults: [{ line: 0, short, damaged: 0 }],
    });
  await desk.allSent();
  const { receipts } = await stored();
  expect(receipts.map(({ number }) => number)).toEqual([poNumber(1, 'GRN'), poNumber(2, 'GRN')]);

  const [po, grn] = await Promise.all([
    desk.call('documents.purchaseOrder', { id: orderId }),
    desk.call('documents.goodsReceipt', { orderId, id: receipts[1].id }),
  ]).then((files) => files.map(({ base64 }) => Buffer.from(base64, 'base64')));
  expect((await pdfPages(po))[0]).toContain('Weekdays only Gate 2 TERMS AND CONDITIONS Net 30');
  expect([po, grn].map((file) => file.includes('/Subtype /Image'))).toEqual([true, false]);
  const [page] = await pdfPages(grn);
  for (const text of [
    poNumber(2, 'GRN'),
    poNumber(42),
    `CORRECTS ${poNumber(1, 'GRN')}`,
    '4 4 3 1 0',
  ])
    expect(page).toContain(text);
  expect(page).not.toContain('NOT RECORDED');
  expect(Object.keys(await sandbox.read(`Company/${companyId}/Editions`))).toHaveLength(2);
});
