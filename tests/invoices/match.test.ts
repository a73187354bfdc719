import { expect, test } from 'vitest';
import { claimableShortages } from '../../src/domain/case-terms.ts';
import { DAY } from '../../src/domain/dates.ts';
import { documentsOf } from '../../src/domain/invoices/invoices.ts';
import { ledgerRows, openInvoices } from '../../src/domain/invoices/ledger.ts';
import { sumOf } from '../../src/domain/money.ts';
import { deductionOn, purchasesOf, USUAL_TDS } from '../../src/domain/payment-runs/tds.ts';
import { requestsOf } from '../../src/domain/seller-requests.ts';
import { balanceDue, refundFor } from '../../src/domain/settlement.ts';
import { spendEntries } from '../../src/domain/spend/entries.ts';
import { APRIL, refund } from '../finance/orders.ts';
import { billed, booked, INVOICE, receipt, tenDelivered } from './support.ts';

const invoiceOf = (order) => openInvoices(order).invoices[0]!;
const withInvoice = (lines, fields = {}, rest = {}) =>
  tenDelivered({ taxDocuments: [booked(lines, fields)], ...rest });
const prepaid = {
  payment: { method: 'bank', upiId: null, card: null },
  payments: [{ id: 'P', amount: 1180_00, reference: null, at: APRIL }],
};

test.for([
  ['only a number', tenDelivered(), 'cleared', [], 1180_00],
  ['no receipt', tenDelivered({ receipts: [] }), 'uncounted', [], 0],
  ['two short', tenDelivered({ receipts: [receipt(2)] }), 'disputed', ['receipt'], 944_00],
  [
    'a rupee of rounding',
    withInvoice([billed(100_00, 10)], { roundOff: 100 }),
    'cleared',
    [],
    1181_00,
  ],
  [
    'more rounding',
    withInvoice([billed(100_00, 10)], { roundOff: 101 }),
    'disputed',
    ['rounding'],
    1180_00,
  ],
  ['a higher price', withInvoice([billed(110_00, 10)]), 'disputed', ['price'], 1180_00],
  ['a lower price', withInvoice([billed(90_00, 10)]), 'differs', ['price'], 1062_00],
  ['twelve billed', withInvoice([billed(100_00, 12)]), 'disputed', ['quantity'], 1180_00],
  ['a higher rate', withInvoice([billed(100_00, 10, { rate: 40 })]), 'disputed', ['rate'], 1180_00],
  [
    'IGST',
    withInvoice([billed(100_00, 10, { placeOfSupply: '29' })]),
    'disputed',
    ['tax'],
    1000_00,
  ],
  [
    'another GSTIN',
    withInvoice([billed(100_00, 10)], { buyerGstin: null }),
    'disputed',
    ['gstin'],
    0,
  ],
  [
    'packing',
    withInvoice([billed(100_00, 10), { ...billed(50_00, 1), line: null }]),
    'disputed',
    ['unordered'],
    1180_00,
  ],
])('an invoice with %s', ([, order, state, kinds, payable]) => {
  const invoice = invoiceOf(order);
  expect(invoice).toMatchObject({ state, payable });
  expect(invoice.differences.map(({ kind }) => kind)).toEqual(kinds);
  expect(sumOf(spendEntries(order), ({ total }) => total)).toBe(invoice.total);
  expect(sumOf(ledgerRows(order), ({ amount }) => amount)).toBe(invoice.total);
});

test('an invoice that is paid in full awaits no receipt, and a later count still disputes it', () => {
  const stateOf = (fields) =>
    invoiceOf(tenDelivered({ ...prepaid, receipts: [], ...fields })).state;
  expect(stateOf({})).toBe('paid');
  expect(stateOf({ payments: [{ ...prepaid.payments[0], amount: 1179_99 }] })).toBe('uncounted');
  expect(stateOf({ receipts: [receipt(2)] })).toBe('disputed');
});

test('a credit note ends a dispute, and so does finance, until the bill rises', () => {
  const dear = booked([billed(110_00, 10)]);
  const note = (kind) =>
    booked([{ ...billed(10_00, 10), quantity: 0 }], { kind, against: INVOICE }, 3);
  const credited = tenDelivered({ taxDocuments: [dear, note('credit')] });
  expect(invoiceOf(credited)).toMatchObject({ state: 'cleared', payable: 1180_00 });

  const acceptances = [
    { id: 'A', invoice: INVOICE, billed: 1298_00, name: 'F', note: '', at: Infinity },
  ];
  const accepted = tenDelivered({ taxDocuments: [dear], acceptances });
  expect([invoiceOf(accepted).payable, balanceDue(accepted)]).toEqual([1298_00, 1298_00]);
  const raised = { ...accepted, taxDocuments: [dear, note('debit')] };
  expect(invoiceOf(raised)).toMatchObject({ state: 'disputed', payable: 1180_00 });
});

