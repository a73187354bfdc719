// Each price paid beside the one before it. Triggers keep that true as orders arrive in any
// sequence, so a report reads only the rows whose price moved.
import { isoDate } from '../../../domain/dates.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import type { Order, OrderLine } from '../../../domain/order.ts';
import { countsAsSpend, spendEntries } from '../../../domain/spend/entries.ts';
import { OF_RECORD } from '../../platform/history/tables.ts';

/** The units of one product that an order adds to the spend of one day. A refund's are negative. */
export interface PriceStep {
  product: string;
  goods: string;
  /** Of the order. */
  at: number;
  price: Paise;
  day: string;
  gstin: string;
  quantity: number;
}

/** Alike for sellers of the same branded goods. The MRP tells apart packs that share a name. */
function goodsOf({ productKey, brand, name, unit, mrp }: OrderLine): string {
  return brand ? [brand, name, unit, mrp].join('|').toLowerCase() : productKey;
}

export function priceSteps(order: Order): PriceStep[] {
  if (!countsAsSpend(order)) return [];
  const entries = spendEntries(order).filter(({ line }) => !line.kind && line.total > 0);
  const alike = groupBy(
    entries,
    ({ line, at }) => `${isoDate(at)} ${line.unitPrice} ${line.productKey}`,
  );
  return [...alike.values()].map((same) => {
    const { line, at } = same[0]!;
    return {
      product: line.productKey,
      goods: goodsOf(line),
      at: order.placedAt,
      price: line.unitPrice,
      day: isoDate(at),
      gstin: order.billTo.gstin ?? '',
      quantity: sumOf(same, ({ quantity }) => quantity),
    };
  });
}

const KEYS = ['product', 'goods'];
const latestBy = (key: string): string => `SELECT * FROM (
  SELECT at, price FROM price_steps AS earlier
  WHERE earlier.${key} = price_steps.${key} AND earlier.at < price_steps.at
  ORDER BY at DESC, price DESC LIMIT 1
)`;
const RELINK = `UPDATE price_steps SET last_price = (
  SELECT price FROM (${KEYS.map(latestBy).join(' UNION ALL ')}) ORDER BY at DESC, price DESC LIMIT 1
)`;
// The product's next row is relinked with its goods, unless they have changed since.
const relinkNext = (row: string): string =>
  KEYS.map(
    (key) => `${RELINK} WHERE ${key} = ${row}.${key} AND at = (
      SELECT min(at) FROM price_steps WHERE ${key} = ${row}.${key} AND at > ${row}.at
    ) ${key === 'product' ? `AND goods != ${row}.goods` : ''};`,
  ).join('\n');

export const PRICE_STEPS = `
  CREATE TABLE price_steps (
    ${OF_RECORD}, product TEXT NOT NULL, goods TEXT NOT NULL, at INTEGER NOT NULL,
    price INTEGER NOT NULL, day TEXT NOT NULL, gstin TEXT NOT NULL, quantity INTEGER NOT NULL,
    last_price INTEGER
  );
  CREATE INDEX steps_of_order ON price_steps (record);
  CREATE INDEX steps_by_product ON price_steps (product, at, price);
  CREATE INDEX steps_by_goods ON price_steps (goods, at, price);
  CREATE INDEX moved_prices ON price_steps (day, gstin, record, quantity, price, last_price)
    WHERE last_price != price;
  CREATE TRIGGER step_added AFTER INSERT ON price_steps BEGIN
    ${RELINK} WHERE rowid = new.rowid;
    ${relinkNext('new')}
  END;
  CREATE TRIGGER step_removed AFTER DELETE ON price_steps BEGIN
    ${relinkNext('old')}
  END;
`;
