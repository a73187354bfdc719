import { DOCUMENT_KINDS } from '../../../../domain/invoices/document.ts';
import { sumOf } from '../../../../domain/money.ts';
import type { Order } from '../../../../domain/order.ts';
import { sellerName } from '../../../../domain/product.ts';
import type { SpendEntry } from '../../../../domain/spend/entries.ts';
import type { SpendScope } from '../../../../domain/spend/period.ts';
import { entriesIn, spendCategory } from '../../../../domain/spend/report.ts';
import { stateName } from '../../../../domain/states.ts';
import { tableCsv, tableXlsx, type TableJob } from './table-file.ts';

export interface RegisterJob {
  orders: Order[];
  scope: SpendScope;
}

type Column = { title: string; width: number } & (
  | { type: 'text'; of(entry: SpendEntry): string | null }
  | { type: 'number'; of(entry: SpendEntry): number | null }
  | { type: 'date' | 'price' | 'amount'; of(entry: SpendEntry): number }
);

const KINDS = { invoiced: 'Invoiced', refunded: 'Refunded', committed: 'Committed' };

const text = (title: string, width: number, of: (entry: SpendEntry) => string | null): Column => ({
  title,
  width,
  type: 'text',
  of,
});
const amount = (title: string, of: (entry: SpendEntry) => number): Column => ({
  title,
  width: 16,
  type: 'amount',
  of,
});

const COLUMNS: readonly Column[] = [
  { title: 'Date', width: 12, type: 'date', of: ({ at }) => at },
  text('Entry', 11, ({ kind }) => KINDS[kind]),
  text('Invoice number', 18, ({ invoiceNumber }) => invoiceNumber),
  text('PO number', 22, ({ order }) => order.poNumber),
  { title: 'PO date', width: 12, type: 'date', of: ({ order }) => order.placedAt },
  text('Seller', 32, ({ order }) => sellerName(order.seller)),
  text('Seller GSTIN', 19, ({ order }) => order.seller.gstin),
  text('Bill-to GSTIN', 19, ({ order }) => order.billTo.gstin),
  text('Place of supply', 16, ({ order }) => stateName(order.placeOfSupply)),
  text('Cost centre', 16, ({ order }) => order.costCentre),
  text('Reference', 16, ({ order }) => order.reference),
  text('Ordered by', 20, ({ order }) => order.placedBy.name),
  text('Category', 24, spendCategory),
  text('SKU', 18, ({ line }) => line.productId),
  text('Product', 50, ({ line }) => line.name),
  text('Size', 6, ({ line }) => line.size),
  text('HSN', 11, ({ line }) => line.hsn),
  { title: 'Quantity', width: 10, type: 'number', of: ({ quantity }) => quantity },
  text('Unit', 8, ({ line }) => line.unit),
  { title: 'Price', width: 14, type: 'price', of: ({ line }) => line.unitPrice },
  { title: 'GST rate', width: 9, type: 'number', of: ({ line }) => line.gstRate },
  amount('Taxable', ({ taxable }) => taxable),
  amount('CGST', ({ cgst }) => cgst),
  amount('SGST/UTGST', ({ sgst }) => sgst),
  amount('IGST', ({ igst }) => igst),
  amount('GST not known', ({ unsplit }) => unsplit),
  amount('Total', ({ total }) => total),
  amount('Savings on MRP', ({ savings }) => savings),
  text('Item code', 18, ({ line }) => line.itemCode ?? null),
  text('Document', 12, ({ documentKind }) => documentKind && DOCUMENT_KINDS[documentKind]),
];

function registerOf({ orders, scope }: RegisterJob): TableJob {
  const entries = entriesIn(orders, scope);
  return {
    title: 'Purchase register',
    columns: COLUMNS.map(({ title, width, type }) => ({
      title,
      width,
      type: type === 'price' ? 'amount' : type,
    })),
    rows: entries.map((entry) => COLUMNS.map((column) => column.of(entry))),
    totals: COLUMNS.map((column, index) => {
      if (index === 0) return 'Total';
      return column.type === 'amount' ? sumOf(entries, column.of) : null;
    }),
  };
}

export const registerCsv = (job: RegisterJob): Buffer => tableCsv(registerOf(job));
export const registerXlsx = (job: RegisterJob): Promise<Buffer> => tableXlsx(registerOf(job));
