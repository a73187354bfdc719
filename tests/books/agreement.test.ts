import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_NAMES as names } from '../../src/domain/books/names.ts';
import { vouchersOf } from '../../src/domain/books/vouchers.ts';
import { ledgerRows, openInvoices } from '../../src/domain/invoices/ledger.ts';
import { sumOf } from '../../src/domain/money.ts';
import { isClosed, type Order } from '../../src/domain/order.ts';
import { balanceDue, isDelivered, refundedValue } from '../../src/domain/settlement.ts';
import { spendEntries } from '../../src/domain/spend/entries.ts';
import { standingTotals } from '../../src/domain/spend/standing.ts';
import { orderPostings } from '../../src/domain/seller-statement/order-postings.ts';
import { accountsVoucher } from '../../src/main/features/books/tally-accounts.ts';
import { mastersOf } from '../../src/main/features/books/tally-masters.ts';
import { registerCsv } from '../../src/main/features/documents/books/register.ts';
import { readOrder } from '../../src/marketplace/order-record.ts';
import { sellerCopyOf } from '../../src/marketplace/seller-copy.ts';
import { asStored } from '../../src/marketplace/tree.ts';
import { EVER } from '../finance/orders.ts';
import { csvRows, paise } from '../finance/read-files.ts';
import { reportOf } from '../finance/tables.ts';
import { withPointsAsMoney } from '../invoices/support.ts';
import { anyLife, lived } from './lives.ts';

const sum = (rows) => sumOf(rows, ({ amount }: { amount: number }) => amount);
const ofKinds = (rows, ...kinds: string[]) => sum(rows.filter(({ kind }) => kinds.includes(kind)));
const billedIn = (rows) => ofKinds(rows, 'invoice', 'credit', 'debit');
const totalOf = (lines) => sumOf([...lines], ({ total }) => total);

function accountOf(order: Order) {
  const { invoices, advance } = openInvoices(order);
  return {
    rows: ledgerRows(order)
      .map(({ kind, at, invoice, amount }) => [at, kind, invoice, amount].join())
      .sort(),
    invoices: invoices.map(({ key, state, payable, outstanding }) => [
      key,
      state,
      payable,
      outstanding,
    ]),
    advance,
  };
}

function checkOrder(order: Order) {
  const rows = ledgerRows(order);
  const { invoices, advance } = openInvoices(order);
  expect(sumOf(invoices, ({ outstanding }) => outstanding) - advance, 'payables').toBe(sum(rows));

  const copy = readOrder(order.id, asStored(sellerCopyOf('C', order, null), 0))!.order;
  expect(accountOf(copy), 'the seller’s view').toEqual(accountOf(withPointsAsMoney(order)));

  const entries = spendEntries(order);
  const committed = totalOf(entries.filter(({ kind }) => kind === 'committed'));
  expect(totalOf(entries) - committed, 'Spend').toBe(billedIn(rows));

  // What is billed beyond the order's prices is on the ledger, but is not due until it is agreed.
  const unagreed = sumOf(
    invoices,
    ({ total, ordered, adjustment, writtenOff }) =>
      total - totalOf(ordered.values()) - adjustment - writtenOff,
  );
  expect(sum(rows) + committed - unagreed, 'the amount due').toBe(balanceDue(order));
  expect(standingTotals(order).total, 'the order').toBe(order.totals.total - refundedValue(order));

  if (!order.shipments.some(isDelivered)) return;
  if (!isClosed(order.status) && !order.shipments.every(isDelivered)) return;
  const terms = { plan: 'Free', percent: 0, gstPercent: 18 };
  const { postings } = orderPostings(
    order,
    Object.fromEntries(order.shipments.map(({ id }) => [id, terms])),
  );
  const confirmed = order.payments.filter(({ unconfirmed }) => !unconfirmed);
  const elsewhere = sumOf(confirmed, ({ toSeller, amount, tds = 0 }) => (toSeller ? amount : tds));
  expect(sum(postings), 'the statement').toBe(
    billedIn(rows) + ofKinds(rows, 'rounding') - unagreed - elsewhere,
  );
}

