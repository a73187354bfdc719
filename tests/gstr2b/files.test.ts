import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { reconcile } from '../../src/domain/gstr2b/reconcile.ts';
import { standingDocuments } from '../../src/domain/gstr2b/statements.ts';
import { registerXlsx } from '../../src/main/features/documents/books/register.ts';
import { readRegister } from '../../src/main/platform/gstr2b/read-register.ts';
import { readGstr2b } from '../../src/main/platform/gstr2b/read-gstr2b.ts';
import { EVER } from '../finance/orders.ts';
import { tenDelivered } from '../invoices/support.ts';
import { BUYER, busyMonth, supplier } from './support.ts';

const G = supplier(1);
const json = (docdata, fields = {}) =>
  Buffer.from(JSON.stringify({ data: { gstin: BUYER, rtnprd: '112026', docdata, ...fields } }));
const register = (text: string, options = {}) => readRegister(Buffer.from(text), BUYER, options);
const brief = ({ documents }) =>
  documents.map((each) => [each.kind, each.number, each.date, each.taxable, each.tax, each.total]);

test('a zip gives both layouts, amendments, notes and the count of other sections', () => {
  const dt = '05-11-2026';
  const items = [
    { txval: 100, igst: 18 },
    { txval: 100.1, igst: 5.01 },
  ];
  const inv = [
    { inum: 'A', dt, val: 223.11, items, itcavl: 'N', rsn: 'P' },
    { inum: 'B', dt, val: 118, txval: 100, cgst: 9, sgst: 9, rev: 'Y' },
    { inum: 'C', dt: '31-11-2026', txval: 1 },
  ];
  const first = json({ b2b: [{ ctin: G, inv }], impg: [{ boenum: 1 }, { boenum: 2 }] });
  const second = json({
    cdnr: [{ ctin: G, nt: [{ ntnum: 'N', typ: 'D', dt, txval: 10, igst: 1.8 }] }],
    cdnra: [{ ctin: G, nt: [{ ntnum: 'M', typ: 'C', ontnum: 'N', onttyp: 'D', dt, txval: 20 }] }],
  });
  const zip = zipSync({ 'a.json': first, 'b.JSON': second, 'copy.json': first, 'a.txt': first });
  const statements = readGstr2b(Buffer.from(zip));
  expect(statements[0]).toMatchObject({ month: '2026-11', others: { impg: 2 } });
  expect(statements[0].problems).toEqual([expect.stringMatching(/^C of .*“31-11-2026”/)]);
  expect(standingDocuments(statements)).toMatchObject([
    { number: 'A', taxable: 200_10, tax: 23_01, noCredit: expect.stringContaining('place') },
    { number: 'B', tax: 18_00, reverseCharge: true },
    { number: 'M', kind: 'credit', taxable: 20_00 },
  ]);
});

test.each([
  ['', /empty/],
  ['GSTIN,Invoice', /not JSON/],
  ['{"data":{"gstin"', /cut short/],
  ['{"gstin":"x","fp":"112026","b2b":[]}', /GSTR-2A/],
  ['[]', /not a GSTR-2B/],
  [json({}, { rtnprd: '132026' }), /month “132026”/],
  [json({}, { gstin: 'none' }), /GSTIN “NONE”/],
  [json({ b2b: 3 }), /b2b is not a list/],
  [zipSync({ 'xl/workbook.xml': new Uint8Array(1) }), /Excel/],
])('a wrong file says what it is: %#', (content, message) => {
  expect(() => readGstr2b(Buffer.from(content))).toThrow(message);
});

test('Tally’s register: titles, a ledger for each rate, a return as a debit note, and totals', async () => {
  const read = await register(`Sample Works
Purchase Register
Date,Particulars,Voucher Type,Voucher No.,Supplier Invoice No.,Supplier Invoice Date,GSTIN/UIN,Gross Total,Input CGST @ 9%,Input SGST @ 9%,Input CGST 2.5%,Input SGST 2.5%
9-Nov-26,Total Tools,Purchase,1,A/1,5-Nov-26,${G},"1,285.00 Cr",90.00 Dr,90.00 Dr,2.50 Dr,2.50 Dr
10-Nov-26,Total Tools,Debit Note,2,CN/1,10-Nov-26,${G},118.00 Dr,9.00 Cr,9.00 Cr,,
11-Nov-26,Tea stall,Purchase,3,7,11-Nov-26,,40.00 Cr,,,,
12-Nov-26,Total Tools,Purchase,4,A/2,31-Nov-26,${G},118.00 Cr,9.00 Dr,9.00 Dr,,
,Grand Total,,,,,,"1,325.00",90.00,90.00,2.50,2.50`);
  expect(brief(read)).toEqual([
    ['invoice', 'A/1', '2026-11-05', null, 185_00, 1285_00],
    ['credit', 'CN/1', '2026-11-10', null, 18_00, 118_00],
  ]);
  expect(read.problems).toEqual([{ row: 7, reason: expect.stringContaining('31-Nov-26') }]);
  expect(read.skipped.map(({ row }) => row)).toEqual([1, 2, 3, 6, 8]);
});

