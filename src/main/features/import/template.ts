import writeXlsxFile from 'write-excel-file/node';
import { writeCsv } from '../../platform/sheets/write-csv.ts';
import type { CatalogueField } from './columns.ts';

/** Each column with two sample values. Text keeps a code's leading zeros. */
const COLUMNS: [CatalogueField, string | number, string | number][] = [
  ['productId', 'SAMPLE-001', 'SAMPLE-002'],
  ['productName', 'Sample safety helmet, ratchet fit', 'Sample polo T-shirt'],
  ['L1', 'Industrial', 'Uniform'],
  ['L2', 'Safety', 'T-Shirt'],
  ['L3', 'Safety Helmets', 'Polo'],
  ['L4', '', ''],
  ['kPrice', 249, 399.5],
  ['mrp', 320, 599],
  ['priceBreaks', '10: 239; 100: 225', ''],
  ['inStock', 500, 1200],
  ['minOrderQty', 1, 10],
  ['unit', 'piece', 'pack'],
  ['packSize', '', 5],
  ['packUnit', '', 'piece'],
  ['leadDays', 2, 7],
  ['size', '', 'S,M,L,XL'],
  ['brand', 'Sample', 'Sample'],
  ['color', 'Yellow', 'Navy'],
  ['hsnCode', '65061090', '6105'],
  ['gstRate', 18, 5],
  ['gstNo', '', ''],
  ['sellerName', '', ''],
  ['description', 'Replace these two rows with your products.', ''],
  ['specifications', 'Shell: HDPE; Harness: 6 point', 'Fabric: cotton'],
  ['images', '', ''],
];

const ROWS = [0, 1, 2].map((row) => COLUMNS.map((column) => column[row]!));

/** A catalogue file for a seller to fill in. */
export async function catalogueTemplate(format: 'csv' | 'xlsx'): Promise<Buffer> {
  if (format === 'csv') return writeCsv(ROWS);
  const cells = ROWS.map((row, index) =>
    row.map((value) =>
      typeof value === 'number'
        ? { value }
        : { value, type: String, format: '@', ...(index === 0 && { fontWeight: 'bold' as const }) },
    ),
  );
  const columns = COLUMNS.map((column) => ({
    width: 3 + Math.max(...column.map((value) => String(value).length)),
  }));
  return writeXlsxFile(cells, { sheet: 'Products', columns, stickyRowsCount: 1 }).toBuffer();
}
