// One row of a purchase register.
import { DAY } from '../../../domain/dates.ts';
import type { Booked } from '../../../domain/gstr2b/papers.ts';
import { tidyCode } from '../../../domain/identifiers.ts';
import type { Paise } from '../../../domain/money.ts';
import { dayZeroOf } from '../sheets/number-formats.ts';
import { CellFault, decimalMarkOf, type DecimalMark } from '../sheets/numbers.ts';
import { isNothing, quoted, unreadable, type Row } from '../sheets/sheet.ts';
import type { Table } from '../sheets/table.ts';
import { dayOf, readFigure } from '../bank-statements/cells.ts';
import type { RegisterField } from './register-headings.ts';
import { NUMBER_LENGTH } from './sections.ts';

export const AMOUNT_FIELDS = [
  ...(['taxable', 'igst', 'cgst', 'sgst', 'utgst', 'cess'] as const),
  ...(['tax', 'total', 'amount', 'unsplit'] as const),
];
export type AmountField = (typeof AMOUNT_FIELDS)[number];
/** With their signs. A cell that is empty has none. */
export type Amounts = Partial<Record<AmountField, Paise>>;
export type Identity = Omit<Booked, 'taxable' | 'tax' | 'heads' | 'cess' | 'total'>;

const UNREGISTERED = /^(?:urp|urd|un-?registered.*|not registered|nil|none|0)$/i;
/** A spreadsheet's count of days, from 2009 to 2064. */
const DAY_COUNT = /^[45]\d{4}(?:\.\d+)?$/;
/** A mistyped one still leaves something to match on. */
const NEARLY_GSTIN = /^(?=.*\d\d)(?=.*[A-Z])[A-Z\d]{13,17}$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,\s]+/i;
const SPACED_FIGURE = /^-?\d{1,3}(?:\s\d{2,3})*\s\d{3}(?:[.,]\d\d?)?$/;
const LONG_FRACTION = /^-?\d+\.(?:\d{3,})$/;

export class RegisterCells {
  readonly table: Table<RegisterField>;
  readonly #mark: DecimalMark;
  /** Beside Cash, the type Credit says how a purchase was paid. */
  readonly #hasCash: boolean;
  readonly #days = new Map<string, string | null>();

