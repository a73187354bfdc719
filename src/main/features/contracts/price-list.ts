// Reads what a seller types or loads as a contract's lines.
import {
  PRICE_LIST_BYTES,
  type PriceList,
  type PriceListInput,
} from '../../../domain/api/contracts.ts';
import { TOO_MANY_LINES } from '../../../domain/commands/contracts.ts';
import { CONTRACT_LIMITS } from '../../../domain/contracts.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { formatRupees, parseRupees, proportion } from '../../../domain/money.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import type { OwnGoods } from '../../platform/catalogue/seller-goods.ts';
import { columnName } from '../../platform/sheets/column-map.ts';
import { Headings } from '../../platform/sheets/headings.ts';
import {
  CellFault,
  decimalMarkOf,
  readCount,
  readRupees,
  type DecimalMark,
} from '../../platform/sheets/numbers.ts';
import { isNothing, quoted, unreadable } from '../../platform/sheets/sheet.ts';
import {
  isChoice,
  readTables,
  type SheetChoice,
  type Table,
  type TableShape,
} from '../../platform/sheets/table.ts';

const COLUMN_NAMES = {
  sku: 'SKU, productId, product id, SKU code, product code, item code, part no, part number, code',
  price: 'price, contract price, your price, unit price, rate, unit rate, net price, offer price',
  quantity: 'quantity, qty, contract quantity, max quantity, maximum quantity, max qty',
};
type Field = keyof typeof COLUMN_NAMES;
type ListRow = Record<Field, string> & { row: number; mark: DecimalMark; fault?: string | null };

const SHAPE: TableShape<Field> = {
  headings: new Headings(COLUMN_NAMES),
  limits: {
    bytes: PRICE_LIST_BYTES,
    unpackedBytes: 10 * PRICE_LIST_BYTES,
    rows: CONTRACT_LIMITS.lines + 1_000,
  },
  isEnough: ({ sku, price }) => sku !== undefined && price !== undefined,
};
const SAYS_WITHOUT =
  /\b(?:ex|excl\w*|before|without|plus)\b\W*(?:of )?(?:gst|tax)|\+ ?gst|gst extra/i;
const SAYS_WITH = /\b(?:inc|incl\w*|after|with)\b\W*(?:of )?(?:gst|tax)/i;

/** Gives which column is taken for what. */
function checkColumns({ header, columns, rivals }: Table<Field>, withGst: boolean): string {
  if (!SHAPE.isEnough!(columns))
    throw unreadable('The file needs a header with “SKU” and “Price”, and may have “Quantity”.');
  for (const field of Object.keys(rivals) as Field[]) {
    const [one, other] = [columns[field]!, rivals[field]![0]!].map((at) => columnName(header, at));
    throw unreadable(`Columns ${one} and ${other} mean the same but differ. Remove one.`);
  }
  const price = columnName(header, columns.price!);
  if ((withGst ? SAYS_WITHOUT : SAYS_WITH).test(price))
    throw unreadable(
      `You chose prices ${withGst ? 'with' : 'before'} GST, but the column is ${price}.`,
    );
  const quantity =
    columns.quantity === undefined
      ? 'no column as a quantity'
      : `${columnName(header, columns.quantity)} as the most that can be ordered at that price`;
  return `Read ${columnName(header, columns.sku!)} as the SKU, ${price} as the price, and ${quantity}.`;
}

function rowsOf({ rows, above, columns, separator }: Table<Field>): ListRow[] {
  const cell = (cells: string[], field: Field): string => cells[columns[field] ?? -1] ?? '';
  const mark = decimalMarkOf(
    rows.map(({ cells }) => cell(cells, 'price')),
    separator,
  );
  const misplaced = above
    .filter(({ cells }) => cells.filter(Boolean).length > 1)
    .map((row) => ({ ...row, fault: 'It is above the header.' }));
  return [...misplaced, ...rows].map(({ number, cells, fault, hidden, struck }) => ({
    row: number,
    mark,
    sku: cell(cells, 'sku'),
    price: cell(cells, 'price'),
    quantity: cell(cells, 'quantity'),
    fault:
      hidden || struck ? `It is ${hidden ? 'hidden' : 'struck through'} in the workbook.` : fault,
  }));
}

