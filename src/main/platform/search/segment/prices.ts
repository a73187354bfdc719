// What follows from the prices, both when a segment is built and when a company's are laid over it.

import { discountPercent, type Paise } from '../../../../domain/money.ts';
import { unitPrice } from '../../../../domain/packs.ts';
import { searchPrice } from '../../../../domain/price-ladder.ts';
import type { PricedProduct } from '../types.ts';
import { blockCount, hasBit, type Bits } from './bits.ts';
import { BANDS, type Arrays, type RangeColumn } from './layout.ts';
import { comparison, ORDER_ARRAYS, type ColumnSort } from './orders.ts';
import { lowerBound } from './sorting.ts';

const SORTS_BY_PRICE: readonly ColumnSort[] = ['price-asc', 'price-desc', 'unit-price', 'discount'];

export function discountOf(price: Paise, mrp: Paise): number {
  return Math.round(discountPercent(price, mrp) * 100);
}

export function bandsOf(columns: Pick<Arrays, RangeColumn>): Int32Array {
  const size = columns.price.length;
  const bands = new Int32Array(blockCount(size) * BANDS.length);
  BANDS.forEach(({ column, min, max }, band) => {
    const values = columns[column];
    for (let product = 0; product < size; product++) {
      if (values[product]! < min || values[product]! > max) continue;
      bands[band * blockCount(size) + (product >>> 5)]! |= 1 << product;
    }
  });
  return bands;
}

/** The number that a segment gives the product with this id. */
export function placeOf({ byId, id: ids }: Arrays, id: number): number | undefined {
  const product = byId[lowerBound(ids.length, (at) => ids[byId[at]!]! < id)];
  return product !== undefined && ids[product] === id ? product : undefined;
}

export interface Repriced {
  arrays: Arrays;
  /** The products whose price is a contract's. */
  contracted: Bits;
}

/** Copies what changes, since `listed` is the saved index itself. Null if no contract lowers a price. */
export function repriced(listed: Arrays, products: Iterable<PricedProduct>): Repriced | null {
  const lowered = [...products].flatMap((product) => {
    const { unitPrice: price, source } = searchPrice(product);
    const at = source ? placeOf(listed, product.id) : undefined;
    return at === undefined ? [] : { at, price, product };
  });
  if (lowered.length === 0) return null;

  const contracted = new Int32Array(blockCount(listed.id.length));
  const arrays: { -readonly [Name in keyof Arrays]: Arrays[Name] } = {
    ...listed,
    price: listed.price.slice(),
    unitPrice: listed.unitPrice.slice(),
    discount: listed.discount.slice(),
  };
  for (const { at, price, product } of lowered) {
    contracted[at >>> 5]! |= 1 << at;
    arrays.price[at] = price;
    arrays.unitPrice[at] = unitPrice({ price, pack: product.pack });
    arrays.discount[at] = discountOf(price, product.mrp);
  }
  arrays.bands = bandsOf(arrays);
  const moved = lowered.map(({ at }) => at);
  for (const sort of SORTS_BY_PRICE) {
    const compare = comparison(sort, arrays, arrays);
    const order = new Uint32Array(listed.id.length);
    let count = 0;
    let next = 0;
    moved.sort(compare);
    // The others are in order already.
    for (const product of listed[ORDER_ARRAYS[sort]]) {
      if (hasBit(contracted, product)) continue;
      while (next < moved.length && compare(moved[next]!, product) < 0)
        order[count++] = moved[next++]!;
      order[count++] = product;
    }
    order.set(moved.slice(next), count);
    arrays[ORDER_ARRAYS[sort]] = order;
  }
  return { arrays, contracted };
}
