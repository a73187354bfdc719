// What a heading, a title, a note or a cell says about a price, besides its amount.

import { FOREIGN_CURRENCY } from '../../platform/sheets/numbers.ts';
import { knownUnit, saleUnit, type SaleUnit } from './sale-units.ts';

/** Whether a price includes GST. */
export type Basis = 'inclusive' | 'exclusive';

export interface PriceTerms {
  basis?: Basis;
  /** As in "18% GST extra". */
  gstRate?: number;
  per?: SaleUnit;
}

const LONGEST = 500;
const TAX = String.raw`(?:i?gst|g\.s\.t|tax(?:es)?|vat)\b`;
const PERCENT = String.raw`(?:@ ?)?\d[\d.]{0,4} ?%`;
const THEN_TAX = String.raw`[ .:-]*(?:of )?(?:(?:\w+, ){0,3}\w+ (?:and|&) )?(?:(?:all|any|the|applicable) ){0,2}(?:${PERCENT} ?)?${TAX}(?: ?${PERCENT})?`;
const TAX_THEN = String.raw`(?:${PERCENT} ?)?\b${TAX}(?:[ :(),.-]|${PERCENT}|(?:and|&) \w+|\b(?:is|are|will|would|shall|to|be|charged|levied|payable|at|of|rates?)\b){0,16}`;

/** In this order, so that "not including GST" and "including GST as applicable" are each read once. */
const PHRASES = (
  [
    [
      'exclusive',
      String.raw`(?:\b(?:ex|exc|excl\w*|without|w/?o|before|pre|plus|net of|(?:not?|non|do(?:es)?n.t)[ -]?incl\w*)|\+)${THEN_TAX}`,
    ],
    ['inclusive', String.raw`\b(?:inc|incl\w*|with|after|post)${THEN_TAX}`],
    [
      'exclusive',
      String.raw`${TAX_THEN}(?:extra|additional\w*|added|excl\w*|not incl\w*|as applicable|separate\w*|on top)`,
    ],
    ['inclusive', String.raw`${TAX_THEN}(?:incl\w*|paid)`],
  ] as const
).map(([basis, pattern]) => [basis, new RegExp(pattern, 'gi')] as const);

