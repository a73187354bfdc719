// Which listings are the same goods, and which of them to buy.

import { quantityProblem } from './cart.ts';
import { SHIPPING } from './policy.ts';
import { priceFor } from './prices.ts';
import type { Product, ProductSummary } from './product.ts';

const NO_BRAND = /^(?:|generic|unbranded|no brand|non branded|local|others?|n ?a|none|any)$/;
const PIECE = /^(?:pieces?|pcs?|nos?|numbers?|each|ea|units?)$/;
/** Letters and then digits, as in GSB 550 or DCP-L2520, that are no grade or standard. */
const MODEL = /\b(?!(?:SS|MS|IS|EN|BS|DIN|ISO|AISI|ASTM|PN|DN|OF)[ -]?\d)[A-Z]{2,}-?[A-Z]?\d{3,}/;
/** Labels that say who handled the goods, and not what they are. */
const OF_THE_SELLER = /^(?:packer|lead time)$/;

/** Case, spacing and punctuation go; a decimal point, a fraction, a sign and a unit's mark stay. */
function plain(text: string | null): string {
  const words = text
    ?.toLowerCase()
    .replaceAll('×', 'x')
    .match(/(?<![\p{L}\p{N}])[-.]?\d+(?:[./]\d+)*|\d+(?:[./]\d+)*|[\p{L}\p{M}]+|[\p{No}+%"']/gu);
  return words?.join(' ') ?? '';
}

const MOST_KEPT = 20_000;
const kept = new Map<string | null, string>();

/** For brands, labels and the like, which thousands of products repeat. */
function plainTerm(text: string | null): string {
  const known = kept.get(text);
  if (known !== undefined) return known;
  if (kept.size === MOST_KEPT) kept.clear();
  const term = plain(text);
  kept.set(text, term);
  return term;
}

/** 64 bits, from two multiplicative hashes, since the window has no synchronous digest. */
function digest(text: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(at), 0x5bd1e995);
    high ^= high >>> 15;
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

/**
 * Equal for listings that agree in brand, name, colour, sizes, unit, pack and specifications,
 * whoever sells them. A listing with neither a brand nor a model is only ever itself.
 */
export function goodsKey(
  product: ProductSummary & Partial<Pick<Product, 'specifications'>>,
): string {
  if (product.goods !== undefined) return product.goods;
  const stated = plainTerm(product.brand);
  const brand = NO_BRAND.test(stated) ? '' : stated;
  if (brand === '' && !MODEL.test(product.name)) return `=${product.key}`;

  const name = plain(product.name);
  const unit = plainTerm(product.unit);
  const { pack } = product;
  const specifications = (product.specifications ?? []).flatMap(({ label, value }) => {
    const about = plainTerm(label);
    const saysNothing = OF_THE_SELLER.test(about) || (pack && about === 'pack size');
    return saysNothing ? [] : `${about}=${plainTerm(value)}`;
  });
  return digest(
    [
      brand,
      name.startsWith(`${brand} `) ? name.slice(brand.length + 1) : name,
      plainTerm(product.color),
      [...product.sizes].sort().join('\t'),
      PIECE.test(unit) ? '' : unit,
      pack ? `${pack.size} ${pack.unit}` : '',
      ...specifications.sort(),
    ].join('\n'),
  );
}

/** The seller's lead time, or else the longest that the marketplace's terms allow. */
export function daysToDispatch({ leadDays }: ProductSummary): number {
  return leadDays ?? SHIPPING.processingDays.max;
}

/** Cheapest for `quantity` first, then soonest, then best rated. */
export function byOffer(a: ProductSummary, b: ProductSummary, quantity = 1): number {
  return (
    priceFor(a, quantity).unitPrice - priceFor(b, quantity).unitPrice ||
    daysToDispatch(a) - daysToDispatch(b) ||
    (b.rating?.average ?? 0) - (a.rating?.average ?? 0) ||
    (a.key < b.key ? -1 : 1)
  );
}

/** The cheapest that can supply `quantity`; failing that, the cheapest in stock, or of all. */
export function bestOffer(offers: readonly ProductSummary[], quantity?: number): ProductSummary {
  const ranked = offers.toSorted((a, b) => byOffer(a, b, quantity));
  return (
    ranked.find((offer) => quantityProblem(offer, quantity ?? offer.minOrderQty) === null) ??
    ranked.find((offer) => offer.stock > 0) ??
    ranked[0]!
  );
}
