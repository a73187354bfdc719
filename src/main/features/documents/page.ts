import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { PNG } from 'pngjs';
import { typed } from './pdf.ts';

export const INK = {
  text: '#141a2e',
  muted: '#565f76',
  rule: '#d5d9e3',
  band: '#f1f3f7',
  brand: '#2447d6',
  warning: '#bd2130',
};

const MARGIN = 36;
/** An A4 page less its margins, in points. */
export const CONTENT_WIDTH = 595 - 2 * MARGIN;

export interface Letterhead {
  marketplace: string;
  sandbox: boolean;
}

interface Sheet extends Letterhead {
  title: string;
  number: string;
  date: string;
  buyer: string;
  /** A `data:` address. */
  logo?: string | null;
  /** Why the document must not be taken at its face, said on every page. */
  warning: string | null;
}

const PNG_ADDRESS = 'data:image/png;base64,';

/** PDFKit misreads some kinds of PNG, so each is given to it as the plainest kind. */
function logoBlock(logo: string): Content {
  let image = logo;
  if (logo.startsWith(PNG_ADDRESS)) {
    const { width, height, data } = PNG.sync.read(
      Buffer.from(logo.slice(PNG_ADDRESS.length), 'base64'),
    );
    image = PNG_ADDRESS + PNG.sync.write({ width, height, data }).toString('base64');
  }
  return { image, fit: [160, 44], margin: [0, 0, 0, 5] };
}

/** The frame that all documents share. */
export function sheetOf(sheet: Sheet, content: Content[]): TDocumentDefinitions {
  const { title, number, date, buyer, marketplace } = sheet;
  const warning = [sheet.warning, sheet.sandbox && 'Made in the sandbox, from sample data.']
    .filter(Boolean)
    .join(' ');
  return {
    info: { title: `${title} ${number}`, author: buyer, creator: 'Wholesale' },
    language: 'en-IN',
    pageSize: 'A4',
    pageMargins: [MARGIN, 44, MARGIN, 48],
    defaultStyle: { font: 'Latin', fontSize: 8.5, color: INK.text },
    header: () => ({
      text: warning,
      bold: true,
      color: INK.warning,
      margin: [MARGIN, 24, MARGIN, 0],
    }),
    footer: (page, pages) => ({
      columns: [
        typed(`${title} ${number} · ${marketplace}`),
        { text: `Page ${page} of ${pages}`, alignment: 'right', width: 80 },
      ],
      fontSize: 7.5,
      color: INK.muted,
      margin: [MARGIN, 16, MARGIN, 0],
    }),
    content: [
      {
        columns: [
          {
            width: 310,
            stack: [
              sheet.logo ? logoBlock(sheet.logo) : [],
              typed(buyer, { fontSize: 15, bold: true }),
            ],
          },
          {
            alignment: 'right',
            stack: [
              { text: title, fontSize: 19, bold: true, color: INK.brand },
              typed(number, { fontSize: 10.5, bold: true }),
              { text: date, color: INK.muted },
            ],
          },
        ],
      },
      {
        canvas: [{ type: 'rect', x: 0, y: 0, w: CONTENT_WIDTH, h: 1.5, color: INK.brand }],
        margin: [0, 8, 0, 10],
      },
      ...content,
    ],
  };
}

export function caption(text: string): Content {
  return {
    text: text.toUpperCase(),
    fontSize: 7,
    bold: true,
    color: INK.muted,
    margin: [0, 0, 0, 2],
  };
}

/** Text that people typed, with its line breaks. Nothing where there is none. */
export function passage(title: string, text: string | null | undefined): Content[] {
  if (!text) return [];
  const [first, ...rest] = text
    .split(/\r\n?|\n/)
    .map((line) => typed(line || ' ', { lineHeight: 1.15 }));
  // A caption stays with its first line, unless that line could fill a page.
  const unbreakable = text.split('\n')[0]!.length < 1_000;
  return [{ unbreakable, stack: [caption(title), first!], margin: [0, 12, 0, 0] }, ...rest];
}

export function signatureLine(label: string): Content {
  const rule = {
    type: 'line',
    x1: 0,
    y1: 0,
    x2: 150,
    y2: 0,
    lineWidth: 0.5,
    lineColor: INK.muted,
  } as const;
  return [{ canvas: [rule], margin: [0, 44, 0, 3] }, caption(label)];
}

/** Three blocks to a row. Widths are fixed, so that a long word breaks instead of widening its column. */
export function inThirds(blocks: Content[]): Content[] {
  const gap = 14;
  const width = (CONTENT_WIDTH - 2 * gap) / 3;
  return Array.from({ length: Math.ceil(blocks.length / 3) }, (_, row) => ({
    columns: blocks.slice(row * 3, row * 3 + 3).map((block) => ({ width, stack: [block] })),
    columnGap: gap,
    margin: [0, 0, 0, 9],
  }));
}

/** The end of a document stays on one page. */
export function closing(blocks: Content[], smallPrint: string): Content {
  const note: Content = {
    text: smallPrint,
    fontSize: 7.5,
    color: INK.muted,
    margin: [0, 14, 0, 0],
  };
  return { unbreakable: true, stack: [...blocks, note] };
}
