import { expect, test } from 'vitest';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { daysOverdue, dueDaysOf } from '../../src/domain/invoices/due.ts';
import { invoicesOf } from '../../src/domain/invoices/invoices.ts';
import { marketplaceSettingsSchema } from '../../src/domain/marketplace.ts';
import { APRIL } from '../finance/orders.ts';
import { billed, booked, INVOICE, receipt, tenDelivered } from './support.ts';

const day = (days: number | null) => (days === null ? null : isoDate(APRIL + days * DAY));
const credit = (days: number) => ({ credit: { by: 'seller', days } });
const small = { udyam: 'small', ...credit(60) };
const note = booked([billed(100_00, 2)], { kind: 'credit', against: INVOICE }, 9);

// Invoiced on day 1 and delivered on day 2.
test.for([
  ['no credit', {}, 1, null],
  ['30 days', credit(30), 31, null],
  ['a small seller, with nothing agreed', { udyam: 'small' }, 1, 17],
  ['a small seller, with 30 days', { udyam: 'small', ...credit(30) }, 31, 31],
  ['a small seller, with 60 days', small, 47, 47],
  ['an objection that stands', { ...small, receipts: [receipt(2)] }, 47, 47],
  ['an objection put right', { ...small, receipts: [receipt(2)], taxDocuments: [note] }, 54, 54],
] as const)('the due day with %s', ([, fields, due, msmed]) => {
  const order = tenDelivered(fields);
  expect(dueDaysOf(order, invoicesOf(order)[0]!, marketplaceSettingsSchema.parse({}))).toEqual({
    due: day(due),
    msmed: day(msmed),
  });
});

test('an invoice is overdue from the midnight after its day', () => {
  const at = (time: string) => daysOverdue('2026-02-12', Date.parse(`${time}+05:30`));
  expect([at('2026-02-12T23:59:59'), at('2026-02-13T00:00:00')]).toEqual([0, 1]);
});
