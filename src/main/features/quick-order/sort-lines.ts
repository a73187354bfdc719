import { LIMITS } from '../../../domain/limits.ts';
import {
  detailsFrom,
  QUOTED_MAIL,
  type Entry,
  type SkippedLine,
} from '../../../domain/quick-order.ts';
import { quoted } from '../../platform/sheets/sheet.ts';
import { productsWithSku, type ListCatalogue } from './match-product.ts';
import { proseKind, signsOff, type Place } from './prose.ts';
import { headingDoubt } from './quantity-note.ts';
import { withoutQuoteMarks } from './quoted-mail.ts';
import { readLine, type LineReading } from './read-line.ts';
import { serialNumbers } from './serial-numbers.ts';

/** A line of a list that is not blank, with what is known of it. */
export interface Line {
  number: number;
  text: string;
  hidden?: boolean;
  struck?: boolean;
  /** It belongs to an earlier mail. */
  quoted?: boolean;
  /** Which part of a table's frame it is. */
  frame?: string;
  /** It stands above its table's header. */
  isTitle?: boolean;
  isOneCell: boolean;
  /** What it says under its table's columns. */
  byColumns?: Entry;
}

/** Makes each line a row or a skipped line, never neither. */
export function sortLines(
  lines: readonly Line[],
  catalogue: ListCatalogue,
): { entries: Entry[]; skipped: SkippedLine[] } {
  const readText = textReader(lines, catalogue);
  const hasSku = ({ item }: Entry): boolean => productsWithSku(catalogue, item).length > 0;
  const entries: Entry[] = [];
  const skipped: SkippedLine[] = [];
  let signed = false;
  let sectionDoubt: string | null = null;

  lines.forEach((line, at) => {
    const { byColumns, isTitle } = line;
    const place: Place = isTitle ? 'title' : signed ? 'signature' : 'body';
    const isCounted = /^[\d०-९]/.test(byColumns?.quantity ?? '');
    const isPlainRow =
      byColumns &&
      (place === 'title'
        ? isCounted && hasSku(byColumns)
        : (isCounted && !signed) || hasSku(byColumns));
    if (isPlainRow && !line.frame)
      return void entries.push(finished(byColumns, line, sectionDoubt));

    const reading = readText(at);
    // One cell may hold a whole request, and so may a sentence whose commas made cells of it.
    const isRequest = reading.hasSku || (line.isOneCell && reading.mark === 'counted');
    const fitsColumns = byColumns && !isTitle && (isCounted || !isRequest);
    const details = byColumns && !isTitle ? detailsFrom((detail) => byColumns[detail]) : {};
    const read = fitsColumns ? byColumns : { ...reading.entry, ...details };
    const entry = finished(read, line, sectionDoubt);
    const heads = !line.quoted && !line.frame && startsSection(line, reading);
    if (heads) sectionDoubt = headingDoubt(line.text);
    const kind =
      line.frame ??
      (heads && sectionDoubt ? 'Heading' : null) ??
      proseKind(
        withoutQuoteMarks(line.text),
        reading,
        line.quoted ? 'signature' : place,
        catalogue,
      );
    const reason = line.quoted ? QUOTED_MAIL : kind;
    const text = line.text.slice(0, LIMITS.productName);
    if (reason === null) entries.push(entry);
    else skipped.push({ text, reason, asksForGoods: kind === null, entry });
    // "Thanks" may as well open a mail as close it.
    signed ||= !line.quoted && entries.length > 0 && signsOff(line.text);
  });
  return { entries, skipped };
}

function startsSection({ text, isOneCell, byColumns }: Line, reading: LineReading): boolean {
  if (reading.hasSku || reading.mark !== null) return false;
  const standsAlone = byColumns !== undefined && isOneCell && !/[.!]$/.test(text);
  return standsAlone || /:-?$|\b(?:below|following)\b|^[A-Z ]+$/.test(text);
}

/** Reads the line at a place as prose, without its serial number. */
function textReader(lines: readonly Line[], catalogue: ListCatalogue): (at: number) => LineReading {
  const texts = lines.map(({ text, byColumns, isOneCell }) =>
    byColumns && !isOneCell ? '' : withoutQuoteMarks(text),
  );
  const serials = serialNumbers(texts, (rest) => readLine(0, rest, catalogue).mark !== null);
  return (at) => {
    const { number, text } = lines[at]!;
    const serial = serials.get(at);
    const unnumbered = serial && readLine(number, serial.rest, catalogue);
    if (unnumbered && serial.certain) return unnumbered;
    const reading = readLine(number, withoutQuoteMarks(text), catalogue);
    if (!unnumbered) return reading;
    const [digits] = /^\d+/.exec(texts[at]!)!;
    if (reading.entry.quantity === digits)
      reading.entry.quantityDoubt ??= `${quoted(digits)} may be a serial number and not a quantity.`;
    return reading;
  };
}

/** No code or quantity is as long as the limit, and a search reads far less of a description. */
function finished(
  entry: Entry,
  { text, hidden, struck }: Line,
  sectionDoubt: string | null,
): Entry {
  const cut = (value: string): string => value.slice(0, LIMITS.productName);
  const withdrawn =
    (hidden && 'The row is hidden in its sheet.') || (struck && 'The row is struck through.');
  const quantityDoubt = withdrawn || entry.quantityDoubt || sectionDoubt;
  return {
    ...entry,
    ...detailsFrom((detail) => cut(entry[detail] ?? '')),
    item: cut(entry.item),
    description: cut(entry.description),
    size: cut(entry.size),
    quantity: cut(entry.quantity),
    note: cut(entry.note),
    words: cut(entry.words || text),
    productDoubt: entry.productDoubt && cut(entry.productDoubt),
    quantityDoubt: quantityDoubt && cut(quantityDoubt),
  };
}
