import type { ReactNode } from 'react';
import type { TableQuery } from '../../domain/api/tables.ts';
import {
  formatCell,
  searchWords,
  type CellType,
  type CellValue,
  type Paged,
} from '../../domain/tables.ts';

export interface Column<Row> {
  id: string;
  title: string;
  /** Text, unless given. */
  type?: CellType;
  /** What is exported, sorted by and, without a `cell`, shown. A column of buttons has none. */
  value?: (row: Row) => CellValue;
  cell?: (row: Row) => ReactNode;
  /** False where the desk cannot sort by it. */
  sortable?: boolean;
  /** In the export only. */
  hidden?: boolean;
  /** The percentage that it takes of the width which the other columns leave. Its text is cut there. */
  share?: number;
  /** Its text may take several lines. */
  wraps?: boolean;
}

export function textOf<Row>({ type = 'text', value }: Column<Row>, row: Row): string {
  return formatCell(type, value?.(row) ?? null);
}

const isDated = ({ type }: Pick<Column<never>, 'type'>): boolean =>
  type === 'date' || type === 'time';

/** Its first cell, unless that is empty or a date, which many rows share. */
export function rowName<Row>(shown: readonly Column<Row>[], row: Row): string {
  const first = isDated(shown[0]!) ? '' : textOf(shown[0]!, row);
  if (first) return first;
  const texts = shown.filter((column) => !isDated(column)).map((column) => textOf(column, row));
  return texts.filter(Boolean).slice(0, 3).join(', ');
}

function compare(a: CellValue, b: CellValue): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return String(a ?? '').localeCompare(String(b ?? ''), 'en', { numeric: true });
}

/** Searches, sorts and pages a list that is all in memory, as the desk does a long one. */
export function pageInMemory<Row>(
  all: readonly Row[],
  columns: readonly Column<Row>[],
  { text, sort, descending, page: asked, pageSize }: TableQuery,
): Paged<Row> {
  const words = searchWords(text);
  const found = all.filter((row) => {
    const texts = words.length > 0 ? columns.map((column) => textOf(column, row)) : [];
    return words.every((word) => texts.some((each) => each.toLowerCase().includes(word)));
  });
  const value = columns.find(({ id }) => id === sort)?.value;
  if (value) found.sort((a, b) => compare(value(a), value(b)) * (descending ? -1 : 1));
  const pageCount = Math.max(1, Math.ceil(found.length / pageSize));
  const page = Math.min(asked, pageCount);
  const rows = found.slice((page - 1) * pageSize, page * pageSize);
  return { rows, total: found.length, page, pageCount };
}
