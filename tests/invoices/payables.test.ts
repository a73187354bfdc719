import { strFromU8, unzipSync } from 'fflate';
import { extractText } from 'unpdf';
import { afterAll, expect, test } from 'vitest';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { readOrder } from '../../src/marketplace/order-record.ts';
import { eventually, listProduct, openTestDesk } from '../support/desk.ts';
import { newSeller } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
const helmet = await listProduct(sandbox, { kPrice: 118, mrp: 200 });
const buyer = await desk.register();
await desk.sees(helmet);

async function place(quantity: number) {
  await desk.add(helmet, quantity);
  const id = `${await desk.checkOut({ payment: { method: 'bank' } })}-1`;
  await desk.allSent();
  const path = `Company/${buyer.companyId}/Orders/${id}`;
  const append = (fields: object) =>
    sandbox.asOffice(async (work) => {
      await work.load(path);
      for (const [name, value] of Object.entries(fields))
        work.write({ [`${path}/${name}`]: value });
    });
  return { id, append, order: readOrder(id, await sandbox.read(path))!.order };
}

const now = Date.now();
const ago = (days: number) => now - days * DAY;
const [supplied, prepaid] = [await place(10), await place(1)];
const { id: sellerId, gstin } = supplied.order.seller;
const seller = await newSeller(sandbox, gstin!);
await sandbox.update({
  [`${seller.path}/Members/${buyer.uid}`]: { name: 'Staff', role: 'staff' },
  [`User/${buyer.uid}/Selling`]: { sellerId: seller.id },
  [`${seller.path}/Ledger/since`]: 1,
});

// ₹1,180 billed 50 days ago by a micro seller on 60 days, two short, ₹500 paid. ₹118 in advance.
await supplied.append({
  ...{ status: 'Delivered', credit: { by: 'seller', days: 60 }, udyam: 'micro' },
  'shipments/S': {
    ...{ items: [{ line: 0, quantity: 10 }], carrier: 'Sample Freight', trackingNumber: 'T1' },
    ...{ invoiceNumber: 'INV/1', invoiceDate: isoDate(ago(50)) },
    ...{ shippedAt: ago(50), deliveredAt: ago(48) },
  },
  'receipts/R': {
    ...{ shipmentId: 'S', name: 'Stores', at: ago(48) },
    items: [{ line: 0, received: 8, short: 2, damaged: 0 }],
  },
  'payments/P': { amount: 500_00, tds: 1_00, toSeller: true, reference: 'UTR1', at: ago(10) },
});
await prepaid.append({ 'payments/P': { amount: 118_00, reference: 'PRIVATE', at: ago(5) } });

/** The sample plan's 5% of the sale, with GST. */
const FEE = 69_62;
const SIDES = [
  { as: 'buyer', partyId: sellerId },
  { as: 'seller', partyId: buyer.companyId },
] as const;
const piles = async () =>
  (await desk.call('today.piles')).filter(({ id }) =>
    ['overdue-invoices', 'disputed-invoices'].includes(id),
  );

test.for(SIDES)('the $as has the invoice, its age and the advance', async ({ as, partyId }) => {
  const msmed = isoDate(ago(3));
  await eventually(async () =>
    expect((await desk.call('payables.accounts', { as })).accounts).toMatchObject([
      { partyId, ages: [0, 680_00, 0, 0, 0], advance: 118_00, balance: 562_00, msmed },
    ]),
  );
  const { rows, counts } = await desk.call('invoices.list', { as, show: 'overdue', text: 'inv/1' });
  expect(counts).toEqual({ all: 1, disputed: 1, uncounted: 0, unpaid: 1, overdue: 1, notes: 0 });
  expect(rows).toMatchObject([{ total: 1180_00, disputed: 236_00, payable: 444_00, due: msmed }]);
  expect((await desk.call('invoices.list', { as, from: isoDate(ago(49)) })).total).toBe(0);
});

test('invoices sort by each of their columns', async () => {
  for (const sort of ['number', 'kind', 'party', 'poNumber', 'state', 'taxable', 'total'])
    expect((await desk.call('invoices.list', { sort })).rows).toHaveLength(1);
});

test('both sides have the same statement, but for private references', async () => {
  const [ours, theirs] = await Promise.all(
    SIDES.map((side) => desk.call('payables.statement', { ...side, from: isoDate(ago(20)) })),
  );
  for (const { rows, ...totals } of [ours, theirs]) {
    expect(totals).toMatchObject({ opening: 1180_00, raised: 0, lowered: 618_00, closing: 562_00 });
    expect(rows.map(({ kind, amount, balance }) => [kind, amount, balance])).toEqual([
      ['payment', -118_00, 562_00],
      ['payment', -499_00, 680_00],
      ['tds', -1_00, 1179_00],
    ]);
  }
  expect(ours.rows.map(({ reference }) => reference)).toEqual(['PRIVATE', 'UTR1', 'UTR1']);
  expect(theirs.rows.map(({ reference }) => reference)).toEqual([null, 'UTR1', 'UTR1']);
  expect(await desk.call('payables.statement', { partyId: 'nobody' })).toBeNull();
});

test('a statement comes as a workbook and as a PDF', async () => {
  const period = { partyId: sellerId, from: isoDate(ago(20)), to: isoDate(ago(6)) };
  const file = async (format: string, fields = {}) => {
    const made = await desk.call('payables.export', { ...period, format, ...fields });
    return new Uint8Array(Buffer.from(made.base64, 'base64'));
  };
  const sheet = strFromU8(unzipSync(await file('xlsx'))['xl/worksheets/sheet1.xml']!);
  expect(sheet).toMatch(/<v>1180<.*<v>499<.*<v>500<.*<v>680</);
  const { text } = await extractText(await file('pdf'), { mergePages: true });
  expect(text).toMatch(/Opening balance\s+₹1,180.00.*UTR1.*Closing balance.*₹500.00\s+₹680.00/s);
  await expect(file('pdf', { to: isoDate(ago(30)) })).rejects.toThrow('before the start');
});

test('Today has it as overdue and disputed, until it is accepted and paid', async () => {
  expect(await piles()).toMatchObject([
    { id: 'overdue-invoices', items: [{ title: 'Invoice INV/1', amount: 444_00 }] },
    { id: 'disputed-invoices', items: [{ amount: 236_00 }] },
  ]);
  const [{ key }] = (await desk.call('invoices.list', {})).rows;
  const acceptance = { orderId: supplied.id, invoice: key, billed: 1180_00, note: 'Found later' };
  await desk.call('invoices.accept', acceptance);
  await eventually(async () =>
    expect(await piles()).toMatchObject([{ items: [{ amount: 680_00 }] }]),
  );
  await supplied.append({ 'payments/Q': { amount: 680_00, toSeller: true, at: now } });
  await eventually(async () => expect(await piles()).toEqual([]));
  expect(await sandbox.read(`${seller.path}/Ledger`)).toMatchObject({ balance: -FEE, withheld: 0 });
});

test('a payment that is taken off its order goes back on the marketplace’s statement', async () => {
  await supplied.append({ 'payments/Q': null });
  const ledger = await sandbox.read(`${seller.path}/Ledger`);
  expect(ledger).toMatchObject({ balance: 680_00 - FEE, withheld: 680_00 - FEE, rows: 6 });
});
