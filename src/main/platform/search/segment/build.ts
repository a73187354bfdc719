import { formatCount } from '../../../../domain/money.ts';
import { daysToDispatch, goodsKey } from '../../../../domain/offers.ts';
import type { PackUnit } from '../../../../domain/pack-units.ts';
import { unitPrice } from '../../../../domain/packs.ts';
import { Refusal } from '../../../../domain/refusal.ts';
import { labelKey, nameSortKey } from '../text/fold.ts';
import type { IndexedProduct } from '../types.ts';
import { findRuns, hashOf, sortedByGoods, withOffersTogether } from './build-goods.ts';
import { TermsBuilder } from './build-terms.ts';
import { Growing } from './growing.ts';
import { MAX_PRODUCTS, type Arrays, type SegmentData } from './layout.ts';
import { rankNames } from './names.ts';
import { comparison, type ColumnSort } from './orders.ts';
import { bandsOf, discountOf } from './prices.ts';
import { sortedPositions } from './sorting.ts';
import { SpecsBuilder } from './specs.ts';
import { StringPool } from './strings.ts';

const MOST_REVIEWS = 2 ** 24 - 1;
const UNIT_ORDER: Record<PackUnit, number> = { piece: 0, pair: 1, sheet: 2, m: 3, kg: 4, l: 5 };

/** A label for each product, with each distinct label kept once. */
class LabelColumn<Label> {
  readonly labels: Label[] = [];
  readonly ofProduct = new Growing(Uint32Array);
  readonly #numbers = new Map<string, number>();

  add(label: Label, key: string): void {
    let number = this.#numbers.get(key);
    if (number === undefined) this.#numbers.set(key, (number = this.labels.push(label) - 1));
    this.ofProduct.push(number);
  }

