import { expect, test } from 'vitest';
import { companyDocuments } from '../../src/domain/gstr2b/books.ts';
import { bySupplier } from '../../src/domain/gstr2b/outcome.ts';
import { reconcile } from '../../src/domain/gstr2b/reconcile.ts';
import { BUYER, paper, supplier } from './support.ts';

const month = (name, papers) => ({
  ...{ gstin: BUYER, month: name, others: {}, problems: [] },
  documents: papers.map((each) => ({
    ...{ month: name, noCredit: null, reverseCharge: false, amends: null },
    ...each,
  })),
});
const match = (books, reported, more = {}) =>
  reconcile({
    ...{ statements: [month('2026-11', reported)], company: [], decisions: [] },
    register: books.map((each, at) => ({ ...each, row: at + 2 })),
    ...more,
  }).documents;
const statuses = (...given) => match(...given).map(({ status }) => status);
const APART = ['missing-in-2b', 'missing-in-books'];
const NUMBER = 'INV/26-27/0042';

test.each([
  ['inv/26-27/0042 ', {}, ['matched']],
  ['INV-26-27-42', {}, ['matched']],
  ['INV26270042', {}, ['matched']],
  ['42', {}, ['matched']],
  ['INV/2026-27/42', {}, ['matched']],
  [NUMBER, { taxable: 1001_00, total: 1181_00 }, ['matched']],
  [NUMBER, { date: '2026-11-09', isEntryDate: true }, ['matched']],
  [NUMBER, { taxable: 1001_01 }, ['mismatch']],
  ['INV-26-27-42', { total: 1200_00 }, ['mismatch']],
  ['42', { taxable: 900_00 }, ['suggested']],
  ['42', { date: '2026-11-06' }, ['suggested']],
  ['EXP/26-27/0042', {}, ['suggested']],
  ['INV/26-27/0024', {}, ['suggested']],
  [NUMBER, { kind: 'credit' }, ['suggested']],
  [NUMBER, { gstin: supplier(1, '27') }, ['suggested']],
  [NUMBER, { gstin: supplier(1).replace('AAAC', 'AABC') }, ['suggested']],
  [NUMBER, { gstin: supplier(2) }, APART],
  [NUMBER, { date: '2025-11-05' }, APART],
  ['INV/26-27/0043', { date: '2026-11-12' }, APART],
  ['EXP/26-27/0042', { taxable: 5_00, total: 5_90 }, APART],
])('%s with %o', (number, fields, expected) => {
  expect(statuses([paper(number, 1000, fields)], [paper(NUMBER)])).toEqual(expected);
});

test('a document has one partner, and a number that fits two is only suggested', () => {
  expect(statuses([paper('42'), paper(NUMBER)], [paper(NUMBER)])).toEqual([APART[0], 'matched']);
  expect(statuses([paper('42')], [paper('A/42'), paper('B/42')])).toEqual(['suggested', APART[1]]);
  expect(statuses([paper('1/23', 5)], [paper('12/3', 900)])).not.toContain('mismatch');
});

test('differences are named, and the credit at risk adds up for the supplier', () => {
  const local = { heads: { igst: 0, cgst: 90_00, sgst: 90_00 } };
  const found = match(
    [paper('1', 1000, local), paper('2', 2000), paper('3', 300), paper('4', 400), paper('5', 50)],
    [
      ...[paper('1'), paper('2', 1500), paper('3', 300, { noCredit: 'late' })],
      ...[paper('5', 50, { date: '2026-11-04' }), paper('C', 100, { kind: 'credit' })],
    ],
  );
  expect(found.map(({ atRisk, differences }) => [atRisk, differences.at(-1)])).toEqual([
    [180_00, 'Kind of tax: CGST and SGST in the books, IGST in GSTR-2B.'],
    [90_00, 'IGST: ₹360.00 in the books, ₹270.00 in GSTR-2B.'],
    [54_00, undefined],
    [72_00, undefined],
    [0, 'Date: 5 Nov 2026 in the books, 4 Nov 2026 in GSTR-2B.'],
    [18_00, undefined],
  ]);
  expect(found.at(-1).reported.tax).toBe(-18_00);
  expect(bySupplier(found)).toMatchObject([{ atRisk: 414_00, toChase: 4 }]);
});

test('a verdict is remembered', () => {
  const sides = [[paper('A7')], [paper('B9')]];
  const [{ decision }] = match(...sides);
  const after = (verdict) => statuses(...sides, { decisions: [{ ...decision, verdict }] });
  expect([after('confirmed'), after('rejected')]).toEqual([['matched'], APART]);
});

