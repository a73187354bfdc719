// The item list as a file: what is exported can be imported again.
import { setImmediate } from 'node:timers/promises';
import type { ItemImport, ListedItem } from '../../../domain/api/items.ts';
import { formatDate } from '../../../domain/dates.ts';
import {
  ITEM_LIMITS,
  itemSchema,
  meansTheSame,
  ROUNDINGS,
  wordingKey,
  type ItemMeaning,
} from '../../../domain/items.ts';
import { sellerName, type ProductSummary } from '../../../domain/product.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { itemId } from '../../../marketplace/item-record.ts';
import type { Catalogue } from '../../platform/catalogue/catalogue.ts';
import { columnName } from '../../platform/sheets/column-map.ts';
import { Headings } from '../../platform/sheets/headings.ts';
import { hasLostDigits, isNothing, quoted, unreadable } from '../../platform/sheets/sheet.ts';
import {
  isChoice,
  readTables,
  type SheetChoice,
  type Table,
  type TableRow,
  type TableShape,
} from '../../platform/sheets/table.ts';
import { DESCRIPTION_NAMES, PRODUCT_NAMES } from '../../platform/sheets/usual-names.ts';
import { writeCsv } from '../../platform/sheets/write-csv.ts';
import type { ItemList } from './item-list.ts';

const COLUMN_NAMES = {
  code: `our code, our item code, own code, company code, internal code, buyer code, item code,
    material code, ERP code, stock code, item no, item number, material no, material number, code`,
  sku: `SKU, seller SKU, supplier SKU, vendor SKU, marketplace SKU, productId, SKU code, SKU no,
    product code, supplier part no, supplier part number, vendor part no, part no, part number`,
  key: 'product key',
  product: 'listed as',
  wording: `wording, ${DESCRIPTION_NAMES}, ${PRODUCT_NAMES}`,
  seller: 'seller, seller name, seller GSTIN, supplier, vendor',
  size: 'size',
  rounding: 'rounding, round',
};
type Field = keyof typeof COLUMN_NAMES;
type Products = Pick<Catalogue, 'find' | 'findByCode'>;

const SHAPE: TableShape<Field> = {
  headings: new Headings(COLUMN_NAMES),
  limits: ITEM_LIMITS.file,
  isEnough: ({ code, wording, sku, key }) =>
    (code ?? wording) !== undefined && (sku ?? key) !== undefined,
};
const ROWS_AT_ONCE = 500;

export function writeItemFile(items: readonly ListedItem[]): Buffer {
  const headings =
    'Item code,Wording,SKU,Listed as,Seller,Size,Rounding,Product key,Saved by,Saved on';
  const rows = items.map(({ kind, text, product, ...item }) => [
    ...(kind === 'code' ? [text, item.description] : ['', text]),
    product?.productId ?? item.productId,
    product?.name ?? item.name,
    product ? sellerName(product.seller) : '',
    item.size ?? '',
    item.rounding ?? '',
    item.productKey,
    item.by,
    formatDate(item.at),
  ]);
  return writeCsv([headings.split(','), ...rows]);
}

function productOf(catalogue: Products, cell: (field: Field) => string): ProductSummary {
  const [sku, key, seller] = [cell('sku'), cell('key'), cell('seller')];
  const keyed = key ? catalogue.find([key]).get(key) : undefined;
  // An SKU that was written over in an exported file counts, and not the key beside it.
  if (keyed && (sku === '' || wordingKey(sku) === wordingKey(keyed.productId))) return keyed;
  if (sku === '') throw unreadable(key ? 'Its product is no longer listed.' : 'It has no SKU.');
  if (hasLostDigits(sku))
    throw unreadable(`The SKU ${quoted(sku)} has lost digits in a spreadsheet.`);

  const found = catalogue
    .findByCode(sku)
    .filter(({ productId }) => wordingKey(productId) === wordingKey(sku));
  if (found.length === 0) throw unreadable(`No product has the SKU ${quoted(sku)}.`);
  // Here the key is of a product that has gone, and another seller's equal SKU may be other goods.
  const mustName = found.length > 1 || (key !== '' && !keyed);
  const isNamed = ({ seller: { name, gstin } }: ProductSummary): boolean =>
    [name, gstin].some((each) => each && wordingKey(each) === wordingKey(seller));
  const [product, twin] = mustName ? found.filter(isNamed) : found;
  if (product && !twin) return product;
  throw unreadable(
    found.length > 1
      ? `${found.length} products have the SKU ${quoted(sku)}. Name its seller in a Seller column.`
      : 'Its product is no longer listed. Empty its Product key to go by the SKU.',
  );
}

