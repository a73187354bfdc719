// What every list of work has in common, on screen and in its export.
import { formatDate, formatDateTime } from './dates.ts';
import { formatCount, formatRupees } from './money.ts';

/** A `date` and a `time` are in milliseconds, and an `amount` is in paise. */
export const CELL_TYPES = ['text', 'number', 'date', 'time', 'amount'] as const;
export type CellType = (typeof CELL_TYPES)[number];
export type CellValue = string | number | null;

/** The most rows that one export or one selection takes. */
export const MOST_ROWS = 500_000;
export const TABLE_PAGE = 25;

export interface Paged<Row> {
  rows: Row[];
  /** Over all pages. */
  total: number;
  page: number;
  pageCount: number;
}

const FORMATS = {
  text: String,
  number: formatCount,
  date: formatDate,
  time: formatDateTime,
  amount: formatRupees,
} satisfies Record<CellType, (value: number) => string>;

export function formatCell(type: CellType, value: CellValue): string {
  return typeof value === 'number' ? FORMATS[type](value) : (value ?? '');
}

/** The words of a search. A row must have each of them. */
export function searchWords(text: string): string[] {
  return [...new Set(text.toLowerCase().split(/\s+/).filter(Boolean))];
}

/** A table's search, filters and order, under a name. */
export interface SavedView {
  id: string;
  /** The path of the table's screen. */
  screen: string;
  name: string;
  /** What follows the question mark in the address. */
  query: string;
}

/** Lengths, and how many views a user keeps for one screen. */
export const VIEW_LIMITS = { screen: 200, name: 60, query: 2_000, count: 50 } as const;

/** Compares as people read: whatever the case, and with INV/18 before INV/124. */
export function sortKey(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));
}