test('a later month brings a late invoice, and amendments that replace their originals', () => {
  const amends = { kind: 'invoice', number: '2', date: '2026-11-05' };
  const statements = [
    month('2027-01', [paper('2B', 700, { amends })]),
    month('2026-12', [paper('1'), paper('2A', 600, { amends })]),
    month('2026-11', [paper('2', 500)]),
  ];
  expect(match([paper('1'), paper('2B', 700), paper('3', 9)], [], { statements })).toMatchObject([
    { status: 'matched', remarks: ['Reported late, in Dec 2026.'] },
    { status: 'matched', remarks: ['Amends 2.'] },
    { status: 'missing-in-2b', remarks: ['Carried over from Nov 2026.'] },
  ]);
});

test('an invoice over two orders, which the register has too, is one document', () => {
  const part = (orderId, fields = {}) => ({
    ...{ id: orderId, orderId, party: 'Sample Traders', kind: 'invoice', number: NUMBER },
    ...{ date: '2026-11-05', sellerGstin: supplier(1), buyerGstin: BUYER, taxable: 500_00 },
    ...{ igst: 90_00, cgst: 0, sgst: 0, unsplit: 0, total: 590_00, ...fields },
  });
  const others = [
    part('C', { buyerGstin: supplier(9) }),
    part('D', { number: '7', date: '2026-05-01' }),
  ];
  const company = companyDocuments([part('A'), part('B'), ...others], BUYER);
  expect(match([paper('42')], [paper(NUMBER)], { company })).toMatchObject([
    { status: 'matched', number: '42', books: { row: 2, orderId: 'A' } },
  ]);
});

const note = (number, rupees = 1000) => paper(number, rupees, { kind: 'credit' });
const typed = (gstin) => [paper('1', 1000, { gstin })];
const [G, ONE] = [supplier(1), [paper('1')]];

test.each([
  ['other breaks', [paper('A/1/23')], [paper('A/12/3')], ['suggested'], 180],
  ['other breaks and amounts', [paper('1/23', 100)], [paper('12/3')], APART, 18],
  ['a short GSTIN', typed(G.slice(0, -1)), ONE, ['suggested'], 180],
  ['a long GSTIN', typed(`2${G}`), ONE, ['suggested'], 180],
  ['an unrelated invalid GSTIN', typed('07BBBCT9999K1Z'), ONE, APART, 180],
  ['equal lines', [...ONE, paper('1')], [paper('1', 2000)], ['matched'], 0],
  ['a discount line', [...ONE, note('1', 100)], [paper('1', 900)], ['matched'], 0],
  ['a duplicate', [...ONE, paper('1')], [...ONE, paper('2')], ['matched', ...APART], 180],
  ['a missing note', [...ONE, note('C')], [], [APART[0], APART[0]], 180],
  ['a note booked as an invoice', ONE, [note('1')], ['suggested'], 360],
])('%s', (_, books, reported, expected, rupees) => {
  const found = match(books, reported);
  expect(found.map(({ status }) => status)).toEqual(expected);
  expect(found.reduce((sum, { atRisk }) => sum + atRisk, 0)).toBe(rupees * 100);
});

test('a number that comes again is told apart by its date, and a true repeat is named', () => {
  const again = paper('1', 50, { date: '2026-12-05' });
  const over = (books, december) =>
    match(books, [], { statements: [month('2026-11', ONE), month('2026-12', december)] });
  expect(over(ONE, [again])).toMatchObject([{ status: 'matched' }, { status: APART[1] }]);
  expect(over(ONE, ONE)).toMatchObject([{ remarks: [expect.stringMatching(/^Reported twice/)] }]);
  const amended = paper('2', 1000, {
    amends: { kind: 'invoice', number: '1', date: '2026-11-05' },
  });
  expect(over([paper('2'), again], [amended, again])).toMatchObject([
    { status: 'matched' },
    { status: 'matched' },
  ]);
  expect(match([paper('INV/01'), paper('INV-1')], [paper('INV/01')])[1].remarks).toEqual([
    'It may be a duplicate of INV/01, in row 2.',
  ]);
  const statements = [month('2026-11', ONE), month('2026-11', [paper('1', 5)])];
  expect(reconcile({ statements, company: [], register: [], decisions: [] }).notes).toEqual([
    expect.stringContaining('disagree on 1 document'),
  ]);
});
