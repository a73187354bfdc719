import type { TableCell } from 'pdfmake/interfaces.js';
import { formatLongDate } from '../../../domain/dates.ts';
import { formatCell, type CellValue } from '../../../domain/tables.ts';
import type { TableJob } from './books/table-file.ts';
import { closing, CONTENT_WIDTH, sheetOf, type Letterhead } from './page.ts';
import { factBlocks } from './parties.ts';
import { renderPdf, typed } from './pdf.ts';
import { figure, heading, PADDING, PAGED, RULED } from './tables.ts';

export interface AccountStatementJob extends Letterhead {
  buyer: string;
  seller: string;
  /** Null is from the first row. */
  from: number | null;
  to: number;
  madeAt: number;
  /** The same as the workbook has. */
  table: TableJob;
}

/** The columns' shares of the page. */
const SHARES = [0.1, 0.14, 0.16, 0.15, 0.15, 0.15, 0.15];

export function accountStatementPdf(job: AccountStatementJob): Promise<Buffer> {
  const { seller, from, to, madeAt, table, ...letterhead } = job;
  const { columns, rows, totals = [] } = table;
  const cells = (row: readonly CellValue[], bold = false): TableCell[] =>
    columns.map(({ type }, at) => {
      const text = formatCell(type, row[at] ?? null);
      return type === 'amount' ? figure(text, bold) : typed(text || ' ', { bold });
    });
  const room = CONTENT_WIDTH - 2 * PADDING * columns.length;
  const period = `${from === null ? 'Up' : formatLongDate(from)} to ${formatLongDate(to)}`;
  const sheet = { title: 'Statement of Account', number: period, date: formatLongDate(madeAt) };
  return renderPdf(
    sheetOf({ ...letterhead, ...sheet, warning: null }, [
      ...factBlocks({ Seller: seller, Buyer: letterhead.buyer }),
      {
        layout: RULED,
        fontSize: 7.5,
        table: {
          ...PAGED,
          widths: SHARES.map((share) => share * room),
          body: [
            columns.map(({ title, type }) => heading(title, type === 'amount' ? 'right' : 'left')),
            ...rows.map((row) => cells(row)),
            cells(totals, true),
          ],
        },
      },
      closing([], 'The balance is what the buyer owes. A negative one was paid in advance.'),
    ]),
  );
}
