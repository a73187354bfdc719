import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { amountInWords } from '../../src/domain/amount-in-words.ts';
import { gstOf, sumTax } from '../../src/domain/gst.ts';
import { sumOf } from '../../src/domain/money.ts';
import { spendEntries } from '../../src/domain/spend/entries.ts';
import { financialYear } from '../../src/domain/spend/period.ts';
import { DIMENSIONS, entriesIn, MEASURES } from '../../src/domain/spend/report.ts';
import { purchaseOrderPdf } from '../../src/main/features/documents/purchase-order.ts';
import { registerCsv, registerXlsx } from '../../src/main/features/documents/books/register.ts';
import { holds } from '../domain/support.ts';
import { anyOrders, EVER } from './orders.ts';
import { childText, csvRows, paise, pdfPages, xlsxRows, xmlElements } from './read-files.ts';
import { reportOf, tablesOf } from './tables.ts';
import { orderVouchers } from './tally.ts';
import { ordersBehind, reportOf as reportIn } from '../../src/main/features/spend/spend-queries.ts';

const year = (start) => ({ ...financialYear(start), gstin: null });

it('divides an order among invoices without gaining or losing a paisa of any tax', () =>
  holds(
    fc.property(anyOrders, (cases) => {
      for (const { order, refunded } of cases.filter(({ order }) => order.status !== 'Cancelled')) {
        const entries = spendEntries(order);
        expect(sumTax(entries.filter(({ kind }) => kind !== 'refunded'))).toEqual(order.totals);
        expect(sumTax(entries).total).toBe(order.totals.total - refunded);
        expect(entries.map(({ total }) => total)).toEqual(
          entries.map(({ quantity, line }) => quantity * line.unitPrice),
        );
      }
    }),
  ));

it('shows the same totals by any breakdown, by years, and as the orders behind each figure', () =>
  holds(
    fc.property(anyOrders, fc.constantFrom(...MEASURES), (cases, measure) => {
      const orders = cases.map(({ order }) => order);
      const tables = tablesOf(orders);
      const { totals, groups } = reportIn(tables, EVER);
      const behind = (group) => ordersBehind(tables, EVER, { measure, group }, 1).amount;
      function totalsIn(scope) {
        const found = scope === EVER ? totals : reportIn(tables, scope).totals;
        const counted = new Set(entriesIn(orders, scope).map(({ order }) => order));
        expect(found.orders).toBe(counted.size);
        return found;
      }
      [EVER, { ...EVER, from: '2025-06-15', to: '2025-11-03' }].forEach(totalsIn);
      expect(totals.invoiced + totals.committed).toBe(totals.total);
      expect(behind(null)).toBe(totals[measure]);
      expect(sumOf([2025, 2026], (start) => totalsIn(year(start))[measure])).toBe(totals[measure]);
      for (const dimension of DIMENSIONS) {
        const figures = groups[dimension].map((group) => group[measure]);
        expect(sumOf(figures, Number)).toBe(totals[measure]);
        expect(groups[dimension].map(({ key }) => behind({ dimension, key }))).toEqual(figures);
      }
    }),
  ));

function registerTotals(rows) {
  const sum = (column, kinds = ['Invoiced', 'Refunded', 'Committed']) =>
    sumOf(
      rows.filter((row) => kinds.includes(row.Entry)),
      (row) => paise(row[column]),
    );
  const gst = sum('CGST') + sum('SGST/UTGST') + sum('IGST');
  expect(sum('Taxable') + gst + sum('GST not known')).toBe(sum('Total'));
  return {
    total: sum('Total'),
    invoiced: sum('Total', ['Invoiced', 'Refunded']),
    committed: sum('Total', ['Committed']),
    refunded: 0 - sum('Total', ['Refunded']),
    gst,
    savings: sum('Savings on MRP'),
    unsplit: sum('GST not known'),
    orders: new Set(rows.filter((row) => row.Entry).map((row) => row['PO number'])).size,
  };
}

async function printedAmounts(order) {
  const text = (
    await pdfPages(await purchaseOrderPdf({ order, marketplace: 'W', sandbox: false }))
  ).join(' ');
  const [, headings, amounts] = /GST rate (.*?)Amount .*All rates ((?:₹\S+ )+)/.exec(text);
  const columns = headings.match(/Taxable|[A-Z]+GST|GST not known/g);
  const figures = amounts.trim().split(' ').map(paise);
  const total = paise(/Total, with GST ?(₹[\d,.]+)/.exec(text)[1]);
  expect(text).toContain(amountInWords(total));
  expect(figures.at(-1)).toBe(total);
  return {
    total,
    gst: sumOf(
      columns.map((name, at) => (name.endsWith('GST') ? figures[at] : 0)),
      Number,
    ),
  };
}

function voucherAmounts(voucher) {
  const postings = [...voucher.children].filter(({ tagName }) => tagName.endsWith('ENTRIES.LIST'));
  const amount = (posting) => paise(childText(posting, 'AMOUNT'));
  expect(sumOf(postings, amount)).toBe(0);
  return {
    total: amount(postings.find((posting) => childText(posting, 'ISPARTYLEDGER'))),
    gst:
      0 -
      sumOf(
        postings.filter((posting) => childText(posting, 'LEDGERNAME')?.startsWith('Input')),
        amount,
      ),
  };
}

it('agrees to the paisa on screen, in the PDFs, in both registers and in Tally', () =>
  fc.assert(
    fc.asyncProperty(
      anyOrders,
      fc.constantFrom(EVER, year(2025), year(2026)),
      async (cases, scope) => {
        const orders = cases.map(({ order }) => order);
        const { totals } = reportOf(orders, scope);
        expect(totals).toMatchObject(registerTotals(csvRows(registerCsv({ orders, scope }))));
        const workbook = await xlsxRows(await registerXlsx({ orders, scope }));
        expect(totals).toMatchObject(registerTotals(workbook));
        expect(paise(workbook.at(-1).Total)).toBe(totals.total);

        const standing = orders.filter(({ status }) => status !== 'Cancelled');
        const vouchers = xmlElements(orderVouchers(orders), 'VOUCHER');
        const printed = await Promise.all(standing.map(printedAmounts));
        expect(printed).toEqual(
          standing.map(({ totals }) => ({ total: totals.total, gst: gstOf(totals) })),
        );
        const inTally = (voucher) =>
          voucher.getAttribute('ACTION') === 'Delete'
            ? { total: 0, gst: 0 }
            : voucherAmounts(voucher);
        expect(orders.map((order) => reportOf([order], EVER).totals)).toMatchObject(
          vouchers.map(inTally),
        );
        const ever = reportOf(orders, EVER).totals;
        expect(ever.total + ever.refunded).toBe(sumOf(printed, ({ total }) => total));
      },
    ),
    { seed: 20250922, numRuns: 15 },
  ));
