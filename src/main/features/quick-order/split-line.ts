// The ways in which a line falls into an item, a quantity and a note.

import { COUNTING_UNIT, UNIT } from '../../platform/sheets/units.ts';
import { noteCuts } from './quantity-note.ts';

export interface Split {
  item: string;
  quantity: string;
  note: string;
  /** By "qty" or a unit; by a dash, a colon or a comma; by an x, as a size is too; or by nothing but its place. */
  mark: 'counted' | 'separated' | 'times' | 'bare';
}

const NUMBER = String.raw`[\d०-९](?:[\d०-९,.]*[\d०-९])?`;
const AMOUNT = String.raw`(?<quantity>-?${NUMBER}(?: ?${UNIT}\b)?)\.?`;
const COUNTED = String.raw`(?<quantity>${NUMBER} ?${COUNTING_UNIT}\b)\.?`;
const MEASURED = String.raw`(?<quantity>${NUMBER} ?(?:${UNIT}|gross|hundred|thousand|tonnes?|quintals?|km|ml)\b)\.?`;
/** What makes a size of the number before it. */
export const RATING = String.raw`(?:sq\.? ?(?:mm|cm|m|ft)|mm2?|cm|in|inch(?:es)?|ml|ton(?:ne)?s?|(?:core|pole|pin|way|gang|module|phase|step|watt|volt|amp|ampere)s?|ph|ply|hp|kw|kva?r?|ah|mfd|bar|gsm|swg|[gt]b|[aw]|v(?![ -]?belt))`;
const SEPARATOR = String.raw`(?: [-–—=*]+>? | ?[:;=|] ?|, | ?[–—] ?)`;

/** From the plainest way of marking a quantity to the vaguest. */
const PATTERNS = (
  [
    ['counted', String.raw`(?<item>.*?)\b(?:qty|quantity)\b[ .:=]*(?:- )?${AMOUNT}(?<more>.*)`],
    ['counted', String.raw`${COUNTED} (?:of |[x×] |- )?(?<item>.+)`],
    ['counted', String.raw`(?<quantity>${NUMBER}) ?[x×] (?<item>.+)`],
    ['counted', String.raw`(?<item>.+?)${SEPARATOR}${COUNTED}`],
    ['separated', String.raw`(?<item>.+?)${SEPARATOR}${AMOUNT}`],
    ['counted', String.raw`(?<item>.+?)(?: [x×]? ?\(?|,|(?<=\D)-)${COUNTED}\)?`],
    ['counted', String.raw`${MEASURED} of (?<item>.+)`],
    ['times', String.raw`(?<item>.+?) [x×] ?${AMOUNT}`],
    ['bare', String.raw`(?<item>.+?)[ ,](?<quantity>-?${NUMBER})\.?`],
    // "4 sqmm wire 450 mtr" starts with a size, and not with a count.
    ['bare', String.raw`(?<item>${NUMBER} ${RATING} .+?) ${AMOUNT}`],
    // The unit stays with its number, or "450 mtr wire" would be 450 coils.
    ['bare', String.raw`${MEASURED}[ ,;]+(?:- )?(?<item>.+)`],
    ['bare', String.raw`(?<quantity>${NUMBER})[ ,;]+(?:- )?(?<item>.+)`],
    ['bare', String.raw`(?<item>.+?) ${AMOUNT}`],
    // A word that may be a unit stays with its number, for the buyer to see.
    ['bare', String.raw`(?<item>.+?)(?:${SEPARATOR}| )(?<quantity>${NUMBER} ?[a-z]+)\.?`],
  ] as const
).map(([mark, pattern]) => ({ mark, pattern: new RegExp(`^${pattern}$`, 'i') }));

export function trimmed(text: string): string {
  return text.replace(/^[ ,;:|–—)-]+|[ ,;:|–—(-]+$/g, '');
}

/** The plainest first. An item comes with and without a sign at its end, which a SKU may have. */
export function splitsOf(line: string): Split[] {
  const cuts = [{ head: line, note: '' }, ...noteCuts(line)];
  return PATTERNS.flatMap(({ mark, pattern }) =>
    cuts.flatMap(({ head, note }) => {
      const { item = '', more = '', quantity } = pattern.exec(head)?.groups ?? {};
      if (!quantity) return [];
      // What follows "qty 5" is the item, or a note where the item came first.
      const [named, after] = trimmed(item) ? [item.trim(), trimmed(more)] : [more.trim(), ''];
      const items = new Set([named, trimmed(named)]);
      return [...items].map((text) => ({
        item: text,
        quantity,
        note: [after.replace(/^\((.*)\)$/, '$1'), note].join(' ').trim(),
        mark,
      }));
    }),
  );
}
