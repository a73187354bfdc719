import { detailsFrom, newEntry, type Entry } from '../../../domain/quick-order.ts';
import { columnName } from '../../platform/sheets/column-map.ts';
import {
  CellFault,
  decimalMarkOf,
  readCount,
  type DecimalMark,
} from '../../platform/sheets/numbers.ts';
import { isNothing, quoted } from '../../platform/sheets/sheet.ts';
import type { TableRow } from '../../platform/sheets/table.ts';
import { unitName } from '../../platform/sheets/units.ts';
import { LIST_SHAPE, type Layout, type ListField, type ListTable } from './list-columns.ts';
import { productsWithSku, type ListCatalogue } from './match-product.ts';
import { noteCuts, noteDoubt, remarkDoubt } from './quantity-note.ts';

export type RowReader = (row: TableRow) => Entry;

/** Reads a table's rows by its columns. */
export function rowReader(table: ListTable, layout: Layout, catalogue: ListCatalogue): RowReader {
  const { header, rows, separator } = table;
  const { columns, otherCodes, otherQuantities, lack } = layout;
  const mark = decimalMarkOf(
    rows.flatMap(({ cells }) =>
      [columns.quantity, columns.price, columns.amount].map((at) => cells[at ?? -1] ?? ''),
    ),
    separator,
  );
  const headingUnit = unitOfHeading(header?.cells[columns.quantity ?? -1] ?? '');
  const remarkColumns = (header?.cells ?? []).flatMap((heading, at) =>
    at === columns.remarks || LIST_SHAPE.headings.names('remarks', heading) ? at : [],
  );
  const keyOf = (code: string): string | undefined => productsWithSku(catalogue, code)[0]?.key;

  return ({ number, cells, fault }) => {
    const at = (column: number | undefined): string => {
      const text = (cells[column ?? -1] ?? '').replaceAll('\n', ' ');
      return isNothing(text) ? '' : text;
    };
    const cell = (field: ListField): string => at(columns[field]);
    const differs = (field: ListField, other: number | undefined): string | null =>
      other === undefined
        ? null
        : `Column ${columnName(header, columns[field]!)} says ${quoted(cell(field))}, and ${columnName(header, other)} says ${quoted(at(other))}.`;

    const own = keyOf(cell('sku'));
    const otherCode = otherCodes.find((other) => (keyOf(at(other)) ?? own) !== own);
    const code = own === undefined && otherCode !== undefined ? at(otherCode) : cell('sku');
    // A column called "Item" holds codes as often as names.
    const [item = '', ...rest] = [code, cell('name'), cell('description')].filter(Boolean);
    const described = code || /^\S*\d\S*$/.test(item) || keyOf(item);
    const withBrand = (words: string[]): string =>
      words.length > 0 ? [cell('brand'), ...words].join(' ').trim() : '';

    const unit = cell('unit') || headingUnit;
    const { quantity, note, doubt } = readQuantityCell(cell('quantity'), unit, mark);
    const otherQuantity = otherQuantities.find(
      (other) => at(other) && readQuantityCell(at(other), unit, mark).quantity !== quantity,
    );
    const remarks = remarkColumns.map(at).filter(Boolean);
    return newEntry(number, {
      note: [note, ...remarks].filter(Boolean).join('; '),
      item: described ? item : withBrand(item ? [item, ...rest] : []),
      description: described ? withBrand(rest) : '',
      size: cell('size'),
      ...detailsFrom(cell),
      quantity,
      productDoubt: cell('sku') ? differs('sku', otherCode) : null,
      quantityDoubt:
        fault ??
        lack ??
        differs('quantity', otherQuantity) ??
        doubt ??
        remarks.map(remarkDoubt).find(Boolean) ??
        null,
    });
  };
}

/** As in "Qty (dozen)". "Nos" and "Units" only say that the column counts. */
function unitOfHeading(heading: string): string {
  const isUnit = (word: string): boolean =>
    /^(?:pc|piece)s?$/i.test(word) || ![null, 'piece'].includes(unitName(word));
  const multiple = /\b(?:in )?['’]?(000|thousand|hundred|lakh|gross)s?\b/i.exec(heading)?.[1];
  return multiple?.replace('000', 'thousand') ?? heading.split(/\P{L}+/u).find(isUnit) ?? '';
}

/** The quantity, written so that it means the same without its table. What cannot be read stays as it is. */
function readQuantityCell(
  cell: string,
  unitCell: string,
  mark: DecimalMark,
): { quantity: string; note: string; doubt: string | null } {
  for (const { head, note } of [{ head: cell, note: '' }, ...noteCuts(cell)]) {
    try {
      const { count, unit } = readCount('', head, mark);
      const named = /\p{L}/u.test(unitCell) ? unitCell : '';
      const clashes = unit && named && unitName(unit) !== unitName(named);
      return {
        quantity: `${count} ${unit ?? named}`.trim(),
        note,
        doubt: clashes ? `The row gives two units, ${unit} and ${named}.` : noteDoubt(note),
      };
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
    }
  }
  // Here "1,000" is one or a thousand, and alone it would be read as a thousand.
  return {
    quantity: mark === ',' ? cell.replace(/^(\d+),(\d{3})\b/, '$1.$2') : cell,
    note: '',
    doubt: null,
  };
}
