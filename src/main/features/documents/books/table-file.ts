// Any table as a file, in which text stays text and amounts and dates can be reckoned with.
import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import { formatDate, formatDateTime, istParts } from '../../../../domain/dates.ts';
import type { CellType, CellValue } from '../../../../domain/tables.ts';
import { writeCsv } from '../../../platform/sheets/write-csv.ts';
import { printable } from './printable.ts';

export interface TableJob {
  title: string;
  columns: readonly { title: string; type: CellType; width?: number }[];
  rows: readonly (readonly CellValue[])[];
  /** A last row, in the workbook only: other programs read the CSV. */
  totals?: readonly CellValue[];
}

const WIDTHS = { text: 24, number: 10, date: 12, time: 17, amount: 16 };
const SHEET_NAME_LENGTH = 31;

function csvCell(type: CellType, value: CellValue): string | number {
  if (typeof value !== 'number') return printable(value ?? '');
  if (type === 'date') return formatDate(value);
  if (type === 'time') return formatDateTime(value);
  return type === 'amount' ? value / 100 : value;
}

export function tableCsv({ columns, rows }: TableJob): Buffer {
  return writeCsv([
    columns.map(({ title }) => title),
    ...rows.map((row) => columns.map(({ type }, at) => csvCell(type, row[at] ?? null))),
  ]);
}

function xlsxCell(type: CellType, value: CellValue, style: object = {}): Cell {
  if (value === null && type !== 'text') return null;
  if (typeof value !== 'number')
    return { value: printable(value ?? ''), type: String, format: '@', ...style };
  if (type === 'amount') return { value: value / 100, type: Number, format: '#,##0.00', ...style };
  if (type !== 'date' && type !== 'time') return { value, type: Number, ...style };
  // A spreadsheet's dates have no zone, so the time in India is written as that time in UTC.
  const { year, month, day, hour, minute } = istParts(value);
  const [clock, format] =
    type === 'time' ? [[hour, minute], 'dd/mm/yyyy hh:mm'] : [[], 'dd/mm/yyyy'];
  return { value: new Date(Date.UTC(year, month - 1, day, ...clock)), type: Date, format };
}

export function tableXlsx({ title, columns, rows, totals }: TableJob): Promise<Buffer> {
  const bold = { fontWeight: 'bold' } as const;
  const cells = (row: readonly CellValue[], style?: object): Cell[] =>
    columns.map(({ type }, at) => xlsxCell(type, row[at] ?? null, style));
  return writeXlsxFile(
    [
      columns.map((column) => ({ value: column.title, ...bold })),
      ...rows.map((row) => cells(row)),
      ...(totals ? [[], cells(totals, bold)] : []),
    ],
    {
      sheet: title.replace(/[\\/?*[\]:']/g, ' ').slice(0, SHEET_NAME_LENGTH),
      columns: columns.map(({ type, width }) => ({ width: width ?? WIDTHS[type] })),
      stickyRowsCount: 1,
    },
  ).toBuffer();
}
