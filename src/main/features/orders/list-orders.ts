import { sql, type SelectQueryBuilder } from 'kysely';
import type { OrderFilter, OrderList } from '../../../domain/api/orders.ts';
import { DAY, parseIsoDate } from '../../../domain/dates.ts';
import { sumOf } from '../../../domain/money.ts';
import { ORDER_STATUSES, type Order, type OrderCard } from '../../../domain/order.ts';
import { mergedPage, pagingOf } from '../paging.ts';
import { positionOf, searchableText, type OrderTables } from './order-tables.ts';
import { looseOrders, storedOrder, type OrderDesk } from './read-orders.ts';

const LINES_ON_A_CARD = 3;

type Shelf = keyof OrderList['counts'];
type Listed = Pick<Order, 'id' | 'checkoutId' | 'placedAt'>;
type Selection = SelectQueryBuilder<OrderTables, 'orders', object>;

function cardOf(order: Order): OrderCard {
  return { ...order, lines: order.lines.slice(0, LINES_ON_A_CARD), lineCount: order.lines.length };
}

function shelfOf(order: Order): Shelf {
  return order.unsent ? 'Unsent' : order.status;
}

/** As `newestOf` sorts. */
function newestFirst(a: Listed, b: Listed): number {
  if (a.placedAt !== b.placedAt) return b.placedAt - a.placedAt;
  if (a.checkoutId !== b.checkoutId) return a.checkoutId < b.checkoutId ? -1 : 1;
  return positionOf(a) - positionOf(b);
}

function newestOf(orders: Selection) {
  return orders
    .select(['id', 'checkout_id as checkoutId', 'placed_at as placedAt'])
    .orderBy('placed_at', 'desc')
    .orderBy('checkout_id')
    .orderBy('position');
}

export function listOrders(desk: OrderDesk, filter: OrderFilter): OrderList {
  const { status, text, from, to } = filter;
  const words = [...new Set(text.toLowerCase().split(/\s+/).filter(Boolean))];
  const start = from ? parseIsoDate(from)! : -Infinity;
  const end = to ? parseIsoDate(to)! + DAY : Infinity;

  const store = desk.history.tables<OrderTables>();
  let stored: Selection = store.query.selectFrom('orders');
  if (from || to) stored = stored.where('placed_at', '>=', start).where('placed_at', '<', end);
  if (words.length > 0) {
    const lacksWord = sql`SELECT 1 FROM json_each(${JSON.stringify(words)}) WHERE instr(text, value) = 0`;
    const texts = store.query.selectFrom('order_texts').select('record');
    stored = stored.where('record', 'in', texts.where(sql<boolean>`NOT EXISTS (${lacksWord})`));
  }
  const loose = looseOrders(desk).filter((order) => {
    const searchable = searchableText(order);
    const { placedAt } = order;
    return placedAt >= start && placedAt < end && words.every((word) => searchable.includes(word));
  });

  const counts = Object.fromEntries(
    [...ORDER_STATUSES, 'Unsent'].map((shelf) => [shelf, 0]),
  ) as OrderList['counts'];
  const counted =
    from || to || words.length > 0
      ? stored.select(({ fn }) => ['status', fn.countAll<number>().as('count')]).groupBy('status')
      : store.query.selectFrom('order_counts').selectAll();
  for (const row of store.all(counted)) counts[row.status] = row.count;
  for (const order of loose) counts[shelfOf(order)]++;

  const total = status ? counts[status] : sumOf(Object.values(counts), Number);
  const paging = pagingOf(total, filter.page, filter.pageSize);
  const shown = status && status !== 'Unsent' ? stored.where('status', '=', status) : stored;
  const orders = mergedPage<Listed | Order>(
    paging,
    loose.filter((order) => !status || shelfOf(order) === status),
    (offset, limit) =>
      status === 'Unsent' ? [] : store.all(newestOf(shown).limit(limit).offset(offset)),
    newestFirst,
  ).map((listed) => cardOf('lines' in listed ? listed : storedOrder(desk, listed.id)!));
  return { orders, total, page: paging.page, pageCount: paging.pageCount, counts };
}

export function ordersOfCheckout(desk: OrderDesk, checkoutId: string): OrderCard[] {
  const store = desk.history.tables<OrderTables>();
  const stored = store.query.selectFrom('orders').where('checkout_id', '=', checkoutId);
  return [
    ...store.all(newestOf(stored)).map(({ id }) => storedOrder(desk, id)!),
    ...looseOrders(desk).filter((order) => order.checkoutId === checkoutId),
  ].map(cardOf);
}
