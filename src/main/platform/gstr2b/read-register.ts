// A purchase register from the books, as CSV or a workbook.
import { GSTR2B_LIMITS, type Register } from '../../../domain/gstr2b/papers.ts';
import { isGstin, tidyCode } from '../../../domain/identifiers.ts';
import { ROUNDING } from '../../../domain/invoices/document.ts';
import { refuseRivals } from '../sheets/column-map.ts';
import { isSameHeading, type Columns } from '../sheets/headings.ts';
import { CellFault } from '../sheets/numbers.ts';
import { quoted, unreadable, type Row } from '../sheets/sheet.ts';
import {
  isChoice,
  readTables,
  type Table,
  type TableOptions,
  type TableRow,
} from '../sheets/table.ts';
import { documentsIn, taxIn, type Line } from './register-documents.ts';
import { REGISTER_HEADINGS, type RegisterField } from './register-headings.ts';
import { AMOUNT_FIELDS, RegisterCells, type Amounts } from './register-rows.ts';

const NEEDED: [what: string, ...fields: RegisterField[]][] = [
  ['the supplier’s GSTIN', 'gstin'],
  ['the invoice number', 'number', 'noteNumber', 'voucher'],
  ['the date', 'date', 'entryDate'],
  ['an amount', 'taxable', 'total', 'amount', 'tax', 'igst', 'cgst'],
];
const OTHER_BUYER = 'Billed to another GSTIN';
const NOT_INVOICED = /^(?:committed|draft|void|cancell?ed|purchase order|payment|receipt|contra)$/i;

function lacking(columns: Columns<RegisterField>): typeof NEEDED {
  return NEEDED.filter(([, ...fields]) => fields.every((field) => columns[field] === undefined));
}

const SHAPE = {
  headings: REGISTER_HEADINGS,
  limits: GSTR2B_LIMITS,
  isEnough: (columns: Columns<RegisterField>) => lacking(columns).length === 0,
};

function checkColumns(table: Table<RegisterField>): void {
  const { header, columns, rivals, above, rows } = table;
  const [missing] = lacking(columns);
  if (missing) {
    const { number, cells } = header ?? above[0] ?? rows[0] ?? { number: 1, cells: [] };
    const found = cells.filter(Boolean).slice(0, 20).map(quoted).join(', ');
    throw unreadable(
      `This is not a purchase register, or it has no column for ${missing[0]}. Row ${number} has ${found}. Rename the column, or give --map ${missing[1]}=HEADING.`,
    );
  }
  // Amounts under a ledger for each rate add up.
  const addsUp = (field: RegisterField, others: number[]): boolean =>
    (AMOUNT_FIELDS as string[]).includes(field) &&
    others.every((at) => !isSameHeading(header!.cells[at]!, header!.cells[columns[field]!]!));
  const unclear = (Object.entries(rivals) as [RegisterField, number[]][]).filter(
    ([field, others]) => !addsUp(field, others) && !['rate', 'item', 'serial'].includes(field),
  );
  refuseRivals({ ...table, rivals: Object.fromEntries(unclear) });
}

/** Whether a row without a number is a further rate or item of the document above it. */
function continues(cells: RegisterCells, row: Row, amounts: Amounts, above: Line[]): boolean {
  if (above.length === 0 || row.cells.some((cell) => /total/i.test(cell))) return false;
  if (taxIn(amounts) !== 0 && (cells.text(row, 'rate') || cells.text(row, 'item'))) return true;
  if (amounts.taxable === undefined || above[0]!.amounts.taxable === undefined) return false;
  const parts = [...above.map((line) => line.amounts), amounts].reduce(
    (sum, each) => sum + (each.taxable ?? 0) + taxIn(each),
    0,
  );
  return Math.abs(parts) <= Math.abs(above[0]!.amounts.total ?? 0) + ROUNDING;
}

/** A row's line, or why it is passed over. `above` has the lines of the document before it. */
function readLine(cells: RegisterCells, row: Row, above: Line[], gstin: string): Line | string {
  const text = (field: RegisterField): string => cells.text(row, field);
  if (row.struck) return 'Struck out';
  if (NOT_INVOICED.test(text('kind')) || NOT_INVOICED.test(text('status'))) return 'Not invoiced';
  if (text('buyerGstin') && tidyCode(text('buyerGstin')) !== gstin) return OTHER_BUYER;

  const { serial, voucher, entryDate, date } = cells.table.columns;
  const varying = [serial, voucher, date === undefined ? undefined : entryDate];
  const content = row.cells.filter((cell, at) => cell && !varying.includes(at)).join('\n');
  const hasNumber = Boolean(text('number') || text('noteNumber') || text('voucher'));
  const isTotal = row.cells.some((cell) => /\b(?:sub)?totals?\b/i.test(cell));
  if (isTotal && !text('date') && !text('entryDate')) return 'Total';
  const hasFigure = AMOUNT_FIELDS.some((field) => /\d/.test(text(field)));
  if (!hasNumber && !hasFigure) return 'Title';

  const amounts = cells.amounts(row);
  if (!hasNumber && !cells.gstin(row) && !text('date') && !text('entryDate')) {
    if (!continues(cells, row, amounts, above)) return 'A total or a detail, without a number';
    return { ...above[0]!, content, amounts };
  }
  const isOfAbove = text('number') === above[0]?.identity.number && !text('supplier');
  if (!cells.gstin(row) && isOfAbove) return { ...above[0]!, content, amounts };
  if (!cells.gstin(row) && taxIn(amounts) === 0) return 'No GSTIN, so GSTR-2B cannot have it';
  const isBlank = (field: RegisterField): boolean =>
    cells.has(field) && !row.cells[cells.table.columns[field]!];
  const isDitto = isBlank('gstin') && isBlank('supplier');
  const identity = cells.identity(row, isDitto ? above[0]?.identity : undefined);
  if (Object.keys(amounts).length === 0) throw new CellFault('The amount', '', 'is missing');
  const { taxable = 0, total = 0 } = amounts;
  const isPart = taxable > 0 && total >= 2 * (taxable + taxIn(amounts)) - ROUNDING;
  return {
    identity,
    amounts,
    content,
    voucher: text('voucher'),
    isItem: cells.has('item') || isPart,
  };
}

