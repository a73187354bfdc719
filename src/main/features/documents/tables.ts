import type { Content, CustomTableLayout, TableCell } from 'pdfmake/interfaces.js';
import { amountInWords } from '../../../domain/amount-in-words.ts';
import { formatLongDate, parseIsoDate } from '../../../domain/dates.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { gstOf, sumTax, type TaxSplit } from '../../../domain/gst.ts';
import { formatCount, formatRupees, sumOf, type Paise } from '../../../domain/money.ts';
import type { LineQuantity } from '../../../domain/order-entries.ts';
import type { OrderLine } from '../../../domain/order.ts';
import { documentReason } from '../../../domain/price-ladder.ts';
import type { Count } from '../../../domain/receipt.ts';
import { stateTaxLabel } from '../../../domain/states.ts';
import { caption, CONTENT_WIDTH, INK } from './page.ts';
import { typed } from './pdf.ts';

export const PADDING = 4;
/** A little more than a digit's width at the tables' size, in points. */
const DIGIT = 4.5;
const FONT_SIZE = 8;
const LEAST_ITEM_WIDTH = 150;

export const RULED: CustomTableLayout = {
  hLineWidth: (row) => (row === 0 ? 0 : 0.5),
  vLineWidth: () => 0,
  hLineColor: () => INK.rule,
  paddingLeft: () => PADDING,
  paddingRight: () => PADDING,
  paddingTop: () => PADDING,
  paddingBottom: () => PADDING,
};

export const heading = (text: string, alignment: 'left' | 'right' = 'right'): TableCell => ({
  text,
  alignment,
  bold: true,
  fillColor: INK.band,
});
export const figure = (text: string, bold = false): TableCell => ({
  text,
  bold,
  alignment: 'right',
  noWrap: true,
});
const rateLabel = (rate: number | null): string => (rate === null ? 'Unknown' : `${rate}%`);
export const ifSplit = (split: TaxSplit, amount: Paise): string =>
  split.unsplit === split.total ? '–' : formatRupees(amount);