test('goods go back at the price on their invoice, with its round-off', () => {
  const order = withInvoice([billed(90_00, 10)], { roundOff: -20 }, prepaid);
  expect(balanceDue(order)).toBe(-118_20);
  const all = refund(5, [0, 10]);
  expect(refundFor(order, all).amount).toBe(1061_80);
  const returned = { ...order, refunds: [{ ...all, amount: 1061_80, creditNote: 'CN/1' }] };
  expect(documentsOf(returned)[1]).toMatchObject({ kind: 'credit', number: 'CN/1', roundOff: -20 });
  expect([balanceDue(returned), openInvoices(returned).advance]).toEqual([-118_20, 118_20]);
});

test('nobody is asked for the rounding of an order that was paid in advance', () => {
  const order = withInvoice([billed(100_00, 10)], { roundOff: 40 }, prepaid);
  expect([balanceDue(order), invoiceOf(order).outstanding]).toEqual([0, 0]);
  expect(sumOf(ledgerRows(order), ({ amount }) => amount)).toBe(0);
});

test('an accepted invoice is not paid beside a fresh one for the same goods', () => {
  const dear = booked([billed(110_00, 10)]);
  const acceptance = {
    id: 'A',
    invoice: INVOICE,
    billed: 1298_00,
    name: 'F',
    note: '',
    at: dear.at + 2 * DAY,
  };
  const taxDocuments = [dear, booked([billed(100_00, 10)], {}, 5)];
  const { invoices } = openInvoices(tenDelivered({ taxDocuments, acceptances: [acceptance] }));
  expect(invoices.map(({ payable }) => payable)).toEqual([0, 1180_00]);
});

test.each([
  [2, 0],
  [3, 1],
])('of two pieces credited and then %i counted short, %i are held', (short, open) => {
  const goods = { shipmentId: 'S1', line: 0, quantity: 2 };
  const order = tenDelivered({
    cases: [{ id: 'C', kind: 'claim', reason: 'credited', state: 'Refunded', goods, steps: [] }],
    refunds: [{ ...refund(3, [0, 2]), amount: 0 }],
    receipts: [receipt(short, 4)],
  });
  expect(invoiceOf(order)).toMatchObject({ total: 944_00, disputed: open * 118_00 });
  expect(sumOf(claimableShortages(order), ({ quantity }) => quantity)).toBe(open);
});

test.each([
  [0, { status: 'Refund due', turn: 'operator' }],
  [236_00, { status: 'Refunded', turn: 'closed' }],
])('with %i paise paid back for credited pieces, the seller reads %o', (amount, request) => {
  const goods = { shipmentId: 'S1', line: 0, quantity: 2 };
  const order = tenDelivered({
    ...prepaid,
    cases: [{ id: 'C', kind: 'claim', reason: 'credited', state: 'Refunded', goods, steps: [] }],
    refunds: [{ ...refund(3, [0, 2]), amount }],
  });
  expect(requestsOf(order)).toMatchObject([request]);
});

test('a seller’s credit on an unpaid order is neither a claim nor refunded', () => {
  const goods = { shipmentId: 'S1', line: 0, quantity: 2 };
  const raised = { id: 'C', kind: 'claim', reason: 'credited', bySeller: true, goods, steps: [] };
  const order = tenDelivered({
    cases: [{ ...raised, state: 'Refunded' }],
    refunds: [{ ...refund(3, [0, 2]), amount: 0, reason: 'Refund claim C' }],
  });
  expect(requestsOf(order)).toMatchObject([{ kind: 'credit', status: 'Taken off the amount due' }]);
});

test('a credit note lowers the total for TDS, and its tax comes off the next purchase', () => {
  const note = booked(
    [{ ...billed(10_00, 10), quantity: 0 }],
    { kind: 'credit', against: INVOICE },
    3,
  );
  const [{ account, value }] = purchasesOf(tenDelivered({ taxDocuments: [note] }));
  expect(value).toBe(900_00);
  const total = { bought: value + 500_00, taxed: 1000_00 };
  const settings = { ...USUAL_TDS, threshold: 0 };
  expect(deductionOn({ account, value: 500_00 }, total, settings).base).toBe(400_00);
});
