import * as fc from 'fast-check';
import readXlsxFile from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { DAY } from '../../src/domain/dates.ts';
import { formatRupees, sumOf } from '../../src/domain/money.ts';
import {
  awardOf,
  savingWithOneSeller,
  splitOf,
  unexplainedLines,
} from '../../src/domain/quotes/comparison.ts';
import { compareQuotes } from '../../src/domain/quotes/comparative-statement.ts';
import { comparisonTable } from '../../src/main/features/documents/books/comparison.ts';
import { tableXlsx } from '../../src/main/features/documents/books/table-file.ts';
import { comparisonPdf } from '../../src/main/features/documents/comparison.ts';
import { paise, pdfPages } from '../finance/read-files.ts';
import { asked, bid, delivery, invited, NOW, requestOf } from './three-offers.ts';

const request = requestOf();
const statement = compareQuotes(request, NOW);
const lowest = (of, now = NOW) => compareQuotes(of, now).rows.map((row) => row.lowest);

it('agrees with a sum by hand', () => {
  const [alpha, beta, gamma] = statement.columns;
  // ₹1,000 of freight and its ₹180 fall two to one on ₹10,000 and ₹5,000 of goods.
  expect(alpha.bids).toMatchObject([
    { freight: 666_67, withCredit: 10_666_67, withoutCredit: 12_586_67, daysLate: 0 },
    { freight: 333_33, withCredit: 5_333_33, withoutCredit: 5_643_33 },
  ]);
  expect(alpha.totals).toMatchObject({
    gst: 2_230_00,
    withCredit: 16_000_00,
    withoutCredit: 18_230_00,
  });
  expect(beta.bids[1]).toMatchObject({
    withCredit: 4_080_00,
    withoutCredit: 5_694_40,
    daysLate: 3,
  });
  expect(gamma.bids[1]).toBe('regret');
  expect(lowest(request)).toEqual([['Alpha'], ['Beta']]);
  expect(statement.lowestInTotal).toEqual(['Beta']);
});

it('goes by the cost with GST for a buyer who gets no credit', () => {
  const billTo = { ...request.billTo, gstin: null };
  expect(lowest({ ...request, billTo })).toEqual([['Alpha'], ['Alpha']]);
});

it('counts an offer to the end of its last day in India, and an alternative only by itself', () => {
  const [alpha, beta, gamma] = structuredClone(request.invited);
  gamma.rounds[0].holdsUntil = '2026-12-01';
  const later = { ...request, invited: [alpha, beta, gamma] };
  const midnight = Date.UTC(2026, 10, 10, 18, 30);
  expect(lowest(later, midnight - 1)).toEqual([['Alpha'], ['Beta']]);
  expect(lowest(later, midnight)).toEqual([['Gamma'], []]);
  expect(awardOf(compareQuotes(later, midnight + DAY), { 0: { sellerId: 'Alpha' } }).lines).toEqual(
    [],
  );
});

it("proposes the lowest, with each seller's freight once and in full", () => {
  const split = splitOf(request, awardOf(statement, {}));
  expect(split.total).toEqual({
    freight: 1_300_00,
    withCredit: 15_300_00,
    withoutCredit: 18_934_00,
  });
  expect(savingWithOneSeller(statement, split)).toBeNull();
  const dearer = awardOf(statement, { 1: { sellerId: 'Alpha', reason: ' ' } });
  expect(unexplainedLines(statement, dearer)).toEqual([1]);
  expect(savingWithOneSeller(statement, splitOf(request, dearer)).saving).toBe(700_00);
});

it("shares out freight so that lines, total and a seller's orders agree to the paisa", () => {
  const line = fc.record({
    price: fc.integer({ min: 1, max: 10_000_000 }),
    quantity: fc.integer({ min: 1, max: 10_000 }),
    gstRate: fc.constantFrom(0, 0.25, 5, 18),
    siteId: fc.constantFrom(undefined, 'Depot'),
  });
  const lines = fc.array(line, { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(
      lines,
      fc.nat(1_000_000),
      fc.constantFrom('27', '29', null),
      (all, freight, state) => {
        const bids = all.map(({ price, gstRate }, at) => bid(at, price, { gstRate }));
        const one = requestOf({
          lines: all.map(({ quantity, siteId }) => asked('Bolt', quantity, { siteId })),
          otherSites: [delivery('Depot')],
          invited: [invited('Alpha', state, freight, bids)],
        });
        const made = compareQuotes(one, NOW);
        const { total } = splitOf(one, awardOf(made, {}));
        for (const part of ['freight', 'withCredit', 'withoutCredit']) {
          expect(sumOf(made.columns[0].bids, (each) => each[part])).toBe(total[part]);
          expect(made.columns[0].totals[part]).toBe(total[part]);
        }
      },
    ),
    { seed: 20, numRuns: 100 },
  );
});

it('puts the same figures in the PDF and the workbook', async () => {
  const award = awardOf(statement, { 0: { sellerId: 'Gamma', reason: 'A cap will do' } });
  const split = splitOf(request, award);
  const paid = [{ price: 123_45, at: NOW - DAY }, null];
  const comparison = { request, statement, paid, split, proposed: false };
  const pdf = await comparisonPdf({ ...comparison, marketplace: 'Wholesale', sandbox: false });
  const text = (await pdfPages(pdf)).join(' ');
  const [{ data }] = await readXlsxFile(await tableXlsx(comparisonTable(comparison)));
  const cell = (item, title) => data.find((row) => row[1] === item)[data[0].indexOf(title)];

  for (const [at, { seller, bids, totals }] of statement.columns.entries()) {
    const figures = (item) =>
      ['freight', 'with input credit', 'without input credit'].map((part) =>
        paise(cell(item, `${at + 1}. ${seller.name}: ${part}`)),
      );
    const partsOf = ({ freight, withCredit, withoutCredit }) => [
      freight,
      withCredit,
      withoutCredit,
    ];
    for (const [line, each] of bids.entries()) {
      if (each === 'regret') continue;
      expect(figures(request.lines[line].text)).toEqual(partsOf(each));
      const [freight, net, gross] = partsOf(each).map(formatRupees);
      expect(text).toContain(
        `Freight share ${freight} With input credit ${net} Without input credit ${gross}`,
      );
    }
    expect(figures('Whole offer')).toEqual(partsOf(totals));
  }
  expect(text).toContain('Landed, with input credit ₹16,000.00 ₹15,300.00 ₹9,000.00');
  expect(text).toContain('Total ₹300.00 ₹13,300.00 ₹16,574.00');
  expect(cell('Award', 'Award to pay')).toBe(16_574);
  for (const words of ['Regret', '3 days late', 'Last paid ₹123.45', 'Only 1 of 2 lines'])
    expect(text).toContain(words);
  expect(text).toContain('Line 1 goes to Sample Gamma, not the lowest: A cap will do');
  expect(['Lowest', 'Awarded to', 'Reason'].map((title) => cell('Helmet', title))).toEqual([
    'Sample Alpha',
    'Sample Gamma',
    'A cap will do',
  ]);
});