  constructor(table: Table<RegisterField>) {
    this.table = table;
    const columns = AMOUNT_FIELDS.flatMap((field) => this.#columnsOf(field));
    const figures = table.rows.flatMap(({ cells }) => columns.map((at) => cells[at] ?? ''));
    this.#mark = table.separator === null ? '.' : decimalMarkOf(figures, table.separator);
    this.#hasCash = table.rows.some((row) => /^cash$/i.test(this.text(row, 'kind')));
    this.#refuseMonthFirst();
  }

  has(field: RegisterField): boolean {
    return this.table.columns[field] !== undefined;
  }

  text({ cells }: Row, field: RegisterField): string {
    const cell = cells[this.table.columns[field] ?? -1] ?? '';
    return isNothing(cell) ? '' : cell;
  }

  gstin(row: Row): string {
    const cell = this.text(row, 'gstin');
    return UNREGISTERED.test(cell) ? '' : tidyCode(cell);
  }

  amounts(row: Row): Amounts {
    const amounts: Amounts = {};
    for (const field of AMOUNT_FIELDS) {
      for (const column of this.#columnsOf(field)) {
        const paise = this.#paise(row, column);
        if (paise !== null) amounts[field] = (amounts[field] ?? 0) + paise;
      }
    }
    return amounts;
  }

  /** `above` stands in for a supplier whose cells are blank. */
  identity(row: Row, above?: Identity): Identity {
    const gstin = above?.gstin ?? this.gstin(row);
    if (!NEARLY_GSTIN.test(gstin))
      throw new CellFault('The supplier’s GSTIN', gstin, gstin ? 'is not a GSTIN' : 'is missing');
    const kinds = this.#kinds(row);
    const [own, note] = [this.text(row, 'number'), this.text(row, 'noteNumber')];
    const isNote = kinds.kind !== 'invoice' || !this.has('kind');
    // A voucher's number is the buyer's own, so it stands in only where nothing better is kept.
    const voucher =
      kinds.kind !== 'invoice' || !this.has('number') ? this.text(row, 'voucher') : '';
    const number = (isNote && note) || own || note || voucher;
    if (!number || number.length > NUMBER_LENGTH)
      throw new CellFault('The invoice number', number, number ? 'is too long' : 'is missing');
    const isEntryDate = this.text(row, 'date') === '';
    const cell = this.text(row, isEntryDate ? 'entryDate' : 'date');
    const date = this.#day(cell.replace(WEEKDAY, ''));
    if (date === null)
      throw new CellFault('The date', cell, cell ? 'is not a day, month and year' : 'is missing');
    const supplier = above?.supplier ?? this.text(row, 'supplier').replaceAll('\n', ' ');
    const remark = above && { remark: 'Its supplier is taken from the row above.' };
    return { gstin, supplier, ...kinds, number, date, isEntryDate, row: row.number, ...remark };
  }

  #kinds(row: Row): Pick<Booked, 'kind' | 'orKind'> {
    const cell = this.text(row, 'kind');
    if (/return|refund|vendor credit/i.test(cell)) return { kind: 'credit' };
    const isCredit = /^(?:c|cn|crn|c\/n|cr|credit)\.?$|\b(?:credit|cr)\W*(?:note|memo)/i.test(cell);
    const isDebit = /^(?:d|dn|dbn|d\/n|dr|debit)\.?$|\b(?:debit|dr)\W*(?:note|memo)/i.test(cell);
    const isOnCredit = this.#hasCash && /^credit$/i.test(cell);
    if (isOnCredit || (!isCredit && !isDebit)) return { kind: 'invoice', orKind: 'debit' };
    // The buyer's voucher for a supplier's credit note is a debit note, and people name it either way.
    const heading = this.table.header?.cells[this.table.columns.kind!] ?? '';
    if (/voucher|vch/i.test(heading)) return { kind: 'credit', orKind: 'debit' };
    return { kind: isCredit ? 'credit' : 'debit' };
  }

  #columnsOf(field: AmountField): number[] {
    const { columns, rivals } = this.table;
    return columns[field] === undefined ? [] : [columns[field], ...(rivals[field] ?? [])];
  }

  #paise({ cells }: Row, column: number): Paise | null {
    const cell = (cells[column] ?? '').replace(SPACED_FIGURE, (figure) =>
      figure.replace(/\s/g, ''),
    );
    // A formula's result is saved with all its digits.
    if (this.#mark === '.' && LONG_FRACTION.test(cell)) return Math.round(Number(cell) * 100);
    const heading = this.table.header?.cells[column] || 'The amount';
    return readFigure(heading, cell.replace(/^\(-\)/, '-'), this.#mark)?.paise ?? null;
  }

  #day(cell: string): string | null {
    if (DAY_COUNT.test(cell))
      return new Date(dayZeroOf(false) + Number(cell) * DAY).toISOString().slice(0, 10);
    if (!this.#days.has(cell))
      this.#days.set(
        cell,
        dayOf(cell.replace(/^(20\d\d)([01]\d)([0-3]\d)$/, '$1-$2-$3')) ?? dayOf(cell),
      );
    return this.#days.get(cell)!;
  }

  /** Its other dates would be read as the wrong day, and nothing would show it. */
  #refuseMonthFirst(): void {
    const dates = this.table.rows.map((row) => {
      const cell = this.text(row, 'date') || this.text(row, 'entryDate');
      const [, first, second] = /^(\d\d?)[-/.](\d\d?)[-/.]\d/.exec(cell) ?? [];
      return { row, cell, first: Number(first), second: Number(second) };
    });
    const wrong = dates.find(({ second }) => second > 12 && second <= 31);
    if (!wrong || dates.some(({ first }) => first > 12)) return;
    throw unreadable(
      `Row ${wrong.row.number} has the date ${quoted(wrong.cell)}, with the month first. Save the dates as day, month and year.`,
    );
  }
}
