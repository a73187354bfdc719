import type { Handlers } from '../../../domain/api/call.ts';
import type { priceCheckCalls } from '../../../domain/api/items.ts';
import { wordingKey } from '../../../domain/items.ts';
import type { LastPaid } from '../../../domain/price-check.ts';
import { sellerName, type ProductSummary } from '../../../domain/product.ts';
import { OF_RECORD } from '../../platform/history/tables.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { orderProjection } from '../orders/order-tables.ts';

type Paid = LastPaid & { productKey: string };

/** All that an order's line says of its goods. */
function labelOf({ brand, name, unit }: Pick<ProductSummary, 'brand' | 'name' | 'unit'>): string {
  return [brand ?? '', name, unit].map(wordingKey).join('|');
}

const PAID_TABLES = orderProjection(
  `
  CREATE TABLE prices_paid (
    ${OF_RECORD}, product_key TEXT NOT NULL, label TEXT NOT NULL, at INTEGER NOT NULL,
    price INTEGER NOT NULL, order_id TEXT NOT NULL, po_number TEXT NOT NULL, seller TEXT NOT NULL,
    PRIMARY KEY (record, product_key)
  ) WITHOUT ROWID;
  CREATE INDEX paid_by_product ON prices_paid (product_key, at);
  CREATE INDEX paid_by_label ON prices_paid (label, at);
  `,
  ({ id, poNumber, status, placedAt, seller, lines }) => {
    const paid =
      status === 'Cancelled' ? [] : lines.filter(({ total, kind }) => total > 0 && !kind);
    // A product's sizes have one price.
    const byProduct = new Map(paid.map((line) => [line.productKey, line]));
    return {
      prices_paid: [...byProduct.values()].map((line) => ({
        product_key: line.productKey,
        label: labelOf(line),
        at: placedAt,
        price: line.unitPrice,
        order_id: id,
        po_number: poNumber,
        seller: sellerName(seller),
      })),
    };
  },
);

export function lastPaid(
  { history, catalogue }: Pick<DeskContext, 'history' | 'catalogue'>,
  productKeys: string[],
  before: number,
): Record<string, LastPaid> {
  const store = history.tables();
  if (!store.prepare('SELECT 1 FROM prices_paid LIMIT 1').get()) return {};
  const latest = (column: 'product_key' | 'label', value: string): Paid[] =>
    store
      .prepare(
        `SELECT product_key AS productKey, price, at, order_id AS orderId, po_number AS poNumber, seller
        FROM prices_paid WHERE ${column} = ? AND at < ? ORDER BY at DESC LIMIT 1`,
      )
      .all(value, before) as Paid[];
  // An offer that was withdrawn has no goods key any more, and is known by its name if that tells all.
  const withdrawn = (product: ProductSummary): Paid[] =>
    wordingKey(product.name).includes(wordingKey(product.color ?? ''))
      ? latest('label', labelOf(product)).filter(
          ({ productKey }) => productKey !== product.key && catalogue.find([productKey]).size === 0,
        )
      : [];

  const products = catalogue.find(productKeys);
  const offers = catalogue.offersOf([...products.values()]);
  return Object.fromEntries(
    productKeys.flatMap((key) => {
      const product = products.get(key);
      const keys = new Set([key, ...(offers.get(key) ?? []).map((offer) => offer.key)]);
      const [last] = [...keys]
        .flatMap((each) => latest('product_key', each))
        .concat(product ? withdrawn(product) : [])
        .sort((a, b) => b.at - a.at);
      if (!last) return [];
      const { productKey: _, ...paid } = last;
      return [[key, paid]];
    }),
  );
}

export const priceCheck: Feature<Handlers<typeof priceCheckCalls>> = {
  projections: [PAID_TABLES],
  open: (desk) => ({
    'prices.lastPaid': ({ productKeys, before = Number.MAX_SAFE_INTEGER }) =>
      lastPaid(desk, productKeys, before),
  }),
};
