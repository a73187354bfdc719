import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { sumTax } from '../../src/domain/gst.ts';
import { spendEntries } from '../../src/domain/spend/entries.ts';
import { financialYear, scopeSchema } from '../../src/domain/spend/period.ts';
import { ordersForBooks } from '../../src/domain/spend/standing.ts';
import { registerCsv, registerXlsx } from '../../src/main/features/documents/books/register.ts';
import { APRIL, EVER, orderOf, refund, shipment } from './orders.ts';
import { childText, csvRows, xlsxRows, xmlElements } from './read-files.ts';
import { reportOf } from './tables.ts';
import { mastersFile, orderVouchers } from './tally.ts';

const tenHelmets = (fields = {}) => orderOf([[{}, 10]], fields);
const outline = (order) =>
  spendEntries(order).map(({ kind, at, total }) => [kind, isoDate(at), total]);

describe('spend', () => {
  it('counts goods on the day of their invoice, of their refund, or else of the order', () => {
    expect(
      outline(tenHelmets({ shipments: [shipment(31, [0, 6])], refunds: [refund(70, [0, 1])] })),
    ).toEqual([
      ['invoiced', '2025-05-02', 600_00],
      ['refunded', '2025-06-10', -100_00],
      ['committed', '2025-04-01', 400_00],
    ]);
  });

  it('charges nothing for a replacement, for points, or for a corrected payment', () => {
    const shipments = [shipment(1, [0, 10]), shipment(9, [0, 2])];
    const order = tenHelmets({
      points: 300,
      shipments,
      refunds: [{ ...refund(5), amount: 700_00 }],
    });
    expect(outline(order)).toEqual([['invoiced', '2025-04-02', 1000_00]]);
  });

  it('leaves nothing of an order that was refunded in full, shipped or not', () => {
    const order = tenHelmets({
      shipments: [shipment(1, [0, 3])],
      refunds: [refund(5, [0, 1]), refund(6, [0, 9])],
    });
    expect(sumTax(spendEntries(order))).toEqual(sumTax([]));
  });

  it.each([{ status: 'Cancelled' }, { legacy: true }, { unsent: { state: 'waiting' } }])(
    'leaves out an order that is %j',
    (fields) => expect(outline(tenHelmets(fields))).toEqual([]),
  );

  it('ends the financial year at midnight in India', () => {
    const orders = [APRIL - 1, APRIL, APRIL + 365 * DAY - 1, APRIL + 365 * DAY].map(
      (placedAt, id) => tenHelmets({ placedAt, id }),
    );
    const { groups } = reportOf(orders, { ...financialYear(2025), gstin: null });
    expect(groups.month).toHaveLength(12);
    expect(
      groups.month.filter(({ total }) => total).map(({ label, total }) => [label, total]),
    ).toEqual([
      ['Apr 2025', 1000_00],
      ['Mar 2026', 1000_00],
    ]);
  });

  it('joins cost centres that differ only in case, and can keep to one GSTIN', () => {
    const orders = ['Plant 2', 'PLANT  2', null].map((costCentre, id) =>
      tenHelmets({ costCentre, id }),
    );
    expect(reportOf(orders).groups.costCentre).toMatchObject([
      { label: 'Plant 2', total: 2000_00, savings: 400_00, gst: 305_08, orders: 2 },
      { label: 'No cost centre', total: 1000_00 },
    ]);
    expect(reportOf(orders, { ...EVER, gstin: '27AAPFU0939F1ZV' }).totals.orders).toBe(3);
    expect(reportOf(orders, { ...EVER, gstin: '29AABCR1718E1ZL' }).totals.orders).toBe(0);
  });

  it.each([
    ['2026-04-02', '2026-04-01', 'The end is before the start.'],
    ['2026-02-30', '2026-04-01', 'Enter a date.'],
    ['0026-04-01', '2026-04-01', 'Enter a date between 2000 and 2099.'],
  ])('refuses the period %s to %s', (from, to, message) => {
    expect(scopeSchema.safeParse({ from, to }).error.issues[0].message).toBe(message);
  });
});

