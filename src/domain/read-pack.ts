// What one of a product holds, from the seller's own figure or from plain words in its name.

import { amountIn, isMeasured, type Pack } from './pack-units.ts';

const NUMBER = String.raw`(?<![\w.,/])(\d{1,3}(?:,\d{2,3})*,\d{3}|\d+(?:\.\d+)?)`;
const OUTER = 'box|pack|packet|pkt|carton|case|bag|bundle';
const HOLDER = `${OUTER}|coil|roll|reel|spool|ream|drum|barrel|can|tin|jar|bottle|bucket|pouch|sack`;
/** "Box for 100 pcs" and "2 x 5 kg bag" do not say what one holds. */
const NOT_AFTER = String.raw`(?<!\b(?:for|fits|holds|with|to|upto|capacity|of):? (?:an? )?|\d ?[x×*+-] ?)`;
const pattern = (source: string): RegExp => new RegExp(source, 'gi');

const HOLDER_OF = pattern(
  String.raw`${NOT_AFTER}\b(?:${HOLDER}) of ${NUMBER}(?![\d/]|[.,]\d) ?([a-z×%"]*)`,
);
const BEFORE_HOLDER = pattern(
  String.raw`${NOT_AFTER}${NUMBER} ?([a-z]*)\.?(?:[ -]|( ?/ ?| per ))?(${HOLDER}|pk)\b(?! of \d)`,
);
const AMOUNT = pattern(String.raw`${NOT_AFTER}${NUMBER} ?([a-z]+)\b(?! ?/)`);
/** After "pack of 3", these show that 3 is no count of pieces. */
const NO_COUNT = new RegExp(
  `^(?:[x×%"]|mm|cm|mg|mt|in|inch|sq\\w*|oz|lbs?|[vwa]|ply|gsm|(?:${OUTER})e?s?)$`,
  'i',
);
const SINGLES = /^(?:unit|each|roll|bottle|can|tin|tube|tablet|sachet|set|kit)s?$/i;
const IS_HOLDER = new RegExp(`^(?:${HOLDER})$`, 'i');
/** Spares most names the slower patterns. */
const MAY_BE_PACKED = new RegExp(`${HOLDER}|pk|pcs|pieces|nos`, 'i');

const numberOf = (digits: string): number => Number(digits.replaceAll(',', ''));

/** A kit of 40 pieces is one thing. */
export function isKit({ name, unit }: { name: string; unit: string }): boolean {
  return /\b(?:set|kit)s?\b(?! ?screw)/i.test(`${unit} ${name}`);
}

/** Every amount that a text gives with a unit, whatever it is the amount of. */
export function amountsIn(text: string): Pack[] {
  return [...text.matchAll(AMOUNT)].flatMap(
    ([, size, word]) => amountIn(numberOf(size!), word!) ?? [],
  );
}

/** Null for a pack that the words name without saying plainly what it holds. */
function packsNamed(text: string): (Pack | null)[] {
  const packs = [...text.matchAll(HOLDER_OF)].map(([, digits, word]): Pack | null => {
    const size = numberOf(digits!);
    return amountIn(size, word!) ?? (NO_COUNT.test(word!) ? null : { size, unit: 'piece' });
  });
  for (const [, digits, word, per, holder] of text.matchAll(BEFORE_HOLDER)) {
    const size = numberOf(digits!);
    // "6204 box" is a model in its box.
    const isCount = word === '' && (per !== undefined || /^(?:pack|pk)$/i.test(holder!));
    const pack = isCount ? { size, unit: 'piece' as const } : amountIn(size, word!);
    if (pack) packs.push(pack);
  }
  return packs;
}

/** "200 ml bottle, pack of 6" holds six. Two counts, or two measures, are not plain. */
function theOne(packs: (Pack | null)[]): Pack | null {
  if (!packs.every((pack) => pack !== null)) return null;
  const counts = packs.filter((pack) => !isMeasured(pack));
  const [first = null, ...others] = counts.length > 0 ? counts : packs;
  return others.every(({ size, unit }) => size === first!.size && unit === first!.unit)
    ? first
    : null;
}

function packInWords(name: string, unit: string): Pack | null {
  if (!/\d/.test(unit) && !MAY_BE_PACKED.test(`${unit} ${name}`)) return null;
  const inUnit = packsNamed(unit);
  if (inUnit.length > 0) return theOne(inUnit);
  if (/\d/.test(unit)) return isKit({ name: '', unit }) ? null : theOne(amountsIn(unit));
  if (!/\d/.test(name) || amountIn(1, unit)?.unit === 'pair') return null;
  const named = packsNamed(name);
  if (named.length > 0) return theOne(named);
  if (isKit({ name, unit })) return null;

  // A bare "5 kg" is as often a capacity, so it counts only for what is sold by the bag or the like.
  const fits = (pack: Pack): boolean => {
    if (pack.unit === 'piece') return /\d ?(?:pcs|pieces|nos)\b/i.test(name);
    if (!IS_HOLDER.test(unit) || /\d ?[x×*] ?\d/i.test(name)) return false;
    if (/^(?:coil|roll|reel|spool)$/i.test(unit)) return pack.unit === 'm';
    return pack.unit !== 'm';
  };
  // In "No. 10" and "10 no. screw" the number is a size.
  return theOne(amountsIn(name.replace(/\d ?(?:no|number)\b/gi, '')).filter(fits));
}

function statedPack(stated: string): Pack | null {
  const [, digits, word] = /^(\d[\d,]*(?:\.\d+)?) ?(.*)$/.exec(stated.trim()) ?? [];
  if (!digits) return null;
  return amountIn(numberOf(digits), !word || SINGLES.test(word) ? 'piece' : word);
}

/** `stated` is the record's own pack size with its unit. Null for a single piece, or if in doubt. */
export function readPack(name: string, unit: string, stated: string | null): Pack | null {
  // A price by the kg or the dozen is that, however the goods are packed.
  const sold = amountIn(1, unit);
  if (sold && (isMeasured(sold) || sold.size > 1)) return sold;
  const pack = stated ? statedPack(stated) : packInWords(name, unit);
  if (!pack || !(pack.size > 0 && pack.size <= 1e9)) return null;
  return isMeasured(pack) || (Number.isInteger(pack.size) && pack.size > 1) ? pack : null;
}
