// Zoho Books' sheet of bills: a row for each line, under the headings of its own export.
import { itemName, sellerLedger, unitName, type BookNames } from '../../../domain/books/names.ts';
import type { Voucher, VoucherLine } from '../../../domain/books/vouchers.ts';
import { DAY, isoDate } from '../../../domain/dates.ts';
import { gstOf } from '../../../domain/gst.ts';
import { sumOf } from '../../../domain/money.ts';
import type { CellType, CellValue } from '../../../domain/tables.ts';
import { isStock, ledgerOfLine } from './tally-accounts.ts';
import { goodsValue } from './tally-parts.ts';

// prettier-ignore
const STATES: Readonly<Record<string, string>> = {
  '01': 'JK', '02': 'HP', '03': 'PB', '04': 'CH', '05': 'UK', '06': 'HR', '07': 'DL', '08': 'RJ',
  '09': 'UP', 10: 'BR', 11: 'SK', 12: 'AR', 13: 'NL', 14: 'MN', 15: 'MZ', 16: 'TR', 17: 'ML',
  18: 'AS', 19: 'WB', 20: 'JH', 21: 'OD', 22: 'CG', 23: 'MP', 24: 'GJ', 26: 'DN', 27: 'MH',
  29: 'KA', 30: 'GA', 31: 'LD', 32: 'KL', 33: 'TN', 34: 'PY', 35: 'AN', 36: 'TS', 37: 'AD',
  38: 'LA', 97: 'OT',
};

export const ZOHO_COLUMNS = {
  'Bill Date': 'text',
  'Bill Number': 'text',
  PurchaseOrder: 'text',
  'Bill Status': 'text',
  'Vendor Name': 'text',
  'Due Date': 'text',
  'GST Treatment': 'text',
  'GST Identification Number (GSTIN)': 'text',
  'Source of Supply': 'text',
  'Destination of Supply': 'text',
  'Currency Code': 'text',
  'Is Inclusive Tax': 'text',
  Account: 'text',
  'Item Name': 'text',
  Description: 'text',
  'Item Type': 'text',
  'HSN/SAC': 'text',
  Quantity: 'number',
  'Usage unit': 'text',
  Rate: 'number',
  'Item Total': 'amount',
  'Tax Name': 'text',
  'Tax Type': 'text',
  'Tax Percentage': 'number',
  'Tax Amount': 'amount',
  Adjustment: 'amount',
  'Adjustment Description': 'text',
  Total: 'amount',
} as const satisfies Record<string, CellType>;

type Row = Record<keyof typeof ZOHO_COLUMNS, CellValue>;

export const isBill = ({ kind }: Voucher): boolean => kind === 'invoice' || kind === 'debit';

function taxOf(line: VoucherLine): Pick<Row, 'Tax Name' | 'Tax Type' | 'Tax Percentage'> {
  const { gstRate, unsplit, igst, order } = line;
  if (gstRate === null || unsplit > 0)
    return { 'Tax Name': null, 'Tax Type': null, 'Tax Percentage': null };
  const crossesStates = order.billTo.sez || order.seller.state !== order.placeOfSupply;
  const isIgst = gstOf(line) === 0 ? crossesStates : igst > 0;
  return {
    'Tax Name': `${isIgst ? 'IGST' : 'GST'}${gstRate}`,
    'Tax Type': isIgst ? 'Item Amount' : 'Tax Group',
    'Tax Percentage': gstRate,
  };
}

export function zohoRows(voucher: Voucher, names: BookNames): CellValue[][] {
  const { at, reference, orders, document, amount, others } = voucher;
  const [{ seller, placeOfSupply, credit }] = orders;
  const gstin = document?.sellerGstin ?? seller.gstin;
  const roundOff = sumOf(others, (each) => each.amount);
  return voucher.lines.map((line) => {
    const item = isStock(line, names) ? line.ordered : undefined;
    const quantity = line.quantity || 1;
    const row: Row = {
      'Bill Date': isoDate(at),
      'Bill Number': reference,
      PurchaseOrder: orders.map(({ poNumber }) => poNumber).join(', '),
      'Bill Status': 'Open',
      'Vendor Name': sellerLedger(seller, names),
      'Due Date': isoDate(at + (credit?.days ?? 0) * DAY),
      'GST Treatment': gstin ? 'business_registered_regular' : 'business_unregistered',
      'GST Identification Number (GSTIN)': gstin,
      'Source of Supply': STATES[seller.state ?? ''] ?? null,
      'Destination of Supply': STATES[placeOfSupply ?? ''] ?? null,
      'Currency Code': 'INR',
      'Is Inclusive Tax': 'false',
      Account: ledgerOfLine(line, names),
      'Item Name': item ? itemName(item, names) : null,
      Description: line.name,
      'Item Type': line.hsn?.startsWith('99') ? 'service' : 'goods',
      'HSN/SAC': line.hsn,
      Quantity: quantity,
      'Usage unit': item ? unitName(item, names) : null,
      // Zoho multiplies it out again, which two decimals would not survive.
      Rate: Number((goodsValue(line) / quantity / 100).toFixed(6)),
      'Item Total': goodsValue(line),
      ...taxOf(line),
      'Tax Amount': gstOf(line),
      Adjustment: roundOff,
      'Adjustment Description': roundOff === 0 ? null : 'Round off',
      Total: amount,
    };
    return (Object.keys(ZOHO_COLUMNS) as (keyof Row)[]).map((title) => row[title]);
  });
}
