import { afterAll, expect, test } from 'vitest';
import { DEFAULT_NAMES } from '../../src/domain/books/names.ts';
import { vouchersOf } from '../../src/domain/books/vouchers.ts';
import { DAY } from '../../src/domain/dates.ts';
import { accountsVoucher } from '../../src/main/features/books/tally-accounts.ts';
import { importFile } from '../../src/main/features/documents/books/tally-xml.ts';
import { APRIL } from '../finance/orders.ts';
import { childText, csvRows, xmlElements } from '../finance/read-files.ts';
import { billed, booked, INVOICE, tenDelivered } from '../invoices/support.ts';
import { operate, toDelivered } from '../orders/support.ts';
import { eventually, listProduct, openTestDesk } from '../support/desk.ts';
import { newCompany } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox({ products: 0 });
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

function inTally(orders, names = DEFAULT_NAMES) {
  const messages = vouchersOf(orders).map((voucher) => accountsVoucher(voucher, names));
  const file = importFile({ report: 'Vouchers', company: '', messages });
  return xmlElements(file, 'VOUCHER').map((voucher) => {
    const each = (tag, ...fields) =>
      [...voucher.getElementsByTagName(tag)].map((entry) =>
        fields.map((field) => childText(entry, field)).join(' '),
      );
    return [
      voucher.getAttribute('VCHTYPE'),
      ...each('BILLALLOCATIONS.LIST', 'BILLTYPE', 'NAME', 'AMOUNT'),
      ...each('ALLINVENTORYENTRIES.LIST', 'STOCKITEMNAME', 'BILLEDQTY', 'AMOUNT').slice(0, 1),
      ...['LEDGERENTRIES.LIST', 'ALLLEDGERENTRIES.LIST']
        .flatMap((tag) => each(tag, 'LEDGERNAME', 'AMOUNT'))
        .slice(1),
    ].join('; ');
  });
}

test('an advance, an invoice over two orders, a note and a payment, against a sum by hand', () => {
  const invoice = booked([billed(100_00, 10)], { roundOff: 20 });
  const note = booked(
    [{ ...billed(10_00, 10), quantity: 0 }],
    { kind: 'credit', against: INVOICE },
    3,
  );
  const run = { id: 'R', amount: 1062_20, tds: 1_00, invoice: INVOICE, at: APRIL + 9 * DAY };
  const advance = { id: 'P', amount: 500_00, reference: 'UTR', at: APRIL };
  const orders = [
    tenDelivered({ taxDocuments: [invoice, note], payments: [{ ...run, reference: null }] }),
    tenDelivered({ id: 'B-1', poNumber: 'PO-B', taxDocuments: [invoice], payments: [advance] }),
  ];
  expect(inTally(orders, { ...DEFAULT_NAMES, items: 'none' })).toEqual([
    'Payment; Advance PO-B -500.00; Bank 500.00',
    'Purchase; New Ref 001 1860.40; Agst Ref PO-B 500.00; Purchases -2000.00; Input CGST -180.00; Input SGST -180.00; Round Off -0.40',
    'Debit Note; Agst Ref 001 -118.00; Purchases 100.00; Input CGST 9.00; Input SGST 9.00',
    'Payment; Agst Ref 001 -1061.20; Bank 1061.20',
    'Journal; Agst Ref 001 -1.00; TDS on Purchase of Goods 1.00',
  ]);
});

test('a set-off and points given back touch no bank', () => {
  const at = APRIL + 9 * DAY;
  const back = { items: [], reason: 'Back', undelivered: false, amount: 0, points: 0, at };
  const order = tenDelivered({
    payments: [{ id: 'P', amount: 50_00, reference: null, invoice: INVOICE, setOff: true, at }],
    refunds: [
      { ...back, id: 'F', amount: 50_00, setOff: true },
      { ...back, id: 'G', points: 1 },
    ],
  });
  expect(vouchersOf([order]).map(({ kind }) => kind)).toEqual([
    'invoice',
    'setOff',
    'setOff',
    'points',
  ]);
  expect(inTally([order]).slice(1)).toEqual([
    'Journal; Agst Ref 001 -50.00; Set-off Clearing 50.00',
    'Journal; New Ref PO-A-1 50.00; Set-off Clearing -50.00',
    expect.stringMatching(/^Journal; .*; Points Redeemed -/),
  ]);
});

