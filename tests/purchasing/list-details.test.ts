import { expect, test } from 'vitest';
import { proposalOf } from '../../src/main/features/indents/proposals.ts';
import { Matcher } from '../../src/main/features/quick-order/matcher.ts';
import { writeProblemFile } from '../../src/main/features/quick-order/problem-file.ts';
import { reviewEntries } from '../../src/main/features/quick-order/review.ts';
import { readDay } from '../../src/main/features/quick-order/row-details.ts';
import { dateCell, workbook } from '../sheets/support.ts';
import { catalogueOf, listed, readFrom } from './support.ts';

const catalogue = catalogueOf([
  listed('BOLT-8', 'Hex bolt', { stock: 20 }),
  listed('NUT-8', 'Hex nut', { minOrderQty: 10 }),
]);
const read = readFrom(catalogue);
const sites = [
  { id: 'pune', name: 'Pune works' },
  { id: 'chennai', name: 'Chennai plant' },
];

async function review(source: string | Buffer, options = {}) {
  const { entries, notes } = await read(source, options);
  const matches = await new Matcher(catalogue, 1).matchAll(entries);
  const directory = { sites, costCentres: ['Stores', 'Tool room'] };
  const { rows, items } = reviewEntries(entries, matches, {
    directory,
    now: Date.UTC(2026, 11, 1),
  });
  return { entries, notes, rows, items, outcomes: rows.map(({ outcome }) => outcome) };
}

test.each([
  ...['5/11/2027', '05-11-27', '5.11.2027', '5-Nov-27', '5th November 2027', 'Nov 5, 2027'],
  ...['2027-11-05', '2027/11/05', '2027-11-05 00:00:00', 'Fri, 5 Nov 2027', '05NOV2027'],
])('%s is the fifth of November', (cell) => expect(readDay(cell)).toBe('2027-11-05'));

test.each(['11/25/2027', '31/02/2027', 'ASAP', '5 Nov', '46331', '27-11-05', 'Nov 2027'])(
  '%s is no date',
  (cell) => expect(readDay(cell)).toBeNull(),
);

test('rows merge only within a site and cost centre, with their indents and the earliest date', async () => {
  const { items, outcomes } = await review(`Plant,Dept,Indent No
Indent No,Item,Qty,Deliver to,Dept,Need by
A-1,BOLT-8,5,Chennai plant,stores,20/01/2027
A-2,BOLT-8,3,CHENNAI  PLANT,Stores,02/01/2027
A-2,BOLT-8,4,Pune works,Stores,
,BOLT-8,1,,,`);
  expect(outcomes).toEqual(['matched', 'merged', 'matched', 'matched']);
  expect(items).toMatchObject([
    {
      ...{ siteId: 'chennai', costCentre: 'Stores', quantity: 8, requiredBy: '2027-01-02' },
      indents: [
        { id: null, number: 'A-1', quantity: 5 },
        { id: null, number: 'A-2', quantity: 3 },
      ],
    },
    { siteId: 'pune', quantity: 4 },
    { siteId: null, costCentre: null, quantity: 1 },
  ]);
});

test('stock is for the whole list, and the minimum for each site', async () => {
  const { outcomes } = await review(`SKU,Qty,Site
BOLT-8,15,Pune works
BOLT-8,15,Chennai plant
NUT-8,10,Pune works
NUT-8,5,Chennai plant`);
  expect(outcomes).toEqual(['short-of-stock', 'short-of-stock', 'matched', 'bad-quantity']);
});

test('a detail that cannot be used is a problem row, and survives the problem file', async () => {
  const { entries, rows } = await review(`SKU,Qty,Location,Cost center,Delivery date
BOLT-8,1,Chennai,,
BOLT-8,1,,Canteen,
BOLT-8,1,,,soon`);
  const reasons = [/no site called “Chennai”/, /no cost centre called “Canteen”/, /“soon” is not/];
  const problems = reasons.map((reason) => ({ reason: expect.stringMatching(reason) }));
  expect(rows).toMatchObject(problems);
  expect((await review(writeProblemFile(entries, rows))).rows).toMatchObject(problems);
});

test('a second column of sites is named, and a map chooses or drops one', async () => {
  const list = 'SKU,Qty,Plant,Location,Works\nBOLT-8,1,Pune works,Rack 4,Chennai plant';
  expect((await review(list)).notes).toEqual(['Column D “Location” is not used.']);
  expect((await review(list, { map: { site: 'Works' } })).items[0].siteId).toBe('chennai');
  expect((await review(list, { map: { site: '' } })).items[0].siteId).toBeNull();
});

test('a workbook gives its date cells, and a site that is merged down its rows', async () => {
  const rows = [
    ['SKU', 'Qty', 'Plant', 'Required by'],
    ['BOLT-8', 2, 'Chennai plant', dateCell(46421)],
    ['NUT-8', 10, null, null],
  ];
  expect((await review(workbook({ List: rows }, ['C2:C3']))).items).toMatchObject([
    { siteId: 'chennai', requiredBy: '2027-02-03' },
    { siteId: 'chennai' },
  ]);
});

test('a date that is long past is a problem, and a row lists its details beside its other faults', async () => {
  const { rows } = await review(
    'SKU,Qty,Dept,Need by\nBOLT-8,1,,30/11/2025\nZZ-99,1,Prodn,\nBOLT-8,1,,30/11/2026',
  );
  expect(rows[2].outcome).not.toBe('bad-detail');
  expect(rows[0]).toMatchObject({ outcome: 'bad-detail', reason: expect.stringMatching(/passed/) });
  expect(rows[1].reason).toMatch(/ZZ-99.*no cost centre called “Prodn”/);
});

test('a proposal prefers a product that can supply the quantity', () => {
  const paper = catalogueOf([
    listed('P-1', 'A4 paper', { stock: 3 }),
    listed('P-2', 'A4 paper', { stock: 50 }),
  ]);
  const candidates = ['P-1', 'P-2'].flatMap((code) => paper.findByCode(code));
  const match = { candidates, reason: '', sure: false, differences: null };
  const asked = { item: 'A4 paper', description: '', size: '', note: '', doubt: null };
  const proposed = (quantity: string) => proposalOf({ ...asked, quantity }, match)!.product.key;
  expect(['2', '30'].map(proposed)).toEqual(candidates.map(({ key }) => key));
});
