import { isoDate, parseTypedDate } from '../../../domain/dates.ts';
import type { Paise } from '../../../domain/money.ts';
import { CellFault, readRupees, type DecimalMark } from '../sheets/numbers.ts';
import { isNothing } from '../sheets/sheet.ts';

const TIME = /[\sT,]+\d\d?:\d\d.*$/s;
const MOST_RUPEES = 1e12;

/** `yyyy-mm-dd`. Indian banks put the day first, and many write two digits of the year. */
export function dayOf(cell: string): string | null {
  const typed = cell
    .slice(0, 60)
    .replace(TIME, '')
    .replace(/(?<=^\d\d?)(?:st|nd|rd|th)/i, '')
    .replace(/([a-z]{3})[a-z]*/i, '$1')
    .replace(/^([a-z]{3})\.? (\d\d?),? /i, '$2 $1 ')
    .replace(/^(\d\d?)([a-z]{3})(?=\d)/i, '$1 $2 ')
    .replace(/^(\d{4})[/.](\d\d)[/.]/, '$1-$2-')
    .replace(/^(\d\d?[-/. ]+\w+[-/., ]+)'?(\d\d)$/, (_, start, year) => `${start}20${year}`);
  const time = parseTypedDate(typed);
  return time === null ? null : isoDate(time);
}

/** 1 for Cr, and -1 for Dr. */
export function signOf(side: string): 1 | -1 | null {
  if (/^(?:cr?|credit|deposit)\.?$/i.test(side)) return 1;
  return /^(?:dr?|debit|withdrawal)\.?$/i.test(side) ? -1 : null;
}

export interface Figure {
  /** Below zero after a minus or in brackets. */
  paise: Paise;
  /** From a Dr or Cr in the same cell. */
  side: 1 | -1 | null;
}

/** `1,18,000.00`, `-450`, `(450.00)`, `450.00 Dr`, `450.00(Cr)`. Null for an empty cell. */
export function readFigure(label: string, cell: string, mark: DecimalMark): Figure | null {
  if (isNothing(cell)) return null;
  const side = /^([cd]r)\b\.? ?| ?\(?(?<![a-z])([cd]r)\.?\)?$/i.exec(cell);
  const signed = side ? cell.replace(side[0], '') : cell;
  const bare = signed.replace(/^\((.*)\)$|(?<=^\D{0,4})[-−] ?|(?<=\d)-$/, '$1');
  const rupees = readRupees(label, bare, mark);
  const paise = Math.round(rupees * 100);
  if (rupees > MOST_RUPEES) throw new CellFault(label, cell, 'is too large');
  if (Math.abs(rupees * 100 - paise) > 0.05)
    throw new CellFault(label, cell, 'has parts of a paisa');
  return {
    paise: bare === signed ? paise : 0 - paise,
    side: side && signOf(side[1] ?? side[2]!),
  };
}