test('goods take the company’s item code and unit', () => {
  const order = tenDelivered();
  order.lines[0] = { ...order.lines[0]!, itemCode: 'HLM-1', unit: 'piece' };
  const names = { ...DEFAULT_NAMES, items: 'codes', units: [{ id: 'piece', ledger: 'Nos' }] };
  expect(inTally([order], names)[0]).toContain('; HLM-1 10 Nos -1000.00;');
});

test('an export gives what is new, changed or gone since the company marked the last', async () => {
  const scope = { from: '2000-01-01', to: '2099-12-31' };
  const product = await listProduct(sandbox);
  const { companyId } = await desk.register();
  await desk.sees(product);
  await desk.add(product, 10);
  const orderId = `${await desk.checkOut()}-1`;
  await desk.allSent();
  const { payments, shipments } = await operate(sandbox, orderId, ...toDelivered());
  const shows = (status) =>
    eventually(async () =>
      expect(await desk.call('books.status', { book: 'tally', scope })).toMatchObject(status),
    );
  const exported = async (book, all = false) => {
    const { file, marks } = await desk.call('books.export', { book, scope, all });
    return { bytes: Buffer.from(file.base64, 'base64'), marks };
  };
  await shows({ fresh: 2 });

  const { marks } = await exported('tally');
  await shows({ fresh: 2 });
  await desk.call('books.markExported', { book: 'tally', marks });
  await desk.allSent();
  expect(Object.keys(await sandbox.read(`Company/${companyId}/BookMarks/tally`))).toHaveLength(2);
  await expect(exported('tally')).rejects.toThrow('nothing new');

  const { categories } = await desk.call('books.names', scope);
  await desk.call('books.saveNames', { categories: [{ id: categories[0]!, ledger: 'Safety' }] });
  await desk.allSent();
  await sandbox.update({
    [`Company/${companyId}/Orders/${orderId}/payments/${payments[0]!.id}/void`]: true,
  });
  await shows({ fresh: 0, changed: [shipments[0]!.invoiceNumber], deleted: [expect.any(String)] });
  const again = xmlElements((await exported('tally')).bytes, 'VOUCHER');
  expect(again.map((each) => [each.getAttribute('REMOTEID'), each.getAttribute('ACTION')])).toEqual(
    [
      [`wholesale-${marks[1]!.id}`, 'Delete'],
      [`wholesale-${marks[0]!.id}`, 'Create'],
    ],
  );

  expect(csvRows((await exported('zoho')).bytes)).toMatchObject([
    {
      ...{ 'Bill Number': shipments[0]!.invoiceNumber, Account: 'Safety', Quantity: '10' },
      ...{ Rate: '84.746', 'Tax Name': 'GST18', 'Destination of Supply': 'MH', Total: '1000' },
    },
  ]);
});

test('only an admin or finance keeps the books', async () => {
  const { id: companyId, path, member } = await newCompany(sandbox);
  const input = { companyId, names: { bank: 'Current A/c' } };
  for (const user of [await member('buyer'), sandbox.user()]) {
    await expect(user.office.run('books.saveNames', input)).rejects.toThrow();
    const marking = user.office.run('books.markExported', { companyId, book: 'tally', marks: [] });
    await expect(marking).rejects.toThrow();
  }
  await (await member('finance')).office.run('books.saveNames', input);
  expect(await sandbox.read(`${path}/BookNames/current/bank`)).toBe('Current A/c');
  expect(JSON.stringify(await sandbox.read(`${path}/Audit`))).toContain('Bank ledger: Current A/c');
});