function readRow(catalogue: Products, table: Table<Field>, row: TableRow): ItemMeaning {
  if (row.fault) throw unreadable(row.fault);
  if (row.hidden || row.struck)
    throw unreadable(`It is ${row.hidden ? 'hidden' : 'struck through'} in the workbook.`);
  const cell = (field: Field): string => {
    const text = (row.cells[table.columns[field] ?? -1] ?? '').replaceAll('\n', ' ');
    // Some programs write every number with a fraction.
    return isNothing(text) ? '' : text.replace(/^(\d+)\.0$/, '$1');
  };
  const [code, wording, written] = [cell('code'), cell('wording'), cell('size')];
  if (!code && !wording) throw unreadable('It has neither an item code nor a wording.');
  if (hasLostDigits(code))
    throw unreadable(`The code ${quoted(code)} has lost digits in a spreadsheet.`);
  const { key: productKey, productId, name, sizes } = productOf(catalogue, cell);
  const size = sizes.find((each) => wordingKey(each) === wordingKey(written)) ?? null;
  if (written && sizes.length > 0 && size === null)
    throw unreadable(`${quoted(name)} has no size ${quoted(written)}. It has ${sizes.join(', ')}.`);
  const rounding = ROUNDINGS.find((each) => each === cell('rounding').toLowerCase()) ?? null;
  if (cell('rounding') && rounding === null)
    throw unreadable(`The rounding ${quoted(cell('rounding'))} is neither up nor down.`);

  // A size that the product does not come in is part of what the goods are called.
  const words = size === null ? `${wording} ${written}`.trim() : wording;
  const { data, error } = itemSchema.safeParse({
    ...(code
      ? { kind: 'code', text: code, description: words }
      : { kind: 'wording', text: words, description: '' }),
    productKey,
    productId,
    name,
    size,
    rounding,
  });
  if (error) throw unreadable(error.issues[0]!.message);
  return data;
}

/** Returns which column is taken for what. */
function checkColumns({ header, columns, rivals }: Table<Field>): string {
  if (!SHAPE.isEnough!(columns))
    throw unreadable('The file needs a header with “Item code” or “Wording”, and with “SKU”.');
  for (const field of Object.keys(rivals) as Field[]) {
    const [one, other] = [columns[field]!, rivals[field]![0]!].map((at) => columnName(header, at));
    throw unreadable(`Columns ${one} and ${other} mean the same but differ. Remove one.`);
  }
  const roles = { code: 'your code', wording: 'your wording', sku: 'the seller’s SKU' };
  const uses = (['code', 'wording', 'sku'] as const).flatMap((field) =>
    columns[field] === undefined ? [] : `${columnName(header, columns[field])} as ${roles[field]}`,
  );
  return `Read ${uses.join(', ')}.`;
}

export async function readItemFile(
  bytes: Buffer,
  sheet: string | undefined,
  catalogue: Products,
  list: ItemList,
): Promise<{ report: ItemImport; items: ItemMeaning[] } | SheetChoice> {
  const read = await readTables(bytes, SHAPE, { sheet });
  if (isChoice(read)) return read;
  const notes = [
    ...new Set(read.tables.map(checkColumns)),
    ...read.otherSheets.map((name) => `The sheet ${quoted(name)} was not read.`),
  ];
  const report: ItemImport = { added: 0, changed: 0, unchanged: 0, problems: [], notes };
  const byId = new Map<string, { row: number; item: ItemMeaning }[]>();
  for (const table of read.tables) {
    for (const { number, cells } of table.above)
      if (cells.filter(Boolean).length > 1)
        report.problems.push({ row: number, reason: 'It is above the header.' });
    for (const [at, row] of table.rows.entries()) {
      if (at % ROWS_AT_ONCE === 0) await setImmediate();
      try {
        const item = readRow(catalogue, table, row);
        const id = itemId(item);
        if (!byId.has(id)) byId.set(id, []);
        byId.get(id)!.push({ row: row.number, item });
      } catch (error) {
        if (!isRefusal(error, 'invalid')) throw error;
        report.problems.push({ row: row.number, reason: error.message });
      }
    }
  }

  const items: ItemMeaning[] = [];
  for (const [id, rows] of byId) {
    const first = rows[0]!;
    const rival = rows.find(({ item }) => !meansTheSame(item, first.item));
    if (rival) {
      const reason = `Rows ${first.row} and ${rival.row} give ${quoted(first.item.text)} different meanings.`;
      for (const { row } of rows) report.problems.push({ row, reason });
      continue;
    }
    const known = list.get(id);
    const isKnown = meansTheSame(first.item, known);
    report[isKnown ? 'unchanged' : known ? 'changed' : 'added']++;
    report.unchanged += rows.length - 1;
    if (!isKnown) items.push(first.item);
  }
  report.problems.sort((a, b) => a.row - b.row);
  return { report, items };
}