function needText({ requiredBy, indents = [], quantity }: OrderLine): string {
  const day = requiredBy && parseIsoDate(requiredBy);
  const shares = [...groupBy(indents, ({ number }) => number)].map(([number, ofIndent]) => {
    const share = sumOf(ofIndent, (each) => each.quantity);
    return share === quantity ? number : `${number} (${formatCount(share)})`;
  });
  return [
    day && `Required by ${formatLongDate(day)}`,
    shares.length > 0 && `Indent ${shares.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function itemCell(line: OrderLine): TableCell {
  const { name, productId, itemCode, size, unit } = line;
  const need = needText(line);
  const details = [
    productId,
    itemCode && `Our code ${itemCode}`,
    size && `Size ${size}`,
    line.beforeGst === undefined
      ? `per ${unit}`
      : `quoted ${formatRupees(line.beforeGst)} per ${unit} before GST`,
    line.priceSource && documentReason(line.priceSource),
  ]
    .filter(Boolean)
    .join(' · ');
  return {
    stack: [
      typed(name, { fontSize: FONT_SIZE }),
      typed(details, { color: INK.muted, fontSize: 7.5 }),
      need ? typed(need, { fontSize: 7.5, bold: true }) : [],
    ],
  };
}

/** Columns, by their headings. */
export type Figures<Line> = readonly (readonly [string, (line: Line) => string])[];

const LINE_FIGURES: Figures<OrderLine> = [
  ['HSN', (line) => line.hsn ?? '–'],
  ['Qty', (line) => formatCount(line.quantity)],
  ['Price', (line) => formatRupees(line.unitPrice)],
  ['Taxable', (line) => ifSplit(line, line.taxable)],
  ['GST %', (line) => rateLabel(line.gstRate)],
  ['GST', (line) => ifSplit(line, gstOf(line))],
  ['Amount', (line) => formatRupees(line.total)],
];

export interface LineColumns {
  widths: number[];
  fontSize: number;
}

export function columnsFor(lines: readonly OrderLine[]): LineColumns {
  return fitColumns(lines, LINE_FIGURES);
}

/** Figures are never cut. Their columns take what they need, in smaller type if that is too much. */
export function fitColumns<Line>(lines: readonly Line[], figures: Figures<Line>): LineColumns {
  const needs = figures.map(
    ([title, text]) =>
      DIGIT * lines.reduce((most, line) => Math.max(most, text(line).length), title.length + 1),
  );
  const numberWidth = DIGIT * String(lines.length).length + 1;
  const room = CONTENT_WIDTH - numberWidth - 2 * PADDING * (needs.length + 2);
  const needed = sumOf(needs, (width) => width);
  const scale = Math.min(1, (room - LEAST_ITEM_WIDTH) / needed);
  return {
    widths: [numberWidth, room - needed * scale, ...needs.map((width) => width * scale)],
    fontSize: FONT_SIZE * scale,
  };
}

/** The headings repeat on every page, and no line is split between two. */
export const PAGED = { headerRows: 1, keepWithHeaderRows: 1, dontBreakRows: true };

export function linesTable(lines: readonly OrderLine[], columns: LineColumns): Content {
  return figuresTable(lines, LINE_FIGURES, columns, itemCell);
}

export function figuresTable<Line>(
  lines: readonly Line[],
  figures: Figures<Line>,
  { widths, fontSize }: LineColumns,
  describe: (line: Line) => TableCell,
): Content {
  return {
    layout: RULED,
    fontSize,
    table: {
      ...PAGED,
      // pdfmake writes its measurements into this list.
      widths: [...widths],
      body: [
        [heading('#'), heading('Item', 'left'), ...figures.map(([title]) => heading(title))],
        ...lines.map((line, row) => [
          figure(String(row + 1)),
          describe(line),
          ...figures.map(([, text]) => figure(text(line))),
        ]),
      ],
    },
  };
}

const COUNT_FIGURES: readonly (readonly [string, (count: Count) => number])[] = [
  ['Invoiced', ({ received, short, damaged }) => received + short + damaged],
  ['Received', ({ received }) => received],
  ['Short', ({ short }) => short],
  ['Damaged', ({ damaged }) => damaged],
];

/** A shipment's lines, under the numbers that they have on the purchase order. */
export function countsTable(lines: readonly OrderLine[], counts: readonly Count[]): Content {
  return quantitiesTable(lines, counts, COUNT_FIGURES);
}

export function packingTable(lines: readonly OrderLine[], items: readonly LineQuantity[]): Content {
  return quantitiesTable(lines, items, [['Packed', ({ quantity }) => quantity]]);
}

function quantitiesTable<Item extends { line: number }>(
  lines: readonly OrderLine[],
  counts: readonly Item[],
  figures: readonly (readonly [string, (item: Item) => number])[],
): Content {
  const titles = ['Ordered', ...figures.map(([title]) => title)];
  const [numberWidth, width] = [20, 42];
  const itemWidth =
    CONTENT_WIDTH - numberWidth - titles.length * width - 2 * PADDING * (titles.length + 2);
  return {
    layout: RULED,
    fontSize: FONT_SIZE,
    table: {
      ...PAGED,
      widths: [numberWidth, itemWidth, ...titles.map(() => width)],
      body: [
        [heading('Line'), heading('Item', 'left'), ...titles.map((title) => heading(title))],
        ...counts.map((count) => [
          figure(String(count.line + 1)),
          itemCell(lines[count.line]!),
          figure(formatCount(lines[count.line]!.quantity)),
          ...figures.map(([, quantity]) => figure(formatCount(quantity(count)))),
        ]),
      ],
    },
  };
}

/** Tax by rate, with only the taxes that apply. */
export function taxTable(
  lines: readonly (TaxSplit & Pick<OrderLine, 'gstRate'>)[],
  placeOfSupply: string | null,
  unsplitTitle = 'GST not known',
): Content {
  const totals = sumTax(lines);
  const parts = (
    [
      ['taxable', 'Taxable'],
      ['cgst', 'CGST'],
      ['sgst', stateTaxLabel(placeOfSupply)],
      ['igst', 'IGST'],
      ['unsplit', unsplitTitle],
      ['total', 'Amount'],
    ] as const
  ).filter(([part]) => totals[part] !== 0);
  const row = (label: string, split: TaxSplit, bold = false): TableCell[] => [
    { text: label, bold },
    ...parts.map(([part]) => figure(formatRupees(split[part]), bold)),
  ];
  const byRate = [...groupBy(lines, (line) => line.gstRate)].sort(
    ([a], [b]) => (a ?? 100) - (b ?? 100),
  );
  return {
    layout: RULED,
    fontSize: FONT_SIZE,
    margin: [0, 12, 0, 0],
    table: {
      widths: [60, ...parts.map(() => '*')],
      body: [
        [heading('GST rate', 'left'), ...parts.map(([, title]) => heading(title))],
        ...byRate.map(([rate, ofRate]) => row(rateLabel(rate), sumTax(ofRate))),
        row('All rates', totals, true),
      ],
    },
  };
}

/** The total in words and in figures, then whatever follows from it. */
export function totalBlock(total: Paise, further: Record<string, Paise> = {}): Content {
  return {
    margin: [0, 12, PADDING, 0],
    columnGap: 24,
    columns: [
      [caption('Total in words'), { text: amountInWords(total), bold: true }],
      {
        width: 'auto',
        layout: 'noBorders',
        table: {
          widths: [96, 'auto'],
          body: [
            [
              { text: 'Total, with GST', bold: true, fontSize: 11, noWrap: true },
              { text: formatRupees(total), bold: true, fontSize: 11, alignment: 'right' },
            ],
            ...Object.entries(further).map(([label, amount]) => [
              label,
              figure(formatRupees(amount)),
            ]),
          ],
        },
      },
    ],
  };
}
