// The comparative statement as a table: a row for each line, and a run of columns for each seller.
import { formatDateTime, parseIsoDate } from '../../../../domain/dates.ts';
import { sellerName } from '../../../../domain/product.ts';
import type { Comparison } from '../../../../domain/quotes/comparison.ts';
import { quoteLineName, quoteName } from '../../../../domain/quotes/request.ts';
import {
  BASES,
  basisText,
  coverText,
  leadText,
  noBidText,
  offerText,
  sellerNames,
} from '../../../../domain/quotes/comparative-words.ts';
import { bidOf, type SellerColumn } from '../../../../domain/quotes/comparative-statement.ts';
import type { CellType, CellValue } from '../../../../domain/tables.ts';
import type { TableJob } from './table-file.ts';

interface Column {
  title: string;
  type: CellType;
  width?: number;
  line(at: number): CellValue | undefined;
  /** Of the whole offer, and of what is awarded. */
  total?: CellValue;
  awarded?: CellValue;
}

const remarks = (...words: (string | false | null | undefined)[]): string =>
  words.filter(Boolean).join('; ');

function sellerColumns({ statement, split }: Comparison, column: SellerColumn): Column[] {
  const { seller, totals, offer } = column;
  const share = split?.sellers.find((each) => each.seller.id === seller.id);
  const columns: Column[] = [
    { title: 'price before GST', type: 'amount', line: (at) => bidOf(column, at)?.price },
    { title: 'GST %', type: 'number', line: (at) => bidOf(column, at)?.gstRate },
    ...[['freight', 'freight'] as const, ...BASES].map(([part, label]): Column => ({
      title: label.toLowerCase(),
      type: 'amount',
      line: (at) => bidOf(column, at)?.[part],
      total: totals.lines > 0 ? totals[part] : null,
      awarded: share?.[part],
    })),
    {
      title: 'remarks',
      type: 'text',
      line: (at) => {
        const bid = bidOf(column, at);
        if (!bid) return noBidText(column, at);
        const alternative = bid.alternative && `Alternative: ${bid.alternative}`;
        return remarks(column.expired && 'Expired', leadText(bid), alternative);
      },
      total: remarks(offerText(column), offer && coverText(column), offer?.note),
    },
  ];
  // Two accounts may trade under one name.
  const name = `${statement.columns.indexOf(column) + 1}. ${sellerName(seller)}`;
  return columns.map((each) => {
    const title = `${name}: ${each.title}`;
    return { ...each, title, width: title.length + 2 };
  });
}

export function comparisonTable(comparison: Comparison): TableJob {
  const { request, statement, paid, split, proposed } = comparison;
  const { rows } = statement;
  const columns: Column[] = [
    { title: 'Line', type: 'number', width: 6, line: (at) => at + 1 },
    {
      title: 'Item',
      type: 'text',
      width: 44,
      line: (at) => quoteLineName(rows[at]!.line),
      total: 'Whole offer',
      awarded: proposed ? 'Proposed award, not sent' : 'Award',
    },
    { title: 'Quantity', type: 'number', line: (at) => rows[at]!.line.quantity },
    { title: 'Unit', type: 'text', width: 10, line: (at) => rows[at]!.line.unit },
    {
      title: 'Required by',
      type: 'date',
      line: (at) => parseIsoDate(rows[at]!.line.requiredBy ?? request.requiredBy),
    },
    { title: 'Last paid, with GST', type: 'amount', width: 19, line: (at) => paid[at]?.price },
    { title: 'Last paid on', type: 'date', line: (at) => paid[at]?.at },
    ...statement.columns.flatMap((column) => sellerColumns(comparison, column)),
    {
      title: 'Lowest',
      type: 'text',
      line: (at) => sellerNames(statement, rows[at]!.lowest),
      total: sellerNames(statement, statement.lowestInTotal),
    },
  ];
  if (split) {
    columns.push(
      {
        title: proposed ? 'Proposed for' : 'Awarded to',
        type: 'text',
        line: (at) => (split.lines[at] ? sellerNames(statement, [split.lines[at].sellerId]) : null),
      },
      { title: 'Reason', type: 'text', width: 40, line: (at) => split.lines[at]?.reason },
      {
        title: 'Award with input credit',
        type: 'amount',
        line: () => null,
        awarded: split.total.withCredit,
      },
      {
        title: 'Award to pay',
        type: 'amount',
        line: () => null,
        awarded: split.total.withoutCredit,
      },
    );
  }
  return {
    title: 'Comparative statement',
    columns: columns.map(({ title, type, width }) => ({ title, type, width })),
    rows: [
      ...rows.map((_, at) => columns.map(({ line }) => line(at) ?? null)),
      [],
      columns.map(({ total }) => total ?? null),
      ...(split ? [columns.map(({ awarded }) => awarded ?? null)] : []),
      [],
      [null, `${quoteName(request)}, as of ${formatDateTime(statement.at)}`],
      [null, basisText(statement.basis)],
    ],
  };
}
