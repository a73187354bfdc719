import { expect, test } from 'vitest';
import { isoDate, parseTypedDate } from '../../src/domain/dates.ts';
import { statusDescription } from '../../src/renderer/orders/labels.ts';
import { matching } from '../../src/renderer/palette/match.ts';
import { pageNumbers } from '../../src/renderer/ui/page-numbers.ts';
import { readTypedQuantity } from '../../src/renderer/ui/typed-quantity.ts';

test.each([
  [' 25 ', { quantity: 25 }],
  ['1,000', { quantity: 1000 }],
  ['1,00,000', { quantity: 100_000 }],
  ['2.5', { problem: 'Enter a whole number.' }],
  ['40 pcs', { problem: 'Enter a whole number.' }],
  ['2,5', { problem: 'Enter a whole number.' }],
  ['1e3', { problem: 'Enter a whole number.' }],
  ['-4', { problem: 'Enter a whole number.' }],
  ['', { problem: 'The minimum order is 5.' }],
  ['100001', { problem: 'Order at most 1,00,000.' }],
])('a typed quantity of "%s"', (text, expected) => {
  expect(readTypedQuantity(text, 5, 100_000)).toEqual(expected);
});

test.each([
  [2, 3, [1, 2, 3]],
  [4, 8, [1, 2, 3, 4, 5, null, 8]],
  [5, 8, [1, null, 4, 5, 6, 7, 8]],
  [50, 99, [1, null, 49, 50, 51, null, 99]],
])('the numbers shown on page %i of %i', (page, pageCount, expected) => {
  expect(pageNumbers(page, pageCount)).toEqual(expected);
});

test.each(['05112026', '5/11/2026', ' 05-11-2026 ', '5.11.2026', '5 Nov 2026', '2026-11-05'])(
  'a typed date of "%s" is 5 November',
  (text) => expect(isoDate(parseTypedDate(text)!)).toBe('2026-11-05'),
);

test.each(['11/25/2026', '31112026', '29/2/2026', '5112026', '5/11/26', '5 Nob 2026', ''])(
  '"%s" is no date',
  (text) => expect(parseTypedDate(text)).toBeNull(),
);

test('the palette finds by the starts of words, labels before keywords', () => {
  const entries = [
    { label: 'Cart', keywords: 'order' },
    { label: 'My Orders' },
    { label: 'Reorder' },
  ];
  expect(matching(entries, 'ORD').map(({ label }) => label)).toEqual(['My Orders', 'Cart']);
  expect(matching(entries, 'ord my')).toEqual([{ label: 'My Orders' }]);
});

test('does not say that goods were received while their receipt is unsent', () => {
  const order = {
    ...{ status: 'Shipped', refunds: [], promises: [] },
    lines: [{ path: 'Industrial/Safety/helmet', quantity: 5 }],
    shipments: [{ id: 's1', deliveredAt: null, items: [{ line: 0, quantity: 5 }] }],
    receipts: [{ shipmentId: 's1', at: 1, items: [{ line: 0, received: 5, damaged: 0 }] }],
  };
  expect(statusDescription(order, true)).toMatch(/^Your goods receipt is waiting to be sent/);
  expect(statusDescription(order, false)).toMatch(/^The goods were received/);
});

test('does not call an order delivered that was closed short', () => {
  const refund = { amount: 1_000_00, undelivered: true, items: [{ line: 1, quantity: 12 }] };
  expect(statusDescription({ status: 'Delivered', refunds: [refund], shipments: [] })).toBe(
    'Partly delivered, with 12 items not supplied. ₹1,000.00 refunded.',
  );
});