/** An MRP includes taxes by law, which says nothing of the rate beside it. */
const ABOUT_MRP = new RegExp(
  String.raw`\bm\.?r\.?p\.?s?(?: is| are)?[ :(]*incl\w*${THEN_TAX}`,
  'gi',
);
const PRICE_WORD = /\b(?:k ?price|prices?|rates?|m\.?r\.?p|sp)\b/i;
const PER = /(?<!\bas )\bper\b ?([\p{L}\d][\p{L}\d ,.]*)/giu;
const AFTER_MARK = /(?:[/(]|\bfor\b) ?([\p{L}\d][\p{L}\d ,.]*)/giu;
const PICKS =
  /\b(?:on|for) (?!all\b)[\p{L} ,&]+ only\b|\bonly (?:on|for)\b|\b(?:except|other than)\b/iu;
const SCALED = /\b(?:paise|paisa|lakhs?|lacs?|crores?|in thousands)\b|['’]000/i;

function spaced(text: string): string {
  return text.slice(0, LONGEST).replace(/(?<=[a-z])(?=[A-Z])|[_\n]/g, ' ');
}

/** Each statement on GST in the text, and the text without them. */
export function taxStatements(text: string): { said: PriceTerms[]; rest: string } {
  const said: PriceTerms[] = [];
  let rest = text;
  for (const [basis, phrase] of PHRASES) {
    rest = rest.replace(phrase, (words) => {
      const percent = /(\d+(?:\.\d+)?) ?%/.exec(words)?.[1];
      said.push({ basis, ...(percent && { gstRate: Number(percent) }) });
      return ' ';
    });
  }
  return { said, rest };
}

/** "Per" is followed by a unit, known or not. A slash or a bracket may be followed by anything. */
function findUnit(text: string, anyAfterPer: boolean): { per?: SaleUnit; rest: string } {
  for (const match of [...text.matchAll(PER), ...text.matchAll(AFTER_MARK)]) {
    const words = match[1]!
      .replace(/\b(?:in )?(?:rs|inr)\b.*/i, '')
      .replace(/[ ,.]+$/, '')
      .split(' ');
    const starts = words.map((_, dropped) => words.slice(0, words.length - dropped).join(' '));
    const named =
      starts.find(isUnit) ?? (anyAfterPer && /^per/i.test(match[0]) ? starts[0] : undefined);
    if (!named) continue;
    const rest = text.replace(match[0], ' ');
    return /^(?:unit|each|item)$/i.test(named) ? { rest } : { per: saleUnit(named), rest };
  }
  return { rest: text };
}

function isUnit(words: string): boolean {
  if (/^\d[\d,.]*$/.test(words)) return /^10+$/.test(words.replace(',', ''));
  const { name, holds } = saleUnit(words);
  return words !== '' && knownUnit(holds?.unit ?? name) !== null;
}

export function headingTerms(heading: string): PriceTerms {
  const { said, rest } = taxStatements(spaced(heading));
  const terms = { ...said[0], per: findUnit(rest, true).per };
  if (/\b(?:basic|taxable|excl\w*)\b/i.test(rest) && !/exclusive (?:price|rate)/i.test(rest))
    terms.basis ??= 'exclusive';
  if (/\bincl?\b|\binclusive\b/i.test(rest)) terms.basis ??= 'inclusive';
  return terms;
}

/** "Rate/kg + GST" is the heading "Rate". */
export function withoutTerms(heading: string): string {
  const text = spaced(heading);
  if (!PRICE_WORD.test(text)) return heading;
  return findUnit(taxStatements(text).rest, true).rest.replace(FOREIGN_CURRENCY, '');
}

/** The terms and the amount of a cell such as "Rs 120 per dozen + GST". */
export function cellTerms(cell: string): PriceTerms & { amount: string } {
  if (/^[₹\d,. ]*$/.test(cell)) return { amount: cell };
  const { said, rest } = taxStatements(cell.slice(0, LONGEST));
  const amount = rest.replace(/\([ .]*\)/, '').trim();
  // "90/100" and "90 (100)" may be two prices.
  const [, before, words] =
    /^(.*\d.*?) ?(?:\(?\bper\b|(?<=\d)per\b|\/(?!\d+$)(?![-=])) ?([\p{L}\d][\p{L}\d ,.]*)\)?$/iu.exec(
      amount,
    ) ?? [];
  if (!before || !words || (!/per/i.test(amount) && !isUnit(words))) return { ...said[0], amount };
  const per = /^(?:unit|each|item)$/i.test(words) ? undefined : saleUnit(words);
  return { ...said[0], per, amount: before };
}

/** What a title or a note says of the prices. Several statements may disagree. */
export function noteTerms(note: string): PriceTerms[] {
  const { said, rest } = taxStatements(note.slice(0, LONGEST).replace(ABOUT_MRP, ''));
  const { per } = /\b(?:prices?|rates?)\b/i.test(rest)
    ? findUnit(rest.replace(/[/(]|\bfor\b/gi, ' '), false)
    : {};
  return per ? [...said, { per }] : said;
}

/** As against "Tools (GST extra)". */
export function speaksOfAll(note: string): boolean {
  return /^\W*(?:notes?|n\.?b|terms|all|the|above|prices?|rates?|gst|tax(?:es)?)\b/i.test(note);
}

/** As in "GST extra on pliers only", which no column of the table can tell. */
export function picksGoods(note: string): boolean {
  return note
    .split(/\.\s|;/)
    .some((sentence) => taxStatements(sentence).said.length > 0 && PICKS.test(sentence));
}

export function isHeadingInRupees(heading: string): boolean {
  return !FOREIGN_CURRENCY.test(heading) && !SCALED.test(heading);
}

/** A seller may be called "Dollar Industries", and may give free delivery above a lakh. */
export function isNoteInRupees(note: string): boolean {
  const named =
    /(?:\b(?:prices?|rates?|amounts?|figures|values?)\b.{0,30}?(?:\bin\b|\()|\bcurrency\b)\W{0,3}((?:us |rs\.? )?\S+)/i.exec(
      note.slice(0, LONGEST),
    );
  const isScaled = /\bin (?:paise|lakhs|lacs|crores|thousands)\b/i.test(note.slice(0, LONGEST));
  return !isScaled && (!named || isHeadingInRupees(named[1]!));
}
