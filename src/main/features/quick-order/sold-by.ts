// What a quantity, in whatever unit it is written, comes to in the unit that a product is sold by.

import { amountIn, isMeasured, tidyAmount, type Pack } from '../../../domain/pack-units.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { amountsIn, isKit } from '../../../domain/read-pack.ts';
import { unitName } from '../../platform/sheets/units.ts';

type Sold = Pick<ProductSummary, 'unit' | 'name' | 'pack'>;

/** How many of the product are meant, perhaps with a fraction; or, in doubt, what may be. */
export type Counted = { count: number } | { likely: number[] };

/** One of these is one piece. */
const SINGLES = 'piece set bag roll bottle can tin coil sheet kit'.split(' ');
/** To some these are pieces, and to others whatever is sold. */
const ANY_UNIT = /^(?:units?|each|ea|items?)\.?$/i;
const NUMBERS = /^n/i;
const SOME_PACK =
  /\b(?:box|pack|packet|pkt|carton|case|bag|bundle) of (\d+)|\b(\d+)[ -]?(?:pack|pk)\b/i;
const SOME_PIECES = /\bset of (\d+)|\b(\d+)[ -]?(?:pcs?|pieces?|nos|count)\b/i;

function ownUnit({ unit }: Sold): string {
  const word = unit.split(/[ (]/)[0]!;
  return unitName(word) ?? word.toLowerCase();
}

function numberIn({ name, unit }: Sold, pattern: RegExp): number | null {
  return Number(pattern.exec(`${unit} ${name}`)?.slice(1).find(Boolean)) || null;
}

function isNamed({ name }: Sold, unit: string): boolean {
  return name.split(/\P{L}+/u).some((word) => unitName(word) === unit);
}

const inPacks = (amount: number, size: number): number => tidyAmount(amount / size);

/** `2 dozen pairs` is 24 pairs. Null for a unit that holds no fixed amount, such as a box. */
export function amountAsked(amount: number, written: string): Pack | null {
  const [first = '', second, ...more] = written.split(' ');
  const asked = amountIn(amount, first);
  if (second === undefined) return asked;
  return asked?.unit === 'piece' && more.length === 0 ? amountIn(asked.size, second) : null;
}

/** `written` is the unit after the number. */
export function countIn(product: Sold, amount: number, written: string | null): Counted {
  if (written === null || /^qty\.?$/i.test(written)) return { count: amount };
  const { pack } = product;
  if (ANY_UNIT.test(written)) {
    const holdsSeveral = pack && !isMeasured(pack) && !isKit(product);
    return holdsSeveral ? { likely: [inPacks(amount, pack.size), amount] } : { count: amount };
  }
  const asked = amountAsked(amount, written);
  if (asked === null) return countHolders(product, amount, written);
  if (asked.unit === 'piece') return countPieces(product, asked.size, written);
  if (pack?.unit === asked.unit) return { count: inPacks(asked.size, pack.size) };
  if (!isMeasured(asked)) {
    const own = ownUnit(product);
    if (!pack && (own === asked.unit || (own === 'piece' && isNamed(product, asked.unit))))
      return { count: asked.size };
    const pieces = asked.unit === 'pair' ? [asked.size * 2, asked.size] : [asked.size];
    return { likely: pieces.map((count) => inPacks(count, pack?.size ?? 1)) };
  }
  // A measure in a name may be a capacity or a rating, so it is only offered.
  const named = amountsIn(product.name).filter(({ unit }) => unit === asked.unit);
  return { likely: pack ? [] : named.map(({ size }) => inPacks(asked.size, size)) };
}

function countPieces(product: Sold, pieces: number, written: string): Counted {
  const { pack } = product;
  const own = ownUnit(product);
  const isDozens = amountAsked(1, written)!.size > 1;
  const either = (size: number): Counted => ({ likely: [inPacks(pieces, size), pieces] });

  if (pack?.unit === 'piece' && (!isKit(product) || own === 'dozen' || isBoxOfKits(product)))
    return { count: inPacks(pieces, pack.size) };
  if (isKit(product)) {
    // A kit of 40 pieces is asked for as one, unless the number looks like a count of its pieces.
    const inside = pack?.unit === 'piece' ? pack.size : numberIn(product, SOME_PIECES);
    const looksLikeThem = inside !== null && inside > 1 && pieces % inside === 0;
    if (own !== 'set' && own !== 'kit' && (pack?.unit === 'piece' || !SINGLES.includes(own)))
      return either(inside ?? 1);
    return looksLikeThem && !NUMBERS.test(written) ? either(inside) : { count: pieces };
  }
  if (pack && !isMeasured(pack)) return either(pack.size);
  if (own === 'pair') {
    if (NUMBERS.test(written)) return { count: pieces };
    return { likely: isDozens ? [pieces, pieces / 2] : [pieces / 2, pieces] };
  }
  // Two hundred electrodes are not two hundred 5 kg boxes.
  const isLoose = pack && ['box', 'pack', 'carton'].some((holder) => isNamed(product, holder));
  if (!SINGLES.includes(own) || isLoose) return { likely: [pieces] };
  if (pack) return { count: pieces };
  const [packed, counted] = [numberIn(product, SOME_PACK), numberIn(product, SOME_PIECES)];
  const inside = packed ?? (counted !== null && pieces >= counted ? counted : 1);
  return inside > 1 ? either(inside) : { count: pieces };
}

/** "Box of 5 kits" is plain, where "Socket kit, box of 40" is not. */
function isBoxOfKits(product: Sold): boolean {
  return /\b(?:of|x) ?\d+ (?:kits|sets)\b/i.test(`${product.unit} ${product.name}`);
}

/** Boxes, rolls, and words that are no known unit. */
function countHolders(product: Sold, amount: number, written: string): Counted {
  const { pack, name } = product;
  const bare = (word: string): string => word.toLowerCase().replace(/s?\.?$/, '');
  if (bare(written) === bare(product.unit)) return { count: amount };
  const unit = unitName(written);
  const own = ownUnit(product);
  if (unit === own) return { count: amount };
  if (pack?.unit !== 'piece') {
    if (unit !== null && own === 'piece' && isNamed(product, unit)) return { count: amount };
    return { likely: pack && pack.size !== 1 && unit !== null ? [amount] : [] };
  }
  // In "Carton, pack of 25" and "box of 6 rolls", one word is the pack and the other what it holds.
  const [, holder = '', held = ''] =
    new RegExp(String.raw`(\p{L}+) of ${pack.size} ?(\p{L}*)`, 'iu').exec(name) ?? [];
  if (bare(held) === bare(written)) return { count: inPacks(amount, pack.size) };
  if (unit !== null && own === 'piece' && unitName(holder) === unit) return { count: amount };
  return { likely: unit === null ? [] : [inPacks(amount, pack.size), amount] };
}
