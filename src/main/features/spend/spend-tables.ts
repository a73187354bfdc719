import type { Order } from '../../../domain/order.ts';
import { MEASURES, spendParts, type SpendPart } from '../../../domain/spend/report.ts';
import { OF_RECORD, type Rows } from '../../platform/history/tables.ts';
import { orderProjection } from '../orders/order-tables.ts';
import { PRICE_STEPS, priceSteps, type PriceStep } from './price-steps.ts';

export interface SpendTables {
  spend_parts: SpendPart & { record: number };
  /** The parts that differ only in their order, added up. */
  spend_days: SpendPart & { orders: number };
  price_steps: PriceStep & { record: number; last_price: number | null };
}

export function spendRows(order: Order): Rows {
  return { spend_parts: spendParts(order), price_steps: priceSteps(order) };
}

const NAMES = ['dimension', 'key', 'day', 'previous', 'gstin', 'label'];
const COLUMNS = [
  ...NAMES.map((name) => `${name} TEXT NOT NULL`),
  ...MEASURES.map((measure) => `${measure} INTEGER NOT NULL`),
].join();
const of = (row: string, columns: readonly string[]): string =>
  columns.map((column) => `${row}.${column}`).join();
const changed = (sign: string, row: string): string =>
  `orders = orders ${sign} 1, ${MEASURES.map((name) => `${name} = ${name} ${sign} ${row}.${name}`).join()}`;
const OLD_DAY = `(${NAMES.join()}) = (${of('old', NAMES)})`;

export const SPEND_TABLES = orderProjection(
  `
  -- Figures follow invoices and notes.
  CREATE TABLE spend_parts (
    ${OF_RECORD}, ${COLUMNS}, PRIMARY KEY (record, dimension, key, day)
  ) WITHOUT ROWID;
  CREATE TABLE spend_days (
    ${COLUMNS}, orders INTEGER NOT NULL, PRIMARY KEY (${NAMES.join()})
  ) WITHOUT ROWID;
  CREATE TRIGGER spend_added AFTER INSERT ON spend_parts BEGIN
    INSERT INTO spend_days VALUES (${of('new', [...NAMES, ...MEASURES])}, 1)
      ON CONFLICT DO UPDATE SET ${changed('+', 'new')};
  END;
  CREATE TRIGGER spend_removed AFTER DELETE ON spend_parts BEGIN
    UPDATE spend_days SET ${changed('-', 'old')} WHERE ${OLD_DAY};
    DELETE FROM spend_days WHERE ${OLD_DAY} AND orders = 0;
  END;
  ${PRICE_STEPS}`,
  spendRows,
);