describe('exports', () => {
  const seller = { id: 's', name: 'A&B <Tools> &nbsp; &amp; "Co"', gstin: null, state: '38' };
  const awkward = {
    name: '=HYPERLINK("x")\u0000 हेलमेट',
    productId: '007',
    hsn: '0902',
    unit: 'box of 10',
    seller,
  };
  const orders = [
    orderOf(
      [
        [awkward, 3, 'M'],
        [awkward, 1, 'L'],
      ],
      { placeOfSupply: '38', costCentre: '+91', shipments: [shipment(1, [0, 3])] },
    ),
  ];

  it('keeps text as text in the workbook, and dates as dates', async () => {
    const bytes = await registerXlsx({ orders, scope: EVER });
    expect((await xlsxRows(bytes))[1]).toMatchObject({
      Date: new Date('2025-04-02'),
      'Invoice number': '001',
      Product: '=HYPERLINK("x") हेलमेट',
      Seller: seller.name,
      SKU: '007',
      HSN: '0902',
      Total: 300,
    });
    expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).not.toMatch(/<f[ >]/);
  });

  it('makes no formula in the CSV', () => {
    expect(csvRows(registerCsv({ orders, scope: EVER }))[1]).toMatchObject({
      Date: '02/04/2025',
      Product: `'=HYPERLINK("x") हेलमेट`,
      'Cost centre': "'+91",
    });
  });

  it('writes Purchase Order vouchers that name only what the masters create', () => {
    const [vouchers, masters] = [orderVouchers(orders, 'Books 2025'), mastersFile(orders)];
    expect(vouchers.toString('utf16le')).toMatch(/^\ufeff<\?xml [^>]*"UTF-16".*हेलमेट/s);
    const used = (tag) => new Set(xmlElements(vouchers, tag).map(({ textContent }) => textContent));
    const created = (tag) => xmlElements(masters, tag).map((master) => childText(master, 'NAME'));
    expect(new Set(created('LEDGER'))).toEqual(used('LEDGERNAME'));
    expect(created('LEDGER')).toHaveLength(4);
    expect(created('LEDGER')).toContain('Input UTGST');
    expect(new Set(created('STOCKITEM'))).toEqual(used('STOCKITEMNAME'));
    expect(created('STOCKITEM')).toHaveLength(2);
    expect(used('ACTUALQTY')).toEqual(
      new Set([3, 1].map((count) => `${count} ${created('UNIT')}`)),
    );
    expect(used('SVCURRENTCOMPANY')).toEqual(new Set(['Books 2025']));
    expect(vouchers.toString('utf16le')).toContain(
      '<PARTYLEDGERNAME>A&amp;B &lt;Tools&gt; &amp;nbsp; &amp;amp; "Co"<',
    );
    const [voucher] = xmlElements(vouchers, 'VOUCHER');
    expect(voucher.getAttribute('REMOTEID')).toBe('wholesale-A-1');
    expect(['DATE', 'VOUCHERTYPENAME', 'ISINVOICE'].map((tag) => childText(voucher, tag))).toEqual([
      '20250401',
      'Purchase Order',
      'No',
    ]);
  });
});

describe('Tally', () => {
  const goods = (quantity, fields) => orderOf([[{ price: 1000_00 }, quantity]], fields);
  const cancelled = (day) => ({
    status: 'Cancelled',
    history: [{ status: 'Cancelled', at: APRIL + day * DAY }],
  });
  const sent = (orders, scope) =>
    xmlElements(orderVouchers(ordersForBooks(orders, scope)), 'VOUCHER').map((voucher) => {
      const party = [...voucher.children].find((child) => childText(child, 'ISPARTYLEDGER'));
      return [
        voucher.getAttribute('REMOTEID'),
        party ? childText(party, 'AMOUNT') : voucher.getAttribute('ACTION'),
      ];
    });

  it('gets refunds and cancellations, also those of an earlier month', () => {
    const shipments = [shipment(1, [0, 5])];
    const orders = [
      goods(5, { id: 'part', shipments, refunds: [refund(35, [0, 2])] }),
      goods(1, { id: 'whole' }),
      goods(5, { id: 'returned', shipments, refunds: [refund(9, [0, 5])] }),
      goods(1, { id: 'cancelled', ...cancelled(40) }),
    ];
    expect(reportOf(orders).totals.total).toBe(4000_00);
    expect(sent(orders, EVER)).toEqual([
      ['wholesale-part', '3000.00'],
      ['wholesale-whole', '1000.00'],
      ['wholesale-returned', 'Delete'],
      ['wholesale-cancelled', 'Delete'],
    ]);
    expect(sent(orders, { from: '2025-05-01', to: '2025-05-31', gstin: null })).toEqual([
      ['wholesale-part', '3000.00'],
      ['wholesale-cancelled', 'Delete'],
    ]);
  });

  it('gets tax ledgers under the duty heads that it keeps', () => {
    const seller = { id: 'l', name: 'Sample', gstin: null, state: '38' };
    const orders = [
      goods(1, {}),
      goods(1, { placeOfSupply: '29' }),
      orderOf([[{ seller }, 1]], { placeOfSupply: '38' }),
    ];
    const file = mastersFile(orders, 'Input');
    expect(xmlElements(file, 'TALLYMESSAGE')).toHaveLength(4);
    expect(
      xmlElements(file, 'LEDGER').map((each) => [
        childText(each, 'NAME'),
        childText(each, 'GSTDUTYHEAD'),
      ]),
    ).toEqual([
      ['Input CGST', 'CGST'],
      ['Input SGST', 'State Tax'],
      ['Input IGST', 'IGST'],
      ['Input UTGST', 'UT Tax'],
    ]);
  });
});
