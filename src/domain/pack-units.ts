// The units that a pack's contents are counted or measured in.

export type PackUnit = 'piece' | 'pair' | 'sheet' | 'm' | 'kg' | 'l';

/** What one of a product holds. */
export interface Pack {
  size: number;
  unit: PackUnit;
}

/** "MT" is left out: it is a tonne to some and a metre to others. */
const SPELLINGS: [PackUnit, number, string][] = [
  ['piece', 1, 'piece pc pce no number'],
  ['piece', 12, 'dozen doz dz dzn'],
  ['piece', 100, 'hundred'],
  ['piece', 144, 'gross'],
  ['piece', 1_000, 'thousand'],
  ['pair', 1, 'pair pr'],
  ['sheet', 1, 'sheet'],
  ['m', 1, 'm metre meter mtr rmt'],
  ['m', 1_000, 'km'],
  ['m', 0.3048, 'foot feet ft rft'],
  ['m', 0.9144, 'yard yd'],
  ['kg', 1, 'kg kilo kilogram'],
  ['kg', 0.001, 'g gm grm gram'],
  ['kg', 100, 'quintal qtl'],
  ['kg', 1_000, 'tonne ton'],
  ['l', 1, 'l litre liter ltr lt lit'],
  ['l', 0.001, 'ml millilitre milliliter'],
];

const UNITS = new Map(
  SPELLINGS.flatMap(([unit, size, words]) =>
    words.split(' ').map((word) => [word, { size, unit }] as const),
  ),
);

/** Without the error that binary fractions leave in 0.3 ÷ 0.1. */
export function tidyAmount(amount: number): number {
  return Number(amount.toPrecision(12));
}

/** `500` and `gms.` are 0.5 kg. Null for a word that is no such unit. */
export function amountIn(count: number, word: string): Pack | null {
  const bare = word.toLowerCase().replace(/\.$/, '');
  // MS is mild steel.
  const one = UNITS.get(bare) ?? (bare.length > 2 ? UNITS.get(bare.replace(/s$/, '')) : undefined);
  return one ? { size: tidyAmount(count * one.size), unit: one.unit } : null;
}

export function isMeasured({ unit }: Pack): boolean {
  return unit === 'm' || unit === 'kg' || unit === 'l';
}