/** A tax may head two columns, with Rate and Amount in a second row. The amount's is the tax. */
function withAmountColumns(table: Table<RegisterField>): Table<RegisterField> {
  const label = (at: number): string =>
    `${table.header?.cells[at] ?? ''} ${table.rows[0]?.cells[at] ?? ''}`;
  const amountAt = (at: number): number =>
    /\brate\b|%/i.test(label(at)) && /^\W*(?:tax )?(?:amount|amt)\b/i.test(label(at + 1))
      ? at + 1
      : at;
  const [columns, rivals] = [{ ...table.columns }, { ...table.rivals }];
  for (const field of ['igst', 'cgst', 'sgst', 'utgst', 'cess', 'tax'] as const) {
    if (columns[field] === undefined || table.chosen.includes(field)) continue;
    columns[field] = amountAt(columns[field]);
    if (rivals[field]) rivals[field] = rivals[field].map(amountAt);
  }
  return { ...table, columns, rivals };
}

function readTable(table: Table<RegisterField>, gstin: string, into: Register): void {
  checkColumns(table);
  const cells = new RegisterCells(withAmountColumns(table));
  const skip = ({ number, cells: texts }: Row, reason: string): void =>
    void into.skipped.push({ row: number, text: texts.filter(Boolean).join(', '), reason });
  const isData = (row: Row): boolean =>
    isGstin(cells.gstin(row)) && cells.text(row, 'number') !== '';
  for (const row of table.above) if (!isData(row)) skip(row, 'Title');

  const lines: Line[] = [];
  let above: Line[] = [];
  const attempt = (row: TableRow): Line | null => {
    let reason = row.fault;
    try {
      const line = reason === undefined ? readLine(cells, row, above, gstin) : null;
      if (typeof line !== 'string' && line) return line;
      if (line) skip(row, line);
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      reason = error.message;
    }
    if (reason !== undefined) into.problems.push({ row: row.number, reason });
    return null;
  };
  for (const row of [...table.above.filter(isData), ...table.rows]) {
    const line = attempt(row);
    if (!line || line.identity !== above[0]?.identity) above = [];
    if (!line) continue;
    above.push(line);
    lines.push(line);
  }
  into.documents = into.documents.concat(documentsIn(lines, (field) => cells.has(field)));
}

function titleNotes(tables: readonly Table<RegisterField>[], gstin: string): string[] {
  const titles = tables[0]!.above.flatMap(({ cells }) => cells).join(' ');
  const named = (titles.toUpperCase().match(/\b\d\d[A-Z\d]{13}\b/g) ?? []).filter(isGstin);
  if (named.length !== 1 || named[0] === gstin) return [];
  return [`The register’s title names the GSTIN ${named[0]}, and the GSTR-2B is of ${gstin}.`];
}

/** `gstin` is the buyer's: rows that are billed to another are passed over. */
export async function readRegister(
  bytes: Buffer,
  gstin: string,
  options: TableOptions = {},
): Promise<Register> {
  const read = await readTables(bytes, SHAPE, options);
  if (isChoice(read))
    throw unreadable(
      `Several sheets could be the register: ${read.sheets.map(quoted).join(', ')}. Save one by itself, or choose it with --sheet.`,
    );
  const notes = titleNotes(read.tables, gstin);
  const register: Register = { documents: [], problems: [], skipped: read.skipped, notes };
  const isRegister = ({ columns }: Table<RegisterField>): boolean => SHAPE.isEnough(columns);
  for (const table of read.tables) {
    if (isRegister(table) || !read.tables.some(isRegister)) readTable(table, gstin, register);
    else
      notes.push(
        `The table under row ${table.header!.number} lacks a register’s columns, and was not read.`,
      );
  }
  if (register.documents.length === 0) {
    if (register.skipped.some(({ reason }) => reason === OTHER_BUYER))
      throw unreadable(`The register is of another GSTIN: nothing in it is billed to ${gstin}.`);
    const [first] = register.problems;
    if (first) throw unreadable(`No row can be read. Row ${first.row}: ${first.reason}`);
    notes.push('The register has no invoice of a registered supplier.');
  }
  register.skipped.sort((a, b) => a.row - b.row);
  return register;
}
