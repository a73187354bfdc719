// Products, sellers and cost centres recur from order to order, so each such phrase is kept and
// searched once, and leads to its orders. Only an order's own numbers are read for every order.
import type { Order } from '../../../domain/order.ts';
import { searchWords } from '../../../domain/tables.ts';
import type { History } from '../../platform/history/history.ts';
import { OF_RECORD, type Rows } from '../../platform/history/tables.ts';

export const SEARCH_SCHEMA = `
  CREATE TABLE order_numbers (${OF_RECORD} PRIMARY KEY, text TEXT NOT NULL);
  CREATE TABLE phrases (
    id INTEGER PRIMARY KEY, product TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (product, text)
  );
  CREATE TABLE phrase_uses (
    ${OF_RECORD}, phrase INTEGER NOT NULL, PRIMARY KEY (record, phrase)
  ) WITHOUT ROWID;
  CREATE INDEX uses_by_phrase ON phrase_uses (phrase);
  CREATE VIEW order_phrases AS SELECT record, product, text FROM phrase_uses JOIN phrases ON id = phrase;
  CREATE TRIGGER phrase_used INSTEAD OF INSERT ON order_phrases BEGIN
    INSERT OR IGNORE INTO phrases (product, text) VALUES (new.product, new.text);
    INSERT OR IGNORE INTO phrase_uses
      SELECT new.record, id FROM phrases WHERE product = new.product AND text = new.text;
  END;
`;

const textOf = (parts: readonly (string | null)[]): string => parts.join(' ').toLowerCase();

function numbersOf({ id, poNumber, reference, shipments, lines }: Order): string {
  const papers = shipments.flatMap((shipment) => [shipment.invoiceNumber, shipment.trackingNumber]);
  const indents = new Set(lines.flatMap((line) => line.indents ?? []).map(({ number }) => number));
  return textOf([poNumber, poNumber.includes(id) ? null : id, reference, ...papers, ...indents]);
}

function phrasesOf({ seller, costCentre, lines }: Order): { product: string; text: string }[] {
  return [
    ...[seller.name, costCentre].flatMap((name) =>
      name ? { product: '', text: textOf([name]) } : [],
    ),
    ...lines.map(({ productKey, name, brand, productId }) => ({
      product: productKey,
      text: textOf([name, brand, productId]),
    })),
  ];
}

export function searchRows(order: Order): Rows {
  return { order_numbers: [{ text: numbersOf(order) }], order_phrases: phrasesOf(order) };
}

export interface OrderSearch {
  /** The stored orders that have every word. */
  records: number[];
  /** The same for an order that is in no table. */
  finds(order: Order): boolean;
}

const RECORDS_WITH_WORD = `
  SELECT json_group_array(record) FROM (
    SELECT record FROM order_numbers WHERE instr(text, :word)
    UNION ALL SELECT record FROM phrase_uses WHERE phrase IN (
      SELECT id FROM phrases
      WHERE instr(text, :word) OR product IN (SELECT value FROM json_each(:products))
    )
  )`;

/** Null for a text without words. `coded` gives the keys of the products whose item code has a word. */
export function searchOrders(
  history: History,
  text: string,
  coded: (word: string) => string[],
): OrderSearch | null {
  const words = searchWords(text);
  if (words.length === 0) return null;
  const known = new Map<string, Set<string>>();
  const productsOf = (word: string): Set<string> =>
    known.get(word) ?? known.set(word, new Set(coded(word))).get(word)!;

  const store = history.tables();
  const last = store.prepare('SELECT max(record) FROM order_numbers').pluck().get() as
    number | null;
  const select = store.prepare(RECORDS_WITH_WORD).pluck();
  // By record: how many of the words it has, up to the first that it lacks.
  const had = new Uint32Array((last ?? 0) + 1);
  let records: number[] = [];
  for (const [at, word] of words.entries()) {
    const products = JSON.stringify([...productsOf(word)]);
    const found = JSON.parse(select.get({ word, products }) as string) as number[];
    records = found.filter((record) => had[record] === at && ++had[record] > 0);
    if (records.length === 0) break;
  }
  return {
    records: [...Uint32Array.from(records).sort()],
    finds(order) {
      const phrases = [{ product: '', text: numbersOf(order) }, ...phrasesOf(order)];
      return words.every((word) =>
        phrases.some((each) => each.text.includes(word) || productsOf(word).has(each.product)),
      );
    },
  };
}
