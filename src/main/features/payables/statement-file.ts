import type { BridgeFile } from '../../../domain/api/app.ts';
import type { AccountPeriod, AccountStatement } from '../../../domain/api/payables.ts';
import { parseIsoDate } from '../../../domain/dates.ts';
import { LEDGER_KINDS } from '../../../domain/invoices/ledger.ts';
import { formatCount } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { MOST_ROWS } from '../../../domain/tables.ts';
import { requireSeller } from '../capacities/capacities.ts';
import { requireCompany } from '../company/read-company.ts';
import type { TableJob } from '../documents/books/table-file.ts';
import { letterheadOf } from '../documents/documents.ts';
import { makeFile } from '../documents/make-file.ts';
import type { DeskContext } from '../feature.ts';
import { statementIn } from './accounts.ts';
import { wholeBooksOf } from './books.ts';

const LIMITS = { pdf: 5_000, xlsx: MOST_ROWS };

const COLUMNS = [
  { title: 'Date', type: 'date' },
  { title: 'Entry', type: 'text' },
  { title: 'Reference', type: 'text' },
  { title: 'Order', type: 'text' },
  { title: 'Billed or paid back', type: 'amount', width: 20 },
  { title: 'Paid or credited', type: 'amount' },
  { title: 'Balance', type: 'amount' },
] as const;

function tableOf(statement: AccountStatement, from: number | null): Omit<TableJob, 'title'> {
  const { opening, raised, lowered, closing, rows } = statement;
  return {
    columns: COLUMNS,
    rows: [
      [from, 'Opening balance', null, null, null, null, opening],
      ...rows.map(({ at, kind, reference, poNumber, amount, balance }) => [
        ...[at, LEDGER_KINDS[kind], reference, poNumber],
        ...[amount > 0 ? amount : null, amount < 0 ? -amount : null, balance],
      ]),
    ],
    totals: [null, 'Closing balance', null, null, raised, lowered, closing],
  };
}

export function statementFile(
  desk: DeskContext,
  { format, ...period }: AccountPeriod & { format: 'xlsx' | 'pdf' },
): Promise<BridgeFile> {
  const books = wholeBooksOf(desk, period.as);
  if (period.from && period.to && period.to < period.from)
    throw new Refusal('invalid', 'The end is before the start.');
  const all = { text: '', descending: false, page: 1, pageSize: LIMITS[format] };
  const statement = statementIn(books, { ...period, ...all });
  if (!statement) throw new Refusal('not-found', 'There is no such account.');
  if (statement.pageCount > 1)
    throw new Refusal(
      'invalid',
      `This period has ${formatCount(statement.total)} rows, and such a file takes ${formatCount(LIMITS[format])}. Choose a shorter one.`,
    );

  const last = period.to ?? books.today;
  const from = period.from ? parseIsoDate(period.from) : null;
  const title = `Statement ${statement.party} to ${last}`;
  const table = { title, ...tableOf(statement, from) };
  if (format === 'xlsx') return makeFile('table-xlsx', title, table);
  const [buyer, seller] =
    period.as === 'buyer'
      ? [requireCompany(desk).name, statement.party]
      : [statement.party, requireSeller(desk).name];
  return makeFile('account-statement', title, {
    ...letterheadOf(desk),
    buyer,
    seller,
    table,
    from,
    to: parseIsoDate(last)!,
    madeAt: desk.link.now(),
  });
}
