// Holds the lines that a buyer saw against today's catalogue.
import { sizeProblem } from './cart.ts';
import { formatRupees, sumOf } from './money.ts';
import { needOf, type Need, type OrderLine } from './order.ts';
import { priceFor, type PriceSource } from './prices.ts';
import type { Item } from './pricing.ts';
import { productPath, type ProductSummary, type Seller } from './product.ts';

type SeenLine = Need &
  Pick<OrderLine, 'path' | 'size' | 'quantity' | 'unitPrice' | 'priceSource' | 'gstRate'> & {
    name?: string;
  };
type Agreed = SeenLine & { seller: Seller };

export interface SeenOrder {
  seller: Seller;
  lines: readonly SeenLine[];
}

/** For each path, the product if it is on offer. */
export type FindProducts = (paths: readonly string[]) => (ProductSummary | undefined)[];

/** Whether two records say the same. The database does not tell null and false from absent. */
export function isSame(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return (a || '') === (b || '');
  return Object.keys({ ...a, ...b }).every((key) =>
    isSame(Reflect.get(a, key), Reflect.get(b, key)),
  );
}

const LOST: Partial<Record<PriceSource['kind'], string>> = {
  break: ' Its quantity price has changed, or no longer applies.',
  contract: ' Your contract price has ended, or does not cover this quantity.',
};

/** `inAll` is what can be had of the product, in all sizes. */
function listingChange(line: Agreed, product: ProductSummary, inAll: number): string | null {
  const { name } = product;
  const { unitPrice } = priceFor(product, inAll);
  if (unitPrice !== line.unitPrice) {
    const why = unitPrice > line.unitPrice && line.priceSource && LOST[line.priceSource.kind];
    return `${name} was ${formatRupees(line.unitPrice)} and is now ${formatRupees(unitPrice)}.${why || ''}`;
  }
  if (product.gstRate !== line.gstRate) return `The GST rate of ${name} has changed.`;
  if (!isSame(product.seller, line.seller)) return `The seller's details for ${name} have changed.`;
  return productPath(product) === line.path
    ? null
    : `${name} has been listed anew, at the same price.`;
}

/** One product's lines as they can be ordered now. What differs is added to `changes`. */
function reviseProduct(
  lines: Agreed[],
  product: ProductSummary | undefined,
  changes: string[],
): Item[] {
  const name = product?.name ?? lines[0]!.name ?? 'A product';
  if (!product) {
    changes.push(`${name} is no longer offered.`);
    return [];
  }
  const asked = sumOf(lines, (line) => line.quantity);
  if (product.stock <= 0) changes.push(`${name} is out of stock.`);
  else if (asked > product.stock)
    changes.push(`${name} has only ${product.stock} in stock; you asked for ${asked}.`);

  let left = product.stock;
  const items = lines.flatMap(({ size, quantity: wanted, ...need }) => {
    const problem = sizeProblem(product, size);
    if (problem) changes.push(`${name}: ${problem}`);
    const quantity = problem ? 0 : Math.min(wanted, left);
    left -= quantity;
    return quantity > 0 ? { product, size, quantity, ...needOf(need) } : [];
  });
  if (items.length === 0) return [];
  if (product.stock - left < product.minOrderQty) {
    changes.push(`The minimum order of ${name} is ${product.minOrderQty}.`);
    return [];
  }
  const change = lines
    .map((line) => listingChange(line, product, product.stock - left))
    .find(Boolean);
  if (change) changes.push(change);
  return items;
}

/** What of these orders can be had from today's catalogue, and how that differs. */
export function reviseItems(
  orders: readonly SeenOrder[],
  findProducts: FindProducts,
): { items: Item[]; changes: string[]; products: string[] } {
  const byPath = new Map<string, Agreed[]>();
  for (const { seller, lines } of orders) {
    for (const line of lines)
      byPath.set(line.path, [...(byPath.get(line.path) ?? []), { ...line, seller }]);
  }
  const current = findProducts([...byPath.keys()]);
  const changes: string[] = [];
  const products: string[] = [];
  const items = [...byPath].flatMap(([path, lines], index) => {
    const known = changes.length;
    const revised = reviseProduct(lines, current[index], changes);
    if (changes.length > known) products.push(path);
    return revised;
  });
  return { items, changes, products };
}