test('Zoho’s bills repeat their total on each item', async () => {
  const read =
    await register(`Bill Date,Bill Number,Bill Status,Vendor Name,GST Identification Number (GSTIN),SubTotal,Total,Item Name,Item Total,IGST Rate %,IGST
2026-11-05,B1,Open,S,${G},200,236,Bolt,100,18,18
2026-11-05,B1,Open,S,${G},200,236,Bolt,100,18,18
2026-11-06,B2,Void,S,${G},100,118,Bolt,100,18,18`);
  expect(brief(read)).toEqual([['invoice', 'B1', '2026-11-05', 200_00, 36_00, 236_00]]);
});

test('a row for each rate, a note as negatives, an entry made twice, and --map', async () => {
  const text = `Party GSTIN;Ours;Invoice Date;Rate;Taxable Value;Tax Amount
${G.toLowerCase()};1;05/11/2026;18;100,00;18,00
;;;5;200,00;10,00
${G};1;05/11/2026;18;(50,00);-9,00
${G};2;46331;18;10,00;1,80
${G};2;46331;18;10,00;1,80
;;;;270,00;22,60`;
  await expect(register(text)).rejects.toThrow(/no column for the invoice number.*--map number=/);
  expect(brief(await register(text, { map: { number: 'Ours' } }))).toEqual([
    ['invoice', '1', '2026-11-05', 300_00, 28_00, null],
    ['credit', '1', '2026-11-05', 50_00, 9_00, null],
    ['invoice', '2', '2026-11-05', 10_00, 1_80, null],
    ['invoice', '2', '2026-11-05', 10_00, 1_80, null],
  ]);
  await expect(register(`GSTIN,Bill No,Date,Total\n${G},1,11/25/2026,5`)).rejects.toThrow(
    /month first/,
  );
});

test('rows that are alike, or give only the number, belong to a bill bought on credit', async () => {
  const read = await register(`GSTIN,Bill No,Date,Type,Taxable,IGST,Total
${G},1,5/11/26,Credit,100,18,354
${G},1,5/11/26,Credit,100,18,354
,1,,,100,18,
,2,5/11/26,Cash,5,,5`);
  expect(brief(read)).toEqual([['invoice', '1', '2026-11-05', 300_00, 54_00, 354_00]]);
});

test('our own register is read, for its own GSTIN only', async () => {
  const order = tenDelivered();
  const file = await registerXlsx({ orders: [order], scope: EVER });
  expect((await readRegister(file, order.billTo.gstin)).documents).toMatchObject([
    { kind: 'invoice', number: '001', taxable: 1000_00, tax: 180_00, total: 1180_00 },
  ]);
  await expect(readRegister(file, G)).rejects.toThrow(/another GSTIN/);
});

test('every document of a busy month gets the status that it was made for', async () => {
  const month = busyMonth(600, 3);
  const { documents } = reconcile({
    ...{ statements: readGstr2b(Buffer.from(month.statement)), company: [], decisions: [] },
    register: (await register(month.register)).documents,
  });
  expect(new Map(documents.map(({ number, status }) => [number, status]))).toEqual(month.expected);
});

const HEAD = 'GSTIN of Supplier/ECO*,Party,Bill No,Date,Taxable,IGST,Total';
const TWO_RATES = `${G},S,1,5/11/26,1000,180,1705\n${G},S,1,5/11/26,500,25,1705`;

test.each([
  [
    'Rate and Amount under a tax',
    `GSTIN,Bill No,Date,Taxable,IGST,,Total\n,,,,Rate,Amount,\n${G},1,5/11/26,1000,18,180,1180`,
    [180],
  ],
  ['a short GSTIN', `${HEAD}\n${G.slice(1)},S,1,5/11/26,100,18,118`, [18]],
  ['two rates, entered twice', `${HEAD}\n${TWO_RATES}\n${TWO_RATES}`, [205, 205]],
  ['a blank supplier', `${HEAD}\n${G},S,1,5/11/26,100,18,118\n,,2,5/11/26,50,9,59`, [18, 9]],
  [
    'a weekday and spaces',
    `${HEAD}\n${G},S,1,"Thu, 05 Nov 2026",1 25 000,22 500,1 47 500`,
    [22500],
  ],
])('a register with %s', async (_, text, taxes) => {
  expect((await register(text)).documents.map(({ tax }) => tax / 100)).toEqual(taxes);
});
