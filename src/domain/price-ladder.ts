// What follows from `priceFor` for several lines at once, and for a quantity that changes.
import { formatCount, parseRupees, sumOf, type Paise } from './money.ts';
import type { OrderLine } from './order.ts';
import {
  PRICE_SOURCES,
  priceFor,
  type Price,
  type PriceBreak,
  type Priced,
  type PriceSource,
} from './prices.ts';

interface Bought {
  product: Priced & { key: string };
  quantity: number;
}

export function quantitiesByProduct(items: readonly Bought[]): Map<string, number> {
  const quantities = new Map<string, number>();
  for (const { product, quantity } of items)
    quantities.set(product.key, (quantities.get(product.key) ?? 0) + quantity);
  return quantities;
}

/** In one checkout. `held` is what it has of a product beside these, which counts towards a break. */
export function costTogether(items: readonly Bought[], held?: (key: string) => number): Paise {
  const inAll = quantitiesByProduct(items);
  return sumOf(items, ({ product, quantity }) => {
    const counted = inAll.get(product.key)! + (held?.(product.key) ?? 0);
    return priceFor(product, counted).unitPrice * quantity;
  });
}

/** The product as a screen shows it for this quantity. Its `price` is no longer the catalogue's. */
export function shownAt<Product extends Priced>(product: Product, quantity: number): Product {
  return { ...product, price: priceFor(product, quantity).unitPrice };
}

/** What search sorts and filters by: the least order under the company's contracts, without breaks. */
export function searchPrice({
  price,
  contracts,
  minOrderQty,
}: Priced & { minOrderQty: number }): Price {
  return priceFor({ price, contracts }, minOrderQty);
}

/** For what a window keeps, which must not outlast the contract or the company. */
export function withoutContracts<Product extends Priced>(product: Product): Product {
  return product.contracts ? { ...product, contracts: undefined } : product;
}

export function whyLower(source: PriceSource): string {
  const label = PRICE_SOURCES[source.kind];
  return source.kind === 'break' ? `${label}, ${formatCount(source.quantity)}+` : label;
}

/** As `whyLower`, where the seller reads it too. */
export function documentReason(source: PriceSource): string {
  return source.kind === 'contract' ? 'Contract price' : whyLower(source);
}

/** Each quantity at which the price changes for this company, starting with `least`. */
export function stepsFrom(product: Priced, least: number): PriceBreak[] {
  const edges = [
    ...(product.breaks ?? []).map(({ quantity }) => quantity),
    ...(product.contracts ?? []).flatMap(({ left }) => (left === null ? [] : left + 1)),
  ];
  return [least, ...edges.filter((edge) => edge > least).sort((a, b) => a - b)]
    .map((quantity) => ({ quantity, price: priceFor(product, quantity).unitPrice }))
    .filter((step, at, all) => step.price !== all[at - 1]?.price);
}

/** Half as many again, or five, count as a few more. */
const isFew = (more: number, quantity: number): boolean => more <= Math.max(5, quantity / 2);

/** A lower price that a few more would bring, and what they would add to the total. That may be below 0. */
export function nearbyBreak(
  product: Priced & { stock: number },
  quantity: number,
): { more: number; price: Paise; extra: Paise } | null {
  const [now, ...later] = stepsFrom(product, quantity);
  const steps = later
    .filter((step) => step.price < now!.price && step.quantity <= product.stock)
    .map((step) => ({
      more: step.quantity - quantity,
      price: step.price,
      extra: step.price * step.quantity - now!.price * quantity,
    }))
    .filter(({ more, extra }) => extra <= 0 || isFew(more, quantity));
  return steps.sort((a, b) => a.extra - b.extra)[0] ?? null;
}

function quantitiesByPath(lines: readonly OrderLine[]): Map<string, number> {
  const quantities = new Map<string, number>();
  for (const { path, quantity } of lines)
    quantities.set(path, (quantities.get(path) ?? 0) + quantity);
  return quantities;
}

/**
 * `after` at the prices that its quantities had when `before` was priced. A line whose price stays
 * is the same object; the tax of the others is the caller's to work out.
 */
export function onFrozenLadder(
  before: readonly OrderLine[],
  after: readonly OrderLine[],
): OrderLine[] {
  const [was, is] = [quantitiesByPath(before), quantitiesByPath(after)];
  return after.map((line) => {
    const { priceSource, ...rest } = line;
    const [from, to] = [was.get(line.path)!, is.get(line.path)!];
    if (!line.ladder || from === to || to === 0) return line;
    const { unitPrice, source } = priceFor(
      { ...line.ladder, price: parseRupees(line.kPrice)! },
      to,
    );
    // A break that outlived the seller's declining some is not lost by asking for more.
    const keepsBreak = to > from && priceSource?.kind === 'break' && unitPrice > line.unitPrice;
    if (keepsBreak || unitPrice === line.unitPrice) return line;
    return { ...rest, unitPrice, ...(source && { priceSource: source }) };
  });
}
