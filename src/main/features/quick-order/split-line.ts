// The ways in which a line falls into an item, a quantity and a note.

import { amountIn } from '../../../domain/pack-units.ts';
import { COUNTING_UNIT, UNIT, unitName } from '../../platform/sheets/units.ts';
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

const IN_WORDS = new Map([
  ...['half', 'half a', '1/2', '½'].map((word) => [word, 0.5] as const),
  ...'one two three four five six seven eight nine ten'
    .split(' ')
    .map((word, at) => [word, at + 1] as const),
]);
const AFTER_DASH = new RegExp(
  String.raw`^(?<item>.+) [-–—] (?<number>${NUMBER}|${[...IN_WORDS.keys()].join('|')})(?<gap> ?)(?!${RATING}\b)(?<word>[a-z]+)(?<of>(?<=dozens?|gross) (?:pairs?|pcs|nos))?\b\.?(?<more>\D*)$`,
  'i',
);
const COUNTS = new RegExp(`^${COUNTING_UNIT}$`, 'i');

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

/** The patterns of "qty 5", "5 nos hammer" and "5 x hammer", after which "- 1 kg" may be a size. */
const BEFORE_DASH = 3;

export function trimmed(text: string): string {
  return text.replace(/^[ ,;:|–—)-]+|[ ,;:|–—(-]+$/g, '');
}

/** "nut M6 101 - 2 gross": a number and a word after the last dash, whatever numbers the item has. */
export function dashSplit(line: string): Split | null {
  const {
    item,
    number = '',
    gap,
    word = '',
    of = '',
    more = '',
  } = AFTER_DASH.exec(line)?.groups ?? {};
  if (!item) return null;
  const spelled = IN_WORDS.get(number.toLowerCase());
  const isUnit = unitName(word) !== null || amountIn(1, word) !== null;
  // As in "6204 - 2RS", "tape - two sided" and "mop - 2 urgent".
  if (!isUnit && (!gap || spelled || noteCuts(`1 ${word}`).length > 0)) return null;
  if (spelled && !gap) return null;
  const [cut] = noteCuts(`1${isUnit ? ' nos' : ''}${more}`);
  if (more !== '' && !cut) return null;
  return {
    item: trimmed(item),
    quantity: `${spelled ?? number}${gap}${word}${of}`,
    note: cut?.note ?? '',
    mark: COUNTS.test(word) ? 'counted' : 'separated',
  };
}

/** The plainest first. An item comes with and without a sign at its end, which a SKU may have. */
export function splitsOf(line: string): Split[] {
  const cuts = [{ head: line, note: '' }, ...noteCuts(line)];
  const splitBy = ({ mark, pattern }: (typeof PATTERNS)[number]): Split[] =>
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
    });
  const dashed = dashSplit(line);
  return [
    ...PATTERNS.slice(0, BEFORE_DASH).flatMap(splitBy),
    ...(dashed ? [dashed] : []),
    ...PATTERNS.slice(BEFORE_DASH).flatMap(splitBy),
  ];
}
