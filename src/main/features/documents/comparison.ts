import type { Content, TableCell } from 'pdfmake/interfaces.js';
import { formatDateTime } from '../../../domain/dates.ts';
import { formatDay } from '../../../domain/delivery-dates.ts';
import { formatRupees, type Paise } from '../../../domain/money.ts';
import { quantityText } from '../../../domain/packs.ts';
import { sellerName } from '../../../domain/product.ts';
import type { Comparison, Split } from '../../../domain/quotes/comparison.ts';
import { quoteLineName, quoteName } from '../../../domain/quotes/request.ts';
import {
  BASES,
  basisText,
  coverText,
  leadText,
  noBidText,
  offerText,
  paidText,
  priceText,
  sellerNames,
  TOTAL_PARTS,
} from '../../../domain/quotes/comparative-words.ts';
import { bidOf, type SellerColumn } from '../../../domain/quotes/comparative-statement.ts';
import {
  closing,
  CONTENT_WIDTH,
  INK,
  inThirds,
  sheetOf,
  signatureLine,
  type Letterhead,
} from './page.ts';
import { factBlocks, gstinLine } from './parties.ts';
import { renderPdf, typed } from './pdf.ts';
import { figure, heading, PADDING, PAGED, RULED } from './tables.ts';

export type ComparisonJob = Comparison & Letterhead;

/** More sellers go into a further table, with the items again. */
const SELLERS_ACROSS = 3;
const SELLER_WIDTH = 126;
const LOWEST_FILL = '#e5f6ec';
const SMALL = { fontSize: 7.5, color: INK.muted };

function amountRow(label: string, amount: Paise, bold = false): Content {
  return {
    columns: [
      { text: label, color: INK.muted },
      { text: formatRupees(amount), width: 'auto', bold },
    ],
  };
}

function marks(...words: (string | false | null)[]): Content {
  const text = words.filter(Boolean).join(' · ');
  return text ? { text, bold: true, color: INK.brand } : [];
}

function bidCell({ statement, split }: Comparison, column: SellerColumn, line: number): TableCell {
  const bid = bidOf(column, line);
  if (!bid) return { text: noBidText(column, line), color: INK.muted };
  const lowest = statement.rows[line]!.lowest.includes(column.seller.id);
  const chosen = split?.lines[line]?.sellerId === column.seller.id;
  return {
    fillColor: lowest ? LOWEST_FILL : undefined,
    stack: [
      { text: priceText(bid), bold: true },
      amountRow('Freight share', bid.freight),
      ...BASES.map(([basis, label]) => amountRow(label, bid[basis], basis === statement.basis)),
      { text: leadText(bid), color: bid.daysLate > 0 ? INK.warning : INK.muted },
      bid.alternative ? typed(`Alternative: ${bid.alternative}`) : [],
      marks(lowest && 'Lowest', chosen && 'Chosen', column.expired && 'Expired'),
    ],
  };
}

function sellersTable(job: Comparison, columns: SellerColumn[]): Content {
  const { request, statement, paid } = job;
  const totalRow = (label: string, amount: (column: SellerColumn) => Paise, bold = false) => [
    { text: label, bold },
    ...columns.map((each) => figure(each.totals.lines ? formatRupees(amount(each)) : '–', bold)),
  ];
  const itemWidth = CONTENT_WIDTH - columns.length * (SELLER_WIDTH + 2 * PADDING) - 2 * PADDING;
  const body: TableCell[][] = [
    [
      heading('Item', 'left'),
      ...columns.map((column) => ({
        fillColor: INK.band,
        stack: [
          typed(sellerName(column.seller), { bold: true }),
          { text: gstinLine(column.seller.gstin), ...SMALL },
          { text: offerText(column), ...SMALL, ...(column.expired && { color: INK.warning }) },
        ],
      })),
    ],
    ...statement.rows.map(({ line }, at) => [
      {
        stack: [
          typed(`${at + 1}. ${quoteLineName(line)}`),
          typed(quantityText(line.quantity, line.unit), SMALL),
          { text: `By ${formatDay(line.requiredBy ?? request.requiredBy)}`, ...SMALL },
          paid[at] ? { text: paidText(paid[at]), ...SMALL } : [],
        ],
      },
      ...columns.map((column) => bidCell(job, column, at)),
    ]),
    ...TOTAL_PARTS.map(([part, label]) => totalRow(label, ({ totals }) => totals[part])),
    ...BASES.map(([basis, label]) =>
      totalRow(
        `Landed, ${label.toLowerCase()}`,
        ({ totals }) => totals[basis],
        basis === statement.basis,
      ),
    ),
    [
      '',
      ...columns.map((column) => ({
        alignment: 'right' as const,
        stack: [
          marks(
            statement.lowestInTotal.includes(column.seller.id) && 'Lowest in total',
            column.offer && coverText(column),
          ),
        ],
      })),
    ],
  ];
  return {
    layout: RULED,
    fontSize: 8,
    margin: [0, 4, 0, 10],
    table: { ...PAGED, widths: [itemWidth, ...columns.map(() => SELLER_WIDTH)], body },
  };
}

