import { countOf, formatCount, formatPrice } from './money.ts';
import { amountIn, isMeasured, tidyAmount, type Pack, type PackUnit } from './pack-units.ts';
import type { ProductSummary } from './product.ts';

type Priced = Pick<ProductSummary, 'price' | 'pack'>;

const UNIT_NAMES: Record<PackUnit, string> = {
  piece: 'piece',
  pair: 'pair',
  sheet: 'sheet',
  m: 'metre',
  kg: 'kg',
  l: 'litre',
};

/**
 * Paise for one piece, metre, kg or litre, GST included. It may have a fraction: it is for
 * comparing, and nothing is billed by it.
 */
export function unitPrice({ price, pack }: Priced): number {
  return pack ? price / pack.size : price;
}

/** `₹12.50 a metre`. Null where the price itself says as much. */
export function unitPriceText(product: Priced): string | null {
  const { pack } = product;
  if (!pack || pack.size === 1) return null;
  const paise = unitPrice(product);
  // Two digits are kept of what costs a few paise.
  const price =
    paise < 10 ? `₹${Number((paise / 100).toPrecision(2))}` : formatPrice(Math.round(paise));
  return `${price} a ${UNIT_NAMES[pack.unit]}`;
}

/** `100 pieces`, `90 m`, `250 g`. */
export function amountText(amount: Pack): string {
  const { size, unit } = amount;
  if (!isMeasured(amount)) return countOf(size, unit);
  if (size < 1 && unit !== 'm') return `${tidyAmount(size * 1000)} ${unit === 'kg' ? 'g' : 'ml'}`;
  return unit === 'l' ? countOf(size, 'litre') : `${formatCount(size)} ${unit}`;
}

/** Sellers name their own units, so only these are sure to take a plural. */
const COUNTED_UNIT =
  /^(?:bag|book|bottle|box|bundle|can|carton|case|coil|drum|jar|kit|length|litre|metre|pack|packet|pad|pair|piece|pouch|ream|roll|set|sheet|strip|tin|tube|unit)(?= of |$)/i;

/** `10 pieces`, `2 boxes of 100`, `5 kg`, `3 × 500 ml`. */
export function quantityText(quantity: number, unit: string): string {
  const count = formatCount(quantity);
  if (/^\d/.test(unit)) return `${count} × ${unit}`;
  const plural = (noun: string): string => noun + (/(?:x|ch)$/i.test(noun) ? 'es' : 's');
  return `${count} ${quantity === 1 ? unit : unit.replace(COUNTED_UNIT, plural)}`.trim();
}

/** What the price is for: `box of 100`, `coil of 90 m`, `metre`. */
export function soldBy({ pack, unit }: Pick<ProductSummary, 'pack' | 'unit'>): string {
  const one = amountIn(1, unit);
  // A listing that names no unit is by the piece, even if that is a box.
  const isPiece = one ? one.unit === 'piece' && one.size === 1 : /^(?:each|ea|unit)$/i.test(unit);
  if (!pack || /\d/.test(unit) || (one && !isPiece)) return unit;
  const contents = pack.unit === 'piece' ? formatCount(pack.size) : amountText(pack);
  return `${isPiece ? 'pack' : unit} of ${contents}`;
}
