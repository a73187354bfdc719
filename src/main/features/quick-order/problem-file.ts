// Problem rows go back to whoever wrote the list, and come in again. A cell in doubt ends in a
// question mark, so the row stays a problem until somebody writes over that cell.

import { createHash } from 'node:crypto';
import { keyField } from '../../../domain/fields.ts';
import {
  DETAIL_LABELS,
  DETAILS,
  detailsFrom,
  isReady,
  newEntry,
  type Entry,
  type ReviewedRow,
} from '../../../domain/quick-order.ts';
import { isSameHeading } from '../../platform/sheets/headings.ts';
import { tidyCell, type Row } from '../../platform/sheets/sheet.ts';
import { writeCsv } from '../../platform/sheets/write-csv.ts';
import type { RowReader } from './read-row.ts';

const HEADINGS = [
  'Row',
  'Item',
  'Description',
  'Size',
  'Quantity',
  'Problem',
  'As written',
  'Chosen product',
  'Chosen key',
] as const;

/** A choice holds only for the words that it was made for. */
function sealOf({ item, description }: Pick<Entry, 'item' | 'description'>): string {
  const words = JSON.stringify([item, description].map(tidyCell));
  return createHash('sha256').update(words).digest('hex').slice(0, 6);
}

export function writeProblemFile(entries: readonly Entry[], rows: readonly ReviewedRow[]): Buffer {
  const details = DETAILS.filter((detail) => entries.some((entry) => entry[detail]));
  const lines = entries.flatMap((entry, index) => {
    const { outcome, reason, product } = rows[index]!;
    if (isReady(outcome)) return [];
    const { row, item, description, size, quantity, productDoubt, quantityDoubt, chosenKey } =
      entry;
    return [
      [
        row,
        productDoubt ? `${item} ?` : item,
        description,
        size,
        quantityDoubt ? `${quantity} ?` : quantity,
        [...new Set([productDoubt, quantityDoubt, reason])].filter(Boolean).join(' '),
        entry.words,
        chosenKey && product ? `${product.productId}: ${product.name}` : '',
        chosenKey ? `key ${chosenKey} ${sealOf(entry)}` : '',
        ...details.map((detail) => entry[detail] ?? ''),
      ],
    ];
  });
  return writeCsv([[...HEADINGS, ...details.map((detail) => DETAIL_LABELS[detail])], ...lines]);
}

/** Null for any other table. Cells are taken as they stand, as the rows come from many lists. */
export function problemFileReader(header: Row): RowReader | null {
  const columnOf = (heading: string): number =>
    header.cells.findIndex((cell) => isSameHeading(cell, heading));
  if (['Item', 'Quantity', 'Problem'].some((heading) => columnOf(heading) < 0)) return null;
  const written = [...HEADINGS, ...Object.values(DETAIL_LABELS)];
  if (header.cells.some((cell) => cell && !written.some((own) => isSameHeading(cell, own))))
    return null;

  return ({ number, cells, fault }) => {
    const cell = (heading: (typeof written)[number]): string => cells[columnOf(heading)] ?? '';
    const answered = (text: string): string => text.replace(/ ?\?$/, '');
    const doubtOf = (text: string): string | null =>
      text.endsWith('?') ? cell('Problem') || 'The cell ends in a question mark.' : null;
    const wording = { item: answered(cell('Item')), description: cell('Description') };
    const [, key, seal] = /^key (.+) (\w+)$/.exec(cell('Chosen key')) ?? [];
    return newEntry(number, {
      ...wording,
      size: cell('Size'),
      ...detailsFrom((detail) => cell(DETAIL_LABELS[detail])),
      quantity: answered(cell('Quantity')),
      words: cell('As written'),
      chosenKey: seal === sealOf(wording) ? (keyField.safeParse(key).data ?? null) : null,
      productDoubt: doubtOf(cell('Item')),
      quantityDoubt: fault ?? doubtOf(cell('Quantity')),
    });
  };
}