function lineOf(row: ListRow, found: OwnGoods[], withGst: boolean): PriceList['lines'][number] {
  if (row.fault) throw unreadable(row.fault);
  if (!row.sku) throw unreadable('It has no SKU.');
  const [product, twin] = found;
  if (!product || twin)
    throw unreadable(
      `You have ${twin ? 'several products' : 'no product'} on sale with the SKU ${quoted(row.sku)}.`,
    );
  if (isNothing(row.price)) throw unreadable(`${quoted(row.sku)} has no price.`);
  const rupees = readRupees('The price', row.price, row.mark);
  // Six places, as a workbook's formula leaves noise beyond them.
  if (!rupees.toFixed(6).endsWith('0000'))
    throw unreadable(
      `The price ${quoted(row.price)} has more than two decimals. Round it to the paisa.`,
    );
  const written = parseRupees(rupees);
  if (!written) throw unreadable(`The price ${quoted(row.price)} is not an amount above zero.`);
  const { key, categories, productId, name, gstRate, mrp } = product;
  if (!withGst && gstRate === null)
    throw unreadable(`${quoted(row.sku)} has no GST rate to add. Give it one in Listings.`);
  const price = withGst
    ? written
    : proportion(written, 10_000 + Math.round(gstRate! * 100), 10_000);
  if (price > mrp)
    throw unreadable(`${formatRupees(price)} with GST is above the MRP of ${formatRupees(mrp)}.`);

  const counted = isNothing(row.quantity)
    ? null
    : readCount('The quantity', row.quantity, row.mark);
  if (counted && (counted.count < 1 || counted.unit !== null))
    throw unreadable(
      `The quantity ${quoted(row.quantity)} is not a plain number from 1. Leave it empty for no limit.`,
    );
  const agreed = { price, quantity: counted?.count ?? null, cataloguePrice: product.price };
  return { productKey: key, levels: categories, sku: productId, name, ...agreed };
}

function listOf(
  rows: ListRow[],
  goods: Iterable<OwnGoods>,
  withGst: boolean,
  notes: string[],
): PriceList {
  if (rows.length > CONTRACT_LIMITS.lines) throw unreadable(TOO_MANY_LINES);
  const bySku = groupBy([...goods], ({ productId }) => productId.toLowerCase());
  const rowsBySku = groupBy(
    rows.filter(({ fault }) => !fault),
    ({ sku }) => sku.toLowerCase(),
  );
  const list: PriceList = { lines: [], problems: [], notes };
  for (const row of rows) {
    const sku = row.sku.toLowerCase();
    try {
      const line = lineOf(row, bySku.get(sku) ?? [], withGst);
      const twin = rowsBySku.get(sku)!.find((other) => other !== row);
      if (twin) throw unreadable(`${quoted(row.sku)} is in row ${twin.row} too. Keep one.`);
      list.lines.push(line);
    } catch (error) {
      if (!(error instanceof CellFault) && !isRefusal(error, 'invalid')) throw error;
      list.problems.push({ row: row.row, reason: error.message });
    }
  }
  return list;
}

export async function readPriceList(
  { source, withGst }: PriceListInput,
  goods: ReadonlyMap<string, OwnGoods>,
): Promise<PriceList | SheetChoice> {
  if ('typed' in source) {
    const rows = source.typed
      .map(({ sku, price, quantity }, at): ListRow => ({
        row: at + 1,
        mark: '.',
        sku: sku.trim(),
        price: price.trim(),
        quantity: quantity.trim(),
      }))
      .filter(({ sku, price, quantity }) => sku || price || quantity);
    return listOf(rows, goods.values(), withGst, []);
  }
  const bytes = Buffer.from(source.file.base64, 'base64');
  const read = await readTables(bytes, SHAPE, { sheet: source.sheet });
  if (isChoice(read)) return read;
  const notes = [
    ...new Set(read.tables.map((table) => checkColumns(table, withGst))),
    ...read.otherSheets.map((name) => `The sheet ${quoted(name)} was not read.`),
    ...read.skipped
      .filter(({ reason }) => reason !== 'Header')
      .map(({ row, reason }) => `Row ${row} was passed over (${reason}).`),
  ];
  return listOf(read.tables.flatMap(rowsOf), goods.values(), withGst, notes);
}