function splitTables({ statement }: Comparison, split: Split, title: string): Content[] {
  const amounts = ({ freight, withCredit, withoutCredit }: Split['total'], bold = false) =>
    [freight, withCredit, withoutCredit].map((amount) => figure(formatRupees(amount), bold));
  const remarks = split.lines.flatMap((choice, at) => {
    if (!choice) return [`Line ${at + 1} is not awarded.`];
    if (statement.rows[at]!.lowest.includes(choice.sellerId)) return [];
    const name = sellerNames(statement, [choice.sellerId]);
    return [`Line ${at + 1} goes to ${name}, not the lowest: ${choice.reason || 'no reason yet'}`];
  });
  return [
    {
      layout: RULED,
      fontSize: 8,
      margin: [0, 0, 0, 6],
      table: {
        ...PAGED,
        widths: [CONTENT_WIDTH - 70 - 3 * 80 - 10 * PADDING, 70, 80, 80, 80],
        body: [
          [
            heading(title, 'left'),
            heading('Lines', 'left'),
            ...['Freight, before GST', 'With input credit', 'To pay'].map((text) => heading(text)),
          ],
          ...split.sellers.map((share) => [
            typed(sellerName(share.seller)),
            share.lines.map((line) => line + 1).join(', '),
            ...amounts(share),
          ]),
          [{ text: 'Total', bold: true }, '', ...amounts(split.total, true)],
        ],
      },
    },
    ...remarks.map((text) => typed(text, { margin: [PADDING, 2, 0, 0] })),
  ];
}

export function comparisonPdf(job: ComparisonJob): Promise<Buffer> {
  const { request, statement, split, proposed, marketplace, sandbox } = job;
  const { columns } = statement;
  const tables = Array.from({ length: Math.ceil(columns.length / SELLERS_ACROSS) }, (_, at) =>
    sellersTable(job, columns.slice(at * SELLERS_ACROSS, (at + 1) * SELLERS_ACROSS)),
  );
  return renderPdf(
    sheetOf(
      {
        title: 'Comparative statement',
        number: quoteName(request),
        date: formatDateTime(statement.at),
        buyer: request.companyName,
        warning: split && proposed ? 'This award is proposed, and has not been sent.' : null,
        marketplace,
        sandbox,
      },
      [
        ...factBlocks({
          'Deliver to': [request, ...request.otherSites]
            .map(({ shipTo }) => shipTo.name)
            .join(', '),
          'Billed to': request.billTo.gstin,
          'Asked by': request.buyer.name,
          'Cost centre': request.costCentre,
        }),
        ...tables,
        ...columns.flatMap(({ seller, offer }) =>
          offer?.note
            ? typed(`${sellerName(seller)} notes: ${offer.note}`, { margin: [PADDING, 0, 0, 6] })
            : [],
        ),
        ...(split ? splitTables(job, split, proposed ? 'Proposed award' : 'Award') : []),
        closing(
          inThirds(['Prepared by', 'Checked by', 'Approved by'].map(signatureLine)),
          `${basisText(statement.basis)} A seller's freight is shared over its lines by value; an award bears it in full.`,
        ),
      ],
    ),
  );
}
