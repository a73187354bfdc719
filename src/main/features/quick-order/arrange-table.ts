// Decides how one table of a list is read, and says so in a way that the buyer can correct.

import { createHash } from 'node:crypto';
import type { TablePreview } from '../../../domain/api/quick-order.ts';
import { COLUMN_ROLES, DETAILS, type ColumnChoice } from '../../../domain/quick-order.ts';
import { columnName, describeColumns } from '../../platform/sheets/column-map.ts';
import { isWide } from '../../platform/sheets/row-kinds.ts';
import type { Row } from '../../platform/sheets/sheet.ts';
import { guessLayout, isGrid } from './guess-columns.ts';
import { LIST_SHAPE, type Layout, type ListColumns, type ListTable } from './list-columns.ts';
import { productsWithSku, type ListCatalogue } from './match-product.ts';
import { problemFileReader } from './problem-file.ts';
import { commaDoubt } from './read-line.ts';
import { rowReader, type RowReader } from './read-row.ts';
import { QUANTITY_HEADING, settleColumns } from './settle-columns.ts';

/** `key` stands for a header's words, and is null for a table without one. */
type ChoiceFor = (key: string | null) => ColumnChoice | null;

/** Without `read`, the rows are prose and no table. */
export type ArrangedTable = { header: Row | null } & (
  { read?: undefined } | { read: RowReader; preview: TablePreview; notes: string[] }
);

const TELLING_HEADING = /price|rate|cost|amount|mrp|stock|code|sku|part|model|size|unit|uom/i;
const DETAIL_HEADING =
  /\b(?:site|plant|location|deliver\w*|dept|department|cent(?:re|er)|indent|requisition|need\w*|due)\b/i;

export function arrangeTable(
  given: ListTable,
  catalogue: ListCatalogue,
  choiceFor: ChoiceFor,
): ArrangedTable {
  const table = withPlainHeader(given, catalogue);
  const { header } = table;
  const ownLayout = given.header
    ? settleColumns(table, catalogue)
    : isGrid(table) || table.chosen.length > 0
      ? guessLayout(table, catalogue)
      : null;
  if (!ownLayout) return { header };

  const key = header && createHash('sha256').update(JSON.stringify(header.cells)).digest('base64');
  const choice = choiceFor(key);
  const layout = choice ? chosenLayout(choice) : ownLayout;
  const exported = header && !choice && !table.chosen.length ? problemFileReader(header) : null;
  const readRow = exported ?? rowReader(table, layout, catalogue);
  const notes = exported ? [] : unusedColumns(table, layout, catalogue);
  return {
    header,
    preview: previewOf(table, layout, choice !== null),
    notes,
    read(row) {
      const fault = row.fault ?? (given.header ? null : strayComma(table, layout.columns, row));
      return readRow(fault ? { ...row, fault } : row);
    },
  };
}

/** A first row without a digit is a header too, if it has one known word or stands over codes. */
function withPlainHeader(table: ListTable, catalogue: ListCatalogue): ListTable {
  const [first, ...rows] = table.rows;
  if (table.header || !first || first.cells.some((cell) => /\d/.test(cell))) return table;
  const { count } = LIST_SHAPE.headings;
  const isKnown = count(first.cells) > 0 || count(first.cells.join(' ').split(' ')) > 1;
  const isAlike = isWide(first) && rows.every(({ cells }) => cells.length === first.cells.length);
  const namesGoods = first.cells.some((cell) => productsWithSku(catalogue, cell).length > 0);
  const isHeader = isKnown || (isAlike && table.chosen.length > 0);
  return isHeader && !namesGoods ? { ...table, header: first, rows } : table;
}

function chosenLayout(choice: ColumnChoice): Layout {
  const columns: ListColumns = {};
  choice.forEach((role, column) => role && (columns[role] ??= column));
  return { columns, otherCodes: [], otherQuantities: [], lack: null };
}

/** Among rows such as "TSH-1,M,5", the 1 of "BOLT-8,1,500" is no size or name. */
function strayComma({ separator }: ListTable, columns: ListColumns, { cells }: Row): string | null {
  const at = (columns.quantity ?? 0) - 1;
  const isStray = separator === ',' && [columns.name, columns.description].includes(at);
  return isStray ? commaDoubt(`,${cells[at]},${cells[at + 1]}`) : null;
}

function previewOf(table: ListTable, layout: Layout, chosen: boolean): TablePreview {
  const { columns, otherQuantities, lack } = layout;
  const differs = (other: number): boolean =>
    table.rows.some(({ cells }) => cells[other] && cells[other] !== cells[columns.quantity!]);
  const rivals = lack ? [] : otherQuantities.filter(differs);
  const question =
    rivals.length > 0
      ? `Columns ${[columns.quantity!, ...rivals].map((at) => columnName(table.header, at)).join(' and ')} could each be the quantity.`
      : lack;
  const rows = table.rows.filter(isWide);
  return {
    firstRow: (table.header ?? table.rows[0]!).number,
    chosen,
    question,
    unreadable: lack !== null,
    columns: describeColumns({ ...table, rows, columns }).map(({ field, ...column }) => {
      const role = COLUMN_ROLES.find((other) => other === field) ?? null;
      return { ...column, role: role === 'quantity' && question ? null : role };
    }),
  };
}

/** Names the columns that are not read, though they look like a price, a quantity, a code or a detail. */
function unusedColumns(table: ListTable, layout: Layout, catalogue: ListCatalogue): string[] {
  const { columns, otherCodes, otherQuantities } = layout;
  const rows = table.rows.filter(isWide);
  return describeColumns({ ...table, rows, columns }).flatMap(({ field, heading, values }, at) => {
    const name = columnName(table.header, at);
    if (field === 'price' || field === 'amount')
      return values.length > 0 ? `Column ${name} is not used: prices come from the catalogue.` : [];
    if (field && field !== 'serial' && table.hiddenColumns.includes(at))
      return `Column ${name} is hidden in its sheet, and was read as the ${field}.`;
    if (LIST_SHAPE.headings.names('remarks', heading)) return [];
    if (field || values.length === 0 || otherQuantities.includes(at)) return [];
    const isTelling =
      otherCodes.includes(at) ||
      TELLING_HEADING.test(heading) ||
      DETAIL_HEADING.test(heading) ||
      DETAILS.some((detail) => LIST_SHAPE.headings.names(detail, heading)) ||
      QUANTITY_HEADING.test(heading) ||
      values.every((cell) => /^\D{0,4}[\d,.]+\D{0,6}$/.test(cell)) ||
      values.some((cell) => productsWithSku(catalogue, cell).length > 0);
    return isTelling ? `Column ${name} is not used.` : [];
  });
}
