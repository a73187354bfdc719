import { NARRATION_LENGTH, type BankEntry } from '../../../domain/bank/statement.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import { CellFault, type DecimalMark } from '../sheets/numbers.ts';
import { hasLostDigits, isNothing, unreadable, type Row } from '../sheets/sheet.ts';
import type { Ledger } from './balances.ts';
import { dayOf, readFigure, signOf } from './cells.ts';
import { columnsOf, type Columns } from './columns.ts';

const MONEY = ['withdrawal', 'deposit', 'amount'] as const;
const RULE = /^[-*=_ ]*$/;
const OPENING =
  /^(?:opening bal(?:ance)?|(?:balance )?(?:b\/f|brought forward))(?: as on.*)?[^a-z]*$/i;
const CLOSING =
  /^(?:closing bal(?:ance)?|(?:balance )?(?:c\/f|carried forward))(?: as on.*)?[^a-z]*$/i;
const SUMMARY =
  /^(?:(?:statement|account) summary|summary|(?:grand |page |transaction |sub ?)?totals?(?: (?:amount|debits?|credits?|withdrawals?|deposits?))?)[^a-z]*$/i;

/** Turns the rows below the headings into entries. A row with money in it is never passed over unexplained. */
export class RowReader {
  readonly ledger: Ledger = { entries: [] };
  /** Whether anything has told withdrawals from deposits. */
  hasSides: boolean;
  /** The rows of entries whose amount has not come, not even as a zero. */
  readonly lackingAmount = new Set<number>();
  readonly #columns: Columns;
  readonly #mark: DecimalMark;
  /** The entry that a further row of narration would belong to. Its amount may be still to come. */
  #open: BankEntry | null = null;
  #inSummary = false;

  constructor(columns: Columns, mark: DecimalMark) {
    this.#columns = columns;
    this.#mark = mark;
    this.hasSides = columns.amount < 0;
  }

  read(row: Row): void {
    if (row.cells.every((cell) => RULE.test(cell))) return;
    try {
      this.#read(row);
    } catch (error) {
      throw error instanceof CellFault ? unreadable(`Row ${row.number}: ${error.message}`) : error;
    }
  }

  #cell({ cells }: Row, column: keyof Columns): string {
    const cell = cells[this.#columns[column]] ?? '';
    return isNothing(cell) ? '' : cell;
  }

  #read(row: Row): void {
    const written = this.#cell(row, 'date');
    const date = dayOf(written);
    if (this.#readSummary(row, date !== null)) return;
    if (date) {
      this.#inSummary = false;
      this.#open = {
        row: row.number,
        date,
        narration: '',
        reference: '',
        amount: 0,
        balance: null,
      };
      return this.#fill(this.#open, row);
    }
    const hasMoney = MONEY.some((column) =>
      /^\D{0,5}\d[\d., ]*\D{0,5}$/.test(this.#cell(row, column)),
    );
    const narration = this.#cell(row, 'narration');
    if (!hasMoney) {
      const { narration: at, reference } = this.#columns;
      const goesOn = row.cells.every(
        (cell, column) => isNothing(cell) || column === at || column === reference,
      );
      if (goesOn && this.#open) this.#addText(this.#open, row);
      else this.#open = null;
      return;
    }
    if (narration === '' && this.#open?.amount !== 0 && (this.#inSummary || this.#isTotal(row)))
      return;
    if (written !== '') throw new CellFault('The date', written, 'is not a day, month and year');
    if (!this.#open) throw new CellFault('The date', '', 'is missing');
    // Some banks print a day once, and some put the amount on a narration's last row.
    if (this.#open.amount !== 0) {
      if (this.#cell(row, 'balance') === '') throw new CellFault('The date', '', 'is missing');
      this.#open = { ...this.#open, row: row.number, narration: '', reference: '' };
    }
    this.#fill(this.#open, row);
  }

  #readSummary(row: Row, isDated: boolean): boolean {
    const labels = isDated ? [this.#cell(row, 'narration')] : row.cells;
    const has = (label: RegExp): boolean => labels.some((cell) => label.test(cell));
    const end = has(OPENING) ? 'opening' : has(CLOSING) ? 'closing' : null;
    if (!end && (isDated || !(has(SUMMARY) || columnsOf(row.cells)))) return false;
    if (end && /\d/.test(this.#cell(row, 'balance')) && !(has(OPENING) && has(CLOSING))) {
      // Each page may have its own pair; the first opening and the last closing span them all.
      const stated = { row: row.number, balance: this.#balance(row)! };
      if (end === 'closing') this.ledger.closing = stated;
      else this.ledger.opening ??= stated;
    }
    this.#inSummary = true;
    this.#open = null;
    return true;
  }

  /** Of a row without a label. */
  #isTotal(row: Row): boolean {
    const sum = (sign: number): Paise =>
      sumOf(this.ledger.entries, ({ amount }) => Math.max(0, amount * sign));
    const figure = (column: keyof Columns): Paise =>
      readFigure('The total', this.#cell(row, column), this.#mark)?.paise ?? 0;
    return (
      this.#columns.amount < 0 && figure('deposit') === sum(1) && figure('withdrawal') === sum(-1)
    );
  }

  #fill(entry: BankEntry, row: Row): void {
    this.#addText(entry, row);
    entry.amount = this.#amount(row);
    entry.balance = this.#balance(row);
    const isWritten = MONEY.some((column) => this.#cell(row, column) !== '');
    if (isWritten) this.lackingAmount.delete(entry.row);
    else if (entry.narration !== '') this.lackingAmount.add(entry.row);
    if (entry.amount === 0) return;
    this.ledger.entries.push(entry);
    if (this.ledger.closing && this.ledger.closing.row > this.ledger.entries[0]!.row)
      delete this.ledger.closing;
  }

  #addText(entry: BankEntry, row: Row): void {
    for (const column of ['narration', 'reference'] as const) {
      const cell = this.#cell(row, column);
      if (cell === '' || hasLostDigits(cell)) continue;
      entry[column] = entry[column] === '' ? cell : `${entry[column]}\n${cell}`;
      if (entry[column].length > NARRATION_LENGTH)
        throw new CellFault(`The ${column}`, cell, `is longer than ${NARRATION_LENGTH} characters`);
    }
  }

  #amount(row: Row): Paise {
    const figure = (column: keyof Columns) =>
      readFigure(`The ${column}`, this.#cell(row, column), this.#mark);
    if (this.#columns.amount < 0) {
      const [out, into] = [figure('withdrawal')?.paise ?? 0, figure('deposit')?.paise ?? 0];
      if (out !== 0 && into !== 0)
        throw new CellFault('It', '', 'has both a withdrawal and a deposit');
      // A minus among withdrawals is a reversal at one bank, and the usual sign at another.
      if (out < 0 && this.#cell(row, 'balance') === '') return out;
      return into - out;
    }
    const amount = figure('amount');
    if (!amount?.paise) return 0;
    const written = this.#cell(row, 'side');
    const side = amount.side ?? signOf(written);
    if (side === null && this.#columns.side >= 0)
      throw new CellFault('Dr/Cr', written, 'does not say which it is');
    this.hasSides ||= side !== null || amount.paise < 0;
    return side === -1 ? -Math.abs(amount.paise) : amount.paise;
  }

  #balance(row: Row): Paise | null {
    const figure = readFigure('The balance', this.#cell(row, 'balance'), this.#mark);
    if (!figure) return null;
    const side = figure.side ?? signOf(this.#cell(row, 'balanceSide'));
    return side === -1 ? 0 - Math.abs(figure.paise) : figure.paise;
  }
}
