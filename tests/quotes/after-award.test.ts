import { expect, test } from 'vitest';
import { isOpen, openQuantity, type Indent, type IndentLine } from '../../src/domain/indent.ts';
import { takingsBefore } from '../../src/domain/indent-takings.ts';
import { quoteForSeller } from '../../src/domain/quotes/seller-copy.ts';
import { readQuoteRequest, storedQuote } from '../../src/marketplace/quote-record.ts';
import { GSTIN } from '../support/desk.ts';
import { askedOf, invitation } from './asked.ts';

test.each([
  ['1,200 boxes', 0, 1_200, true],
  ['1,200 boxes', 200, 1_000, true],
  ['1,200 boxes', 1_200, 0, false],
  ['a few', 0, 0, true],
])('an indent for %s in words, with %i awarded, has %i open', (words, quantity, left, open) => {
  const indent = { withdrawn: false } as Indent;
  const indents = [{ id: 'indent', number: 'IND/1', line: 0, quantity }];
  const line: IndentLine = {
    asked: { item: 'Gasket', description: '', size: '', quantity: words, note: '', doubt: null },
    ...{ goods: null, chosenBy: null, declined: null },
    takings: takingsBefore('approval', 'award', [{ quantity, indents }]),
  };
  expect([openQuantity(indent, line), isOpen(indent, line)]).toEqual([left, open]);
});

test('a winner is told its own lines once they are ordered, and never the reasons', () => {
  const sellerIds = [GSTIN.maharashtra, GSTIN.karnataka];
  const request = askedOf(sellerIds.map((gstin) => invitation(gstin, gstin)));
  const lines = sellerIds.map((sellerId, line) => ({
    line,
    sellerId,
    roundId: 'r',
    reason: 'Ours',
  }));
  const copy = (state: 'approval' | 'awarded') => {
    const outcome = { state, at: 3, by: 'Buyer', reason: null, sellerIds, award: { lines } };
    const stored = storedQuote(quoteForSeller({ ...request, outcome }, request.invited[1]!));
    return readQuoteRequest(request.id, stored)!.outcome!;
  };
  expect(copy('approval').award).toBeUndefined();
  expect(copy('awarded').award).toEqual({ lines: [{ ...lines[1], reason: null }] });
});
