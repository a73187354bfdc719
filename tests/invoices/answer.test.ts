import { expect, test } from 'vitest';
import { entriesOfBooking } from '../../src/domain/invoices/book.ts';
import { uncountedCopies } from '../../src/domain/invoices/copies.ts';
import { documentTotals } from '../../src/domain/invoices/document.ts';
import { answerTo } from '../../src/domain/invoices/drafts.ts';
import { matchInvoices } from '../../src/domain/invoices/match.ts';
import { billed, booked, INVOICE, tenDelivered } from './support.ts';

const FREIGHT = { ...billed(50_00, 1), line: null, name: 'Freight' };

function book(order, document, bookedBy = 'seller') {
  const booking = { ...document, parts: [{ ...document, orderId: order.id }] };
  const stamp = { id: 'new', tolerance: 100, signature: null, at: document.at, bookedBy };
  return entriesOfBooking(booking, [order], stamp)[0]!;
}

test.each([
  ['a higher price', [billed(110_00, 10)], 0, 118_00],
  ['pieces that were never shipped', [billed(100_00, 12)], 0, 236_00],
  ['a higher rate', [billed(100_00, 10, { rate: 28 })], 0, 100_00],
  ['a charge that was not ordered', [billed(100_00, 10), FREIGHT], 0, 59_00],
  ['too much rounding', [billed(100_00, 10)], 20_00, 20_00],
])('the offered credit note clears %s, and refunds no pieces', (_, lines, roundOff, held) => {
  const order = tenDelivered({ taxDocuments: [booked(lines, { roundOff })] });
  const [invoice] = matchInvoices(order);
  expect(invoice.disputed).toBe(held);
  const answer = answerTo(order, invoice);
  const note = booked([billed(0, 0), ...answer.lines], { kind: 'credit', against: INVOICE }, 3);
  const { document, pieces } = book(order, { ...note, roundOff: answer.roundOff });
  const [after] = matchInvoices({ ...order, taxDocuments: [...order.taxDocuments, document] });
  expect([after.state, after.total, pieces]).toEqual(['cleared', 1_180_00, []]);
});

test('an invoice that a fresh one has replaced is credited without a refund', () => {
  const lines = [billed(100_00, 10)];
  const order = tenDelivered({ taxDocuments: [booked(lines), booked(lines, {}, 2)] });
  const answer = answerTo(order, matchInvoices(order)[0]);
  expect(answer.lines).toEqual(lines);
  expect(book(order, booked(lines, { kind: 'credit', against: INVOICE }, 3)).pieces).toEqual([]);
});

test('a credit note for pieces follows them to a fresh invoice, and counts once', () => {
  const lines = [billed(100_00, 10)];
  const note = booked(
    [billed(100_00, 2)],
    { kind: 'credit', against: INVOICE, refundIds: ['F'] },
    3,
  );
  const refund = { id: 'F', items: [{ line: 0, quantity: 2 }], amount: 0, points: 0, at: note.at };
  const order = tenDelivered({
    taxDocuments: [booked(lines), note, booked(lines, {}, 4)],
    refunds: [{ ...refund, undelivered: false, reason: 'Credited', creditNote: note.number }],
  });
  expect(matchInvoices(order)).toMatchObject([
    { notes: [], disputed: 1_180_00 },
    { notes: [note], state: 'cleared', total: 944_00 },
  ]);
});

test('a buyer’s copy counts at once only within rounding of the order', () => {
  const waits = (lines, fields = {}, taxDocuments = []) =>
    book(tenDelivered({ taxDocuments }), booked(lines, fields, 2), 'buyer').document.unconfirmed;
  const whole = [billed(100_00, 10)];
  expect(waits(whole, { roundOff: -1_00 })).toBeUndefined();
  expect(waits([billed(95_00, 10), FREIGHT])).toBe(true);
  const earlier = booked(whole, { roundOff: -1_00, bookedBy: 'buyer' });
  expect(waits(whole, { roundOff: -2_00 }, [earlier])).toBe(true);
});

const discount = (total: number) => ({
  ...FREIGHT,
  taxable: -total,
  cgst: 0,
  sgst: 0,
  total: -total,
});

test.each([
  [118_00, 0],
  [100_00, 18_00],
])('a discount of %i paise leaves %i of a higher price held', (off, held) => {
  const invoice = booked([billed(110_00, 10), discount(off)]);
  const order = tenDelivered({ taxDocuments: [invoice] });
  const [match] = matchInvoices(order);
  expect(match).toMatchObject({ disputed: held, undisputed: 1_180_00, adjustment: 0 });
  expect(documentTotals(answerTo(order, match)).total).toBe(held);
  expect(book(tenDelivered(), invoice, 'buyer').document.unconfirmed).toBe(true);
});

test('a seller adds the e-invoice to what it typed, if the totals are the same', () => {
  const typed = booked([billed(100_00, 10)]);
  const order = tenDelivered({ taxDocuments: [typed] });
  const loaded = { ...typed, source: 'e-invoice', irn: 'a'.repeat(64) };
  expect(book(order, loaded)).toMatchObject({
    document: null,
    replaces: [],
    supplement: { id: typed.id, irn: loaded.irn },
  });
  expect(() => book(order, { ...loaded, roundOff: 1 })).toThrow('not ₹1,180.01');
  expect(() => book(order, loaded, 'buyer')).toThrow('booked already');
  expect(() => book(order, typed)).toThrow('booked already');
});

test('a copy is listed while it waits, and when rejected until it is entered again', () => {
  const copy = booked([billed(90_00, 10)], { unconfirmed: true });
  const rejections = [{ id: 'X', kind: 'invoice', number: '001', reason: 'Not ours', at: 1 }];
  const listed = (taxDocuments) => uncountedCopies(tenDelivered({ taxDocuments, rejections }));
  expect(listed([])).toMatchObject([{ rejection: 'Not ours' }]);
  expect(listed([copy])).toMatchObject([{ rejection: null }]);
});
