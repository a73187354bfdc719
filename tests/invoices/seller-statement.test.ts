import { expect, test } from 'vitest';
import { ledgerRows, openInvoices } from '../../src/domain/invoices/ledger.ts';
import { sumOf } from '../../src/domain/money.ts';
import { orderPostings } from '../../src/domain/seller-statement/order-postings.ts';
import { restatements } from '../../src/domain/seller-statement/statement.ts';
import { readOrder } from '../../src/marketplace/order-record.ts';
import { sellerCopyOf } from '../../src/marketplace/seller-copy.ts';
import { APRIL, refund } from '../finance/orders.ts';
import { billed, booked, INVOICE, tenDelivered, withPointsAsMoney } from './support.ts';

const TERMS = { S1: { plan: 'Test', percent: 5, gstPercent: 18 } };
const FEE = 69_62;
const paid = (amount: number, fields = {}) => ({
  ...{ id: `P${amount}`, amount, reference: 'UTR1', at: APRIL + amount },
  ...fields,
});
const dear = { taxDocuments: [booked([billed(110_00, 10)])] };
const accepted = [{ id: 'A', invoice: INVOICE, billed: 1298_00, name: 'F', note: '', at: 1e13 }];
const toSeller = true;

test.for([
  ['nothing paid', {}, 1180_00 - FEE, 0],
  ['all paid to the seller', { payments: [paid(1180_00, { toSeller, tds: 100 })] }, -FEE, -FEE],
  ['a part paid to the seller', { payments: [paid(500_00, { toSeller })] }, 680_00 - FEE, 0],
  [
    'a transfer that is not confirmed',
    { payments: [paid(1180_00, { toSeller, tds: 100, unconfirmed: true })] },
    1180_00 - FEE,
    0,
  ],
  ['TDS', { payments: [paid(1180_00, { tds: 100 })] }, 1179_00 - FEE, 1179_00 - FEE],
  ['a disputed excess', { ...dear, payments: [paid(1180_00)] }, 1180_00 - FEE, 1180_00 - FEE],
  [
    'an accepted excess that is not paid',
    { ...dear, acceptances: accepted, payments: [paid(1180_00)] },
    1298_00 - FEE,
    0,
  ],
  [
    'a lower invoice',
    { taxDocuments: [booked([billed(90_00, 10)])], payments: [paid(1062_00)] },
    1062_00 - FEE,
    1062_00 - FEE,
  ],
] as const)('the marketplace’s statement, with %s', ([, fields, balance, free]) => {
  const { postings, withheld } = orderPostings(tenDelivered(fields), TERMS);
  const sum = sumOf(postings, ({ amount }) => amount);
  expect([sum, sum - withheld]).toEqual([balance, free]);
});

test('an adjustment that changes or goes is followed by a row for the change', () => {
  const rowsAt = (price: number) =>
    orderPostings(
      tenDelivered({ taxDocuments: [booked([billed(price, 10)])] }),
      TERMS,
    ).postings.filter(({ kind }) => kind === 'adjustment');
  expect(restatements(rowsAt(90_00), rowsAt(90_00), 1)).toEqual([]);
  expect(restatements(rowsAt(90_00), rowsAt(80_00), 1)).toMatchObject([{ amount: -118_00 }]);
  expect(restatements(rowsAt(90_00), rowsAt(100_00), 2)).toMatchObject([{ amount: 118_00 }]);
});

test('the seller’s copy has the buyer’s ledger rows, and only its own bank’s references', () => {
  const order = tenDelivered({
    ...dear,
    points: 50,
    payments: [
      paid(700_00, { id: 'SECRET', reference: 'SECRET' }),
      paid(800_00, { toSeller, tds: 100, invoice: INVOICE }),
    ],
    refunds: [
      { ...refund(5, [0, 2]), amount: 200_00, points: 10, creditNote: 'CN/1' },
      { ...refund(6), amount: 50_00, reason: 'SECRET' },
    ],
  });
  const copy = JSON.stringify(sellerCopyOf('company', order, null));
  expect(copy).not.toContain('SECRET');
  const raw: unknown = JSON.parse(copy, (_, value: unknown) => value ?? undefined);
  const seen = readOrder(order.id, raw)!.order;
  const rows = (of) => ledgerRows(of).map(({ kind, at, amount }) => [kind, at, amount]);
  expect(rows(seen)).toEqual(rows(withPointsAsMoney(order)));
  expect(rows(seen)).toHaveLength(8);
  expect(openInvoices(seen).advance).toBe(openInvoices(order).advance);
  expect(ledgerRows(seen).find(({ kind }) => kind === 'tds')!.reference).toBe('UTR1');
});
