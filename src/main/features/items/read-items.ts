// The company's items as this desk has them: the history, with what waits in the outbox on top.
import type { ListedItem } from '../../../domain/api/items.ts';
import type { TableQuery } from '../../../domain/api/tables.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { itemCodeOf, type CompanyItem, type ItemCodes } from '../../../domain/items.ts';
import type { Order } from '../../../domain/order.ts';
import { may } from '../../../domain/roles.ts';
import { MOST_ROWS, type Paged } from '../../../domain/tables.ts';
import { ITEMS } from '../../../marketplace/history.ts';
import { itemId, readItem } from '../../../marketplace/item-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import type { Command } from '../../platform/sync/command.ts';
import { companyIdOf } from '../../platform/sync/listeners.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { hasWords } from '../paging.ts';
import { pageOfSet } from '../row-set.ts';
import { byText } from '../sort-terms.ts';
import { forgetItems, saveItems, type Keeper } from './commands.ts';
import type { ItemList } from './item-list.ts';
import { itemRow, type ItemRow } from './item-tables.ts';

type ItemDesk = Pick<DeskContext, 'sync' | 'history'>;
type Waiting = ItemRow & { item: CompanyItem };

/** Null for somebody who may not change the list. */
export function keeperOf(desk: Pick<DeskContext, 'sync'>): Keeper | null {
  const company = companyOf(desk);
  if (!company || !may(company.role, 'order')) return null;
  const { data, session } = desk.sync;
  const by = data.text(companyPath(company.id, 'Members', session.uid!, 'name')) ?? '';
  return { companyId: company.id, by };
}

const rowsOfCommand = new WeakMap<Command, Waiting[]>();

/** By id, with null for what is to be forgotten. */
function waitingItems({ sync }: ItemDesk): Map<string, Waiting | null> {
  const companyId = sync.session.uid && companyIdOf(sync.data, sync.session.uid);
  const [saves, forgets] = [sync.outbox.ofKind(saveItems), sync.outbox.ofKind(forgetItems)];
  const commands = [...saves, ...forgets]
    .filter(({ state, payload }) => state === 'waiting' && payload.companyId === companyId)
    .sort((a, b) => a.position - b.position);
  const waiting = new Map<string, Waiting | null>();
  for (const command of commands) {
    const { payload, createdAt: at } = command;
    if ('ids' in payload) {
      for (const id of payload.ids) waiting.set(id, null);
      continue;
    }
    const rows =
      rowsOfCommand.get(command) ??
      payload.items.map((meaning) => {
        const item = { ...meaning, id: itemId(meaning), by: payload.by, at };
        return { ...itemRow(item), item };
      });
    rowsOfCommand.set(command, rows);
    for (const row of rows) waiting.set(row.id, row);
  }
  return waiting;
}

function storedItem({ history }: ItemDesk, id: string): CompanyItem | null {
  const record = history.get(ITEMS, id);
  return record === null ? null : readItem(id, record);
}

/** Looks items up by one of their table's columns. */
function finderBy(
  desk: ItemDesk,
  column: 'code_of' | 'described',
  waiting: ReturnType<typeof waitingItems>,
): (value: string) => CompanyItem[] {
  const rows = [...waiting.values()].flatMap((row) => (row?.[column] ? row : []));
  const unsent = groupBy(rows, (row) => row[column]);
  return (value) => {
    const select = desk.history.tables().prepare(`SELECT id FROM items WHERE ${column} = ?`);
    const ids = (select.pluck().all(value) as string[]).filter((id) => !waiting.has(id));
    return [
      ...ids.flatMap((id) => storedItem(desk, id) ?? []),
      ...(unsent.get(value) ?? []).map(({ item }) => item),
    ];
  };
}

export function itemListOf(desk: ItemDesk): ItemList {
  const waiting = waitingItems(desk);
  return {
    get: (id) => (waiting.has(id) ? (waiting.get(id)?.item ?? null) : storedItem(desk, id)),
    describedAs: finderBy(desk, 'described', waiting),
  };
}

export function codesOf(desk: ItemDesk, productKeys: readonly string[]): ItemCodes {
  const find = finderBy(desk, 'code_of', waitingItems(desk));
  return Object.fromEntries(
    [...new Set(productKeys)].flatMap((key) => {
      const items = key ? find(key).sort((a, b) => b.at - a.at || (a.text < b.text ? -1 : 1)) : [];
      return items.length > 0 ? [[key, items.map(({ text, size }) => ({ code: text, size }))]] : [];
    }),
  );
}

/** For documents: the orders with the company's code on each line that has one. */
export function withItemCodes(desk: ItemDesk, orders: readonly Order[]): Order[] {
  const keys = orders.flatMap(({ lines }) => lines.map(({ productKey }) => productKey));
  const codes = codesOf(desk, keys);
  return orders.map((order) => ({
    ...order,
    lines: order.lines.map((line) => ({ ...line, itemCode: itemCodeOf(codes, line) })),
  }));
}

export function withProducts(
  { catalogue }: Pick<DeskContext, 'catalogue'>,
  items: readonly CompanyItem[],
): ListedItem[] {
  const products = catalogue.find(items.map(({ productKey }) => productKey));
  return items.map((item) => ({ ...item, product: products.get(item.productKey) ?? null }));
}

/** The keys of the products that have a code with this word in it. */
export function productsCoded(desk: ItemDesk, word: string): string[] {
  const waiting = waitingItems(desk);
  const select = desk.history
    .tables()
    .prepare("SELECT id, code_of FROM items WHERE code_of > '' AND instr(code, ?)");
  return [
    ...(select.all(word) as ItemRow[]).filter(({ id }) => !waiting.has(id)),
    ...[...waiting.values()].flatMap((row) => (row?.code.includes(word) ? row : [])),
  ].map((row) => row.code_of);
}

const SORTS = { code: ['place'], product: [byText('product')], at: ['saved_at'] };
const ALL: TableQuery = { text: '', sort: '', descending: false, page: 1, pageSize: MOST_ROWS };

/** The items that hold every word of the query's text. */
export function findItems(desk: ItemDesk, asked: Partial<TableQuery>): Paged<CompanyItem> {
  const query = { ...ALL, ...asked };
  const waiting = waitingItems(desk);
  const set = {
    table: 'items',
    loose: [...waiting.values()].flatMap((row) => (row ? itemRow(row.item) : [])),
    without: [...waiting.keys()],
    where: [hasWords('words', query.text)],
  };
  const paged = pageOfSet(desk.history, set, query, SORTS);
  const rows = paged.rows.flatMap(({ id }) => waiting.get(id)?.item ?? storedItem(desk, id) ?? []);
  return { ...paged, rows };
}
