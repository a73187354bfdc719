// Reads deposits and withdrawals alike, and knows nothing of orders.
import { BANK_STATEMENT_LIMITS, type BankStatement } from '../../../domain/bank/statement.ts';
import { decimalMarkOf } from '../sheets/numbers.ts';
import { readSheets, type SheetSource } from '../sheets/read-sheets.ts';
import { quoted, unreadable, type Row, type Sheet } from '../sheets/sheet.ts';
import { checkBalances } from './balances.ts';
import { dayOf } from './cells.ts';
import { columnsOf, countHeadings, type Columns } from './columns.ts';
import { RowReader } from './rows.ts';

export async function readBankStatement(source: SheetSource): Promise<BankStatement> {
  const sheets = await readSheets(source, BANK_STATEMENT_LIMITS, countHeadings);
  const tables = sheets.flatMap((sheet) => {
    const at = sheet.hidden ? -1 : sheet.rows.findIndex(({ cells }) => columnsOf(cells));
    return at < 0 ? [] : { sheet, at };
  });
  const [table, other] = tables;
  if (!table)
    throw unreadable(
      'No row has the headings of a bank statement: a date, a narration, and either withdrawals and deposits or an amount.',
    );
  if (other) {
    const names = tables.map(({ sheet }) => quoted(sheet.name ?? '')).join(', ');
    throw unreadable(`Several sheets hold a statement: ${names}. Save each as a file of its own.`);
  }
  return readTable(table.sheet, table.at);
}

function readTable({ rows, separator }: Sheet, at: number): BankStatement {
  const { cells: headings } = rows[at]!;
  const columns = columnsOf(headings)!;
  const width = headings.findLastIndex(Boolean) + 1;
  const body = rows
    .slice(at + 1)
    .map((row) => (separator === ',' ? mended(row, columns, width) : row));
  const money = [columns.withdrawal, columns.deposit, columns.amount, columns.balance];
  const figures = body.flatMap(({ cells }) => money.map((column) => cells[column] ?? ''));
  const reader = new RowReader(columns, decimalMarkOf(figures, separator));
  for (const row of body) reader.read(row);
  const [lacking] = reader.lackingAmount;
  if (lacking) throw unreadable(`Row ${lacking} has a date and a narration, but no amount.`);

  if (reader.ledger.entries.length === 0) throw unreadable('The statement has no transactions.');
  const statement = checkBalances(reader.ledger);
  if (!reader.hasSides && !statement.balanceChecked)
    throw unreadable(
      'Nothing tells deposits from withdrawals. Download the statement with its Dr/Cr column.',
    );
  return statement;
}

/** Banks do not quote a narration that has commas, which pushes the amounts to the right. */
function mended(row: Row, { date, narration }: Columns, width: number): Row {
  const { cells, number } = row;
  const extra = cells.findLastIndex(Boolean) + 1 - width;
  if (extra <= 0 || !dayOf(cells[date < narration ? date : date + extra] ?? '')) return row;
  const pieces = cells.slice(narration, narration + extra + 1);
  if (pieces.slice(1).some((piece) => !/[a-z]/i.test(piece)))
    throw unreadable(
      `Row ${number} has more cells than there are headings. Download the statement as xls.`,
    );
  return { number, cells: cells.toSpliced(narration, extra + 1, pieces.join(', ')) };
}
