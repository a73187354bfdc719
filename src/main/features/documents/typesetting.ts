// pdfmake has no setting for another shaper or for text from right to left, so both are fitted
// to its document class here. The tests of printed scripts notice if that class changes.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inVisualOrder, SCRIPTS, type Script } from './scripts.ts';
import { shaperOf, type Shaped } from './shaper.ts';

/** The font feature that marks a run as right to left. */
export const RIGHT_TO_LEFT = 'rtla';

interface Font {
  layoutRun(text: string, features?: string[]): Shaped;
  name: string;
  /** fontkit's, which decodes each table of the file when it is first needed. */
  font: { _tables: object };
}

interface Inline {
  x: number;
  width: number;
  trailingCut: number;
  level?: number;
}

interface Page {
  items: { item?: { inlines?: Inline[] } }[];
}

export interface PdfDocument {
  provideFont(family: string, bold: boolean, italics: boolean): Font;
  font(file: Uint8Array): { _font: Font };
  text(text: string, x: number, y: number, options: object): unknown;
  addContent(operator: string): unknown;
  markContent(tag: string, options: { actual: string }): unknown;
  endMarkedContent(): unknown;
  _font: Font;
  fontCache: Record<string, Font | undefined>;
}

function fontFile(script: Script, bold: boolean): Uint8Array {
  const weight = bold ? '600SemiBold' : '400Regular';
  const family = `noto-sans-${script.toLowerCase().replace('_', '-')}`;
  const file = `${weight}/NotoSans${script.replace('_', '')}_${weight}.ttf`;
  return readFileSync(
    createRequire(import.meta.url).resolve(`@expo-google-fonts/${family}/${file}`),
  );
}

const shapedFonts = new WeakSet<Font>();

function openFont(document: PdfDocument, script: Script, bold: boolean): Font {
  const file = fontFile(script, bold);
  const shape = shaperOf(file);
  const font = document.font(file)._font;
  font.layoutRun = (text, features) => shape(text, features?.includes(RIGHT_TO_LEFT) ?? false);
  shapedFonts.add(font);
  return font;
}

const decodedTables = new Map<string, object>();

/** Decoding a font takes longer than laying out an order. Its glyphs remain each document's own. */
function sharingTables(opened: Font): Font {
  const { name, font } = opened;
  font._tables = decodedTables.get(name) ?? font._tables;
  decodedTables.set(name, font._tables);
  return opened;
}

function reorder(inlines: Inline[]): void {
  const ordered = inVisualOrder(inlines);
  const last = inlines.at(-1)!;
  // The space that ends a line from right to left hangs outside its left edge.
  let x = inlines[0]!.x - (ordered[0] === last && last.level! % 2 === 1 ? last.trailingCut : 0);
  for (const inline of ordered) {
    inline.x = x;
    x += inline.width;
  }
}

/** Teaches the class of `sample` India's scripts. A font is read when a document first uses it. */
export function addScripts(sample: PdfDocument): void {
  const documents = Object.getPrototypeOf(sample) as PdfDocument;
  const { addContent, provideFont, text: write } = documents;

  documents.provideFont = function (family, bold, italics) {
    const script = SCRIPTS.find((name) => name === family);
    if (!script) return sharingTables(provideFont.call(this, family, bold, italics));
    return (this.fontCache[`${script} ${bold}`] ??= openFont(this, script, bold));
  };

  // Vowel signs are drawn out of order, so a word says what it spells, for search and copying.
  // Readers place it by the state in which the mark ends, so that goes inside the text object.
  let spelling: string | null = null;
  documents.text = function (text, x, y, options) {
    spelling = shapedFonts.has(this._font) ? text : null;
    return write.call(this, text, x, y, options);
  };
  documents.addContent = function (operator) {
    if (spelling !== null && operator === 'ET') this.endMarkedContent();
    addContent.call(this, operator);
    if (spelling !== null && operator === 'BT') this.markContent('Span', { actual: spelling });
    return this;
  };

  // Set once the lines are broken, and before they are drawn.
  Object.defineProperty(documents, '_pdfMakePages', {
    set(pages: Page[]) {
      Object.defineProperty(this, '_pdfMakePages', { value: pages });
      for (const { item } of pages.flatMap((page) => page.items)) {
        if (item?.inlines?.some(({ level }) => level)) reorder(item.inlines);
      }
    },
  });
}
