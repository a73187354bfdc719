// Each unit's spellings, its own name first.
const PIECES = 'piece pc no number unit each ea qty item';
const PACKS = [
  'pair pr',
  'set',
  'box boxes bx',
  'pack packet pkt pk',
  'carton ctn',
  'dozen doz dz',
  'ream rim',
  ...'bag roll bottle can tin case bundle coil sheet kit'.split(' '),
];
const MEASURES = [
  'kg kilo kilogram',
  'gram g gm',
  'litre liter ltr l',
  'metre meter mtr m',
  'foot feet ft',
];

const NAMES = new Map(
  [PIECES, ...PACKS, ...MEASURES]
    .map((spellings) => spellings.split(' '))
    .flatMap((words) => words.map((word) => [word, words[0]!] as const)),
);

const pattern = (units: string[]): string => `(?:${units.join(' ').replaceAll(' ', '|')})s?`;

/** Patterns for regular expressions. "50 kg" is as often part of a name as it is a quantity. */
export const COUNTING_UNIT = pattern([PIECES, ...PACKS]);
export const UNIT = pattern([PIECES, ...PACKS, ...MEASURES]);

/** `Pkts.` is `pack`. Null for a word that is no unit. */
export function unitName(word: string): string | null {
  const bare = word.toLowerCase().replace(/\.$/, '');
  return NAMES.get(bare) ?? NAMES.get(bare.replace(/s$/, '')) ?? null;
}

export function isMeasure(unit: string): boolean {
  return MEASURES.some((spellings) => spellings.startsWith(`${unit} `));
}