const children = (element, pattern: RegExp) =>
  element[1].filter((child) => child && pattern.test(child[0]));
const textOf = (element, name: string) => children(element, new RegExp(`^${name}$`))[0]?.[1];
const amountOf = (element) => paise(textOf(element, 'AMOUNT'));

/** Each ledger's balance once Tally has taken the vouchers. A credit is positive. */
function imported(orders: Order[]): (...ledgers: string[]) => number {
  const vouchers = vouchersOf(orders);
  expect(new Set(vouchers.map(({ id }) => id)).size).toBe(vouchers.length);
  const balances = new Map(mastersOf([], vouchers, names).map(({ name }) => [name, 0]));
  const bills = new Set<string>();
  for (const voucher of vouchers) {
    const entries = children(accountsVoucher(voucher, names), /ENTRIES.LIST$/);
    expect(sumOf(entries, amountOf), `${voucher.id} balances`).toBe(0);
    for (const entry of entries) {
      const ledger = textOf(children(entry, /^ACCOUNTINGALL/)[0] ?? entry, 'LEDGERNAME');
      balances.set(ledger, balances.get(ledger)! + amountOf(entry));
      if (!textOf(entry, 'ISPARTYLEDGER')) continue;
      const references = children(entry, /^BILLALLOCATIONS/);
      expect(sumOf(references, amountOf), 'its references').toBe(amountOf(entry));
      for (const reference of references) {
        const name = textOf(reference, 'NAME');
        if (textOf(reference, 'BILLTYPE') === 'Agst Ref') expect(bills).toContain(name);
        bills.add(name);
      }
    }
  }
  // A ledger that has no master comes to NaN.
  expect(sumOf([...balances.values()], Number)).toBe(0);
  return (...ledgers) => sumOf(ledgers, (ledger) => balances.get(ledger) ?? 0);
}

function checkBooks(orders: Order[]) {
  const rows = orders.flatMap(ledgerRows);
  expect(reportOf(orders).totals.invoiced, 'the Spend page').toBe(billedIn(rows));

  const register = csvRows(registerCsv({ orders, scope: EVER })).filter((row) => row.Document);
  const column = (title: string, of = register) => sumOf(of, (row) => paise(row[title]));
  expect(column('Total'), 'the register').toBe(billedIn(rows));

  const balance = imported(orders);
  expect({
    seller: balance('Sample Traders 27AAACS1234A1Z9'),
    taxes: [names.cgst, names.sgst, names.igst].map((ledger) => 0 - balance(ledger)),
    goods: 0 - balance(names.purchases, names.roundOff),
    tds: balance(names.tds),
    paid: balance(names.bank, names.points),
  }).toEqual({
    seller: sum(rows),
    taxes: ['CGST', 'SGST/UTGST', 'IGST'].map((title) => column(title)),
    goods: column('Taxable') + column('GST not known') + ofKinds(rows, 'rounding'),
    tds: 0 - ofKinds(rows, 'tds'),
    paid: 0 - ofKinds(rows, 'payment', 'refund', 'points'),
  });
}

test('both ledgers, the statement, Spend, the register and Tally agree to the paisa', async () => {
  const seen = new Set<string>();
  const anyLives = fc.array(anyLife, { minLength: 1, maxLength: 2 });
  const property = fc.property(anyLives, fc.constantFrom('27', '29'), (lives, placeOfSupply) => {
    const orders = lives.map((life, at) => lived(life, `A-${at}`, placeOfSupply));
    orders.forEach(checkOrder);
    checkBooks(orders);
    for (const { kind, orders: its } of vouchersOf(orders))
      seen.add(its.length > 1 ? 'shared' : kind);
  });
  await fc.assert(property, { seed: 20261231, numRuns: 200 });
  expect([...seen].sort().join()).toBe(
    'credit,debit,invoice,payment,points,refund,rounding,shared,tds',
  );
});
