import type { CartRows, CartRowsQuery } from '../../../domain/api/cart.ts';
import { lineId, SUMMARY_PRODUCTS, type CartLine, type CartTotals } from '../../../domain/cart.ts';
import { sumOf } from '../../../domain/money.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { CartEntry } from '../../../marketplace/cart-record.ts';
import { CART } from '../../../marketplace/cart-updates.ts';
import { userPath } from '../../../marketplace/paths.ts';
import { Tree } from '../../../marketplace/tree.ts';
import type { ProductLookup } from '../../platform/catalogue/types.ts';
import { byAdding, cartEntry, linesOf } from './read-cart.ts';

/** One product, with all its sizes. */
interface Priced {
  entry: CartEntry;
  product: ProductSummary | null;
  lines: CartLine[];
  /** What "Find in cart" looks in. */
  text: string;
}

/** A line's place in the cart, which outlasts a change of its quantity. */
interface Place {
  productKey: string;
  at: number;
  id: string;
}

type Sums = Omit<CartTotals, 'leading'>;

function sumsOf(products: readonly Priced[]): Sums {
  const lines = products.flatMap((priced) => priced.lines);
  const repriced = products.filter((priced) => priced.lines[0]!.previousPrice !== null);
  return {
    lineCount: lines.length,
    productCount: products.length,
    listedCount: products.filter(({ product }) => product).length,
    repricedCount: repriced.length,
    repricedSum: sumOf(repriced, ({ lines }) => lines[0]!.total / lines[0]!.quantity),
    problemCount: lines.filter((line) => line.problem !== null).length,
    total: sumOf(lines, (line) => line.total),
    mrpTotal: sumOf(lines, (line) => (line.product?.mrp ?? 0) * line.quantity),
  };
}

/** Past 2^53 a sum is rounded, and taking a line out of it would leave the error behind. */
function isExact({ total, mrpTotal }: Sums): boolean {
  return Number.isSafeInteger(total) && Number.isSafeInteger(mrpTotal);
}

function placing(priced: Priced | undefined): string | undefined {
  return priced && JSON.stringify([priced.entry.addedAt, priced.lines.map(({ size }) => size)]);
}

/** One user's cart at the catalogue's prices. A product is priced again only when its entry changes. */
export class PricedCart {
  readonly uid: string | null;
  readonly #catalogue: Pick<ProductLookup, 'find'>;
  readonly #products = new Map<string, Priced>();
  #data = Tree.EMPTY;
  #sums = sumsOf([]);
  #places: Place[] | null = null;

  constructor(uid: string | null, catalogue: Pick<ProductLookup, 'find'>) {
    this.uid = uid;
    this.#catalogue = catalogue;
  }

  follow(data: Tree): this {
    if (this.uid === null) return this;
    const keys = data.changedKeys(userPath(this.uid, CART), this.#data);
    const products = keys.length > 0 ? this.#catalogue.find(keys) : undefined;
    let exact = isExact(this.#sums);
    for (const key of keys) {
      this.#price(key, cartEntry(data, this.uid, key), products?.get(key) ?? null);
      exact &&= isExact(this.#sums);
    }
    if (!exact) this.#sums = sumsOf([...this.#products.values()]);
    this.#data = data;
    return this;
  }

  totals(): CartTotals {
    const leading: CartTotals['leading'] = [];
    for (const { productKey, at } of this.#inOrder()) {
      if (leading.length === Math.min(SUMMARY_PRODUCTS, this.#sums.listedCount)) break;
      const { product, lines } = this.#products.get(productKey)!;
      if (product && at === 0)
        leading.push({ name: product.name, total: sumOf(lines, (line) => line.total) });
    }
    return { ...this.#sums, leading };
  }

  rows({ from, to, held, text, markedOnly }: CartRowsQuery): CartRows {
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    let places = this.#inOrder();
    if (markedOnly || words.length > 0) {
      places = places.filter(({ productKey, at }) => {
        const { lines, text: about } = this.#products.get(productKey)!;
        const marked = lines[at]!.problem !== null || lines[at]!.previousPrice !== null;
        return (marked || !markedOnly) && words.every((word) => about.includes(word));
      });
    }
    const indexes = new Set([
      ...places.slice(from, to).map((_, offset) => from + offset),
      ...held.map((id) => places.findIndex((place) => place.id === id)),
    ]);
    const rows = [...indexes]
      .filter((index) => index >= 0)
      .sort((a, b) => a - b)
      .map((index) => {
        const { productKey, at } = places[index]!;
        return { index, line: this.#products.get(productKey)!.lines[at]! };
      });
    return { count: places.length, rows };
  }

  #price(key: string, entry: CartEntry | undefined, product: ProductSummary | null): void {
    const before = this.#products.get(key);
    const text = [product?.name, product?.productId, product?.brand].join(' ').toLowerCase();
    const after = entry && { entry, product, lines: linesOf(key, entry, product), text };
    if (after) this.#products.set(key, after);
    else this.#products.delete(key);
    if (placing(before) !== placing(after)) this.#places = null;

    const [less, more] = [sumsOf(before ? [before] : []), sumsOf(after ? [after] : [])];
    for (const name of Object.keys(less) as (keyof Sums)[])
      this.#sums[name] += more[name] - less[name];
  }

  #inOrder(): Place[] {
    this.#places ??= [...this.#products]
      .sort(([a, x], [b, y]) => byAdding([a, x.entry], [b, y.entry]))
      .flatMap(([productKey, { lines }]) =>
        lines.map((line, at) => ({ productKey, at, id: lineId(line) })),
      );
    return this.#places;
  }
}
