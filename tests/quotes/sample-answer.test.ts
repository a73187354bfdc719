import { expect, test } from 'vitest';
import type { ProductSummary } from '../../src/domain/product.ts';
import { checkedOffer } from '../../src/domain/quotes/answer.ts';
import type { QuoteRequest } from '../../src/domain/quotes/request.ts';
import { sampleAnswer } from '../../src/domain/quotes/sample-answer.ts';
import { GSTIN } from '../support/desk.ts';
import { askedOf, counterAt, invitation } from './asked.ts';

const gasket = { price: 105_00, gstRate: 5, hsn: '4016', breaks: [] } as unknown as ProductSummary;
const market = { now: Date.now(), rates: [0, 5, 18], guide: () => gasket };
const askedFrom = (gstin: string) => askedOf([invitation('account', gstin)]);
const offerTo = (request: QuoteRequest, through: Parameters<typeof sampleAnswer>[2] = market) =>
  checkedOffer(request, sampleAnswer(request, request.invited[0]!, through), market);

test('sample sellers differ, and quote under the budget or else the nearest product', () => {
  const offers = [GSTIN.maharashtra, GSTIN.karnataka].map((gstin) => offerTo(askedFrom(gstin)));
  for (const { lines } of offers) {
    expect(lines[0]).toMatchObject({ gstRate: 5, hsn: '4016' });
    for (const share of [lines[0]!.price! / 100_00, lines[1]!.price! / 5000_00]) {
      expect(share).toBeGreaterThanOrEqual(0.85);
      expect(share).toBeLessThan(1);
    }
  }
  expect(offers[0]!.lines).not.toEqual(offers[1]!.lines);
  const unknown = offerTo(askedFrom(GSTIN.karnataka), { ...market, guide: () => undefined });
  expect(unknown.lines[0]).toMatchObject({ gstRate: 18, hsn: null, regret: false });
});

test.each([
  [99_00, 99_00, /agree/],
  [50_00, 95_00, /as far as/],
  [120_00, 100_00, /as far as/],
])('a quote of ₹100 that is countered at %i paise becomes %i', (countered, price, note) => {
  const request = askedFrom(GSTIN.karnataka);
  const first = offerTo(request);
  first.lines[0]!.price = 100_00;
  request.invited[0]!.rounds = [
    { ...first, id: 'first', by: 'seller', name: 'S', at: 1 },
    counterAt(countered),
  ];
  const second = offerTo(request);
  expect(second.lines).toEqual([{ ...first.lines[0], price }, first.lines[1]]);
  expect(second.note).toMatch(note);
});