  /** Each label's place among the others, without regard to case. */
  ranks(): Uint32Array {
    const keys = [...this.#numbers.keys()].map(labelKey);
    const ranks = new Uint32Array(keys.length);
    sortedPositions(
      keys.length,
      (a, b) => Number(keys[a]! > keys[b]!) - Number(keys[a]! < keys[b]!),
    ).forEach((label, rank) => (ranks[label] = rank));
    return ranks;
  }

  /** Ends the column. */
  runs(order: Uint32Array): { starts: Uint32Array; labels: Uint32Array } {
    const starts = new Growing(Uint32Array);
    const labels = new Growing(Uint32Array);
    order.forEach((product, at) => {
      const label = this.ofProduct.items[product]!;
      if (at > 0 && label === labels.items[labels.length - 1]) return;
      starts.push(at);
      labels.push(label);
    });
    starts.push(order.length);
    this.ofProduct.release();
    return { starts: starts.take(), labels: labels.take() };
  }
}

/** Reads the products once, in any order, and keeps none of them. */
export function buildSegment(products: Iterable<IndexedProduct>): SegmentData {
  const id = new Growing(Uint32Array);
  const price = new Growing(Float64Array);
  const priceOfUnit = new Growing(Float64Array);
  const unit = new Growing(Uint8Array);
  const stock = new Growing(Uint32Array);
  const goods = new Growing(Float64Array);
  const shortage = new Growing(Uint8Array);
  const days = new Growing(Uint16Array);
  const discount = new Growing(Uint16Array);
  const rating = new Growing(Uint32Array);
  const createdAt = new Growing(Float64Array);
  const nameLength = new Growing(Uint8Array);
  const name = new Growing(Uint32Array);
  const names = new StringPool();
  const categories = new LabelColumn<string[]>();
  const brands = new LabelColumn<string>();
  const sizes = new LabelColumn<string[]>();
  const sellers = new LabelColumn<string>();
  const specs = new SpecsBuilder();
  const terms = new TermsBuilder();

  for (const product of products) {
    if (id.length === MAX_PRODUCTS) {
      throw new Refusal('storage', `Search holds up to ${formatCount(MAX_PRODUCTS)} products.`);
    }
    id.push(product.id);
    price.push(product.price);
    stock.push(Math.min(product.stock, 2 ** 32 - 1));
    priceOfUnit.push(unitPrice(product));
    unit.push(UNIT_ORDER[product.pack?.unit ?? 'piece']);
    goods.push(hashOf(goodsKey(product)));
    shortage.push(product.stock <= 0 ? 2 : Number(product.stock < product.minOrderQty));
    days.push(daysToDispatch(product));
    specs.add(product.specifications);
    discount.push(discountOf(product.price, product.mrp));
    rating.push(ratingOrder(product));
    createdAt.push(product.createdAt);
    nameLength.push(Math.min(terms.add(product), 255));
    name.push(names.numberOf(nameSortKey(product.name)));
    // The separator sorts before any letter, which keeps a level's descendants together.
    categories.add(product.categories, product.categories.join('\0'));
    brands.add(product.brand ?? '', product.brand ?? '');
    sizes.add(product.sizes, product.sizes.join('\0'));
    sellers.add(product.seller.id, product.seller.id);
  }

  const columns = {
    id: id.take(),
    price: price.take(),
    unitPrice: priceOfUnit.take(),
    unit: unit.take(),
    stock: stock.take(),
    goods: goods.take(),
    shortage: shortage.take(),
    days: days.take(),
    discount: discount.take(),
    rating: rating.take(),
    createdAt: createdAt.take(),
    seller: sellers.ofProduct.take(),
    nameLength: nameLength.take(),
    name: name.take(),
  };
  const sortColumns = { ...columns, ...rankNames(names, columns.name) };
  const sortedBy = (sort: ColumnSort): Uint32Array =>
    sortedPositions(columns.id.length, comparison(sort, sortColumns, sortColumns));

  const byName = sortedBy('name');
  const offers = { ...columns, byGoods: sortedByGoods(columns) };
  const labelled = [sizes, brands, categories];
  const order = labelled.reduce(groupedBy, withOffersTogether(byName, offers));
  renumber(Object.values(columns), order, [byName, offers.byGoods]);
  const offerRuns = findRuns(offers, (a, b) =>
    labelled.every(({ ofProduct: { items } }) => items[order[a]!] === items[order[b]!]),
  );
  const specArrays = specs.finish(order);

  const categoryRuns = categories.runs(order);
  const brandRuns = brands.runs(order);
  const sizeRuns = sizes.runs(order);
  // Before the orders take their memory, as this step needs the most and then gives it back.
  const termArrays = terms.finish(order);
  return {
    labels: {
      categories: categories.labels,
      brands: brands.labels,
      sizes: sizes.labels,
      sellers: sellers.labels,
      specs: specs.labels,
    },
    arrays: {
      ...sortColumns,
      byId: sortedPositions(columns.id.length, (a, b) => columns.id[a]! - columns.id[b]!),
      byNewest: sortedBy('newest'),
      byPriceUp: sortedBy('price-asc'),
      byPriceDown: sortedBy('price-desc'),
      byUnitPrice: sortedBy('unit-price'),
      byDiscount: sortedBy('discount'),
      byRating: sortedBy('rating'),
      byName,
      byGoods: offers.byGoods,
      ...offerRuns,
      ...specArrays,
      bands: bandsOf(columns),
      categoryStarts: categoryRuns.starts,
      categoryLabels: categoryRuns.labels,
      brandStarts: brandRuns.starts,
      brandLabels: brandRuns.labels,
      sizeStarts: sizeRuns.starts,
      sizeLabels: sizeRuns.labels,
      ...termArrays,
    },
  };
}

function ratingOrder({ rating }: IndexedProduct): number {
  if (!rating) return 0;
  return (
    Math.round(rating.average * 10) * (MOST_REVIEWS + 1) + Math.min(rating.count, MOST_REVIEWS)
  );
}

/** A counting sort by label, which keeps the order of products that share one. */
function groupedBy(order: Uint32Array, column: LabelColumn<unknown>): Uint32Array {
  const ranks = column.ranks();
  const labels = column.ofProduct.items;
  const next = new Uint32Array(ranks.length + 1);
  for (const product of order) next[ranks[labels[product]!]! + 1]!++;
  for (let rank = 1; rank < next.length; rank++) next[rank]! += next[rank - 1]!;
  const grouped = new Uint32Array(order.length);
  for (const product of order) grouped[next[ranks[labels[product]!]!]!++] = product;
  return grouped;
}

/** Puts the columns into `order`, and gives the products in `lists` their new numbers. */
function renumber(columns: Arrays[keyof Arrays][], order: Uint32Array, lists: Uint32Array[]): void {
  const room = new Growing(Float64Array, order.length);
  const spare = room.items;
  for (const column of columns) {
    spare.set(column);
    for (let at = 0; at < order.length; at++) column[at] = spare[order[at]!]!;
  }
  order.forEach((product, at) => (spare[product] = at));
  for (const list of lists) list.forEach((product, at) => (list[at] = spare[product]!));
  room.release();
}
