import { wordingKey, type CompanyItem } from '../../../domain/items.ts';
import { sortKey } from '../../../domain/tables.ts';
import { ITEMS } from '../../../marketplace/history.ts';
import { readItem } from '../../../marketplace/item-record.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import { descriptionId } from './item-list.ts';

export interface ItemRow {
  id: string;
  /** The product's key for a code, and empty for a wording. */
  code_of: string;
  described: string;
  place: string;
  words: string;
  /** In lower case, and empty for a wording. */
  code: string;
  product: string;
  saved_at: number;
}

export function itemRow(item: CompanyItem): ItemRow {
  const { id, kind, text, description, productKey, productId, name } = item;
  const words = [text, wordingKey(text), description, productId, name];
  return {
    id,
    code_of: kind === 'code' ? productKey : '',
    described: descriptionId(item),
    place: `${sortKey(text.slice(0, 60))} ${id}`,
    words: words.join(' ').toLowerCase(),
    code: kind === 'code' ? text.toLowerCase() : '',
    product: name.toLowerCase(),
    saved_at: item.at,
  };
}

export const ITEM_TABLES: Projection = {
  node: ITEMS,
  topics: ['items'],
  schema: `
  CREATE TABLE items (
    ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, code_of TEXT NOT NULL, described TEXT NOT NULL,
    place TEXT NOT NULL, words TEXT NOT NULL, code TEXT NOT NULL, product TEXT NOT NULL,
    saved_at INTEGER NOT NULL
  );
  CREATE INDEX items_by_product ON items (code_of, code, id);
  CREATE INDEX items_by_description ON items (described);
  -- A place starts with the sort key of the code or wording.
  CREATE INDEX items_in_order ON items (place, id);
  `,
  rowsOf(key, value) {
    const item = readItem(key, value);
    return { items: item ? [itemRow(item)] : [] };
  },
};
