import { sql } from 'kysely';
import type {
  OrderChoices,
  OrderCounts,
  OrderFilter,
  OrderList,
  OrderTable,
} from '../../../domain/api/orders.ts';
import { isoDate } from '../../../domain/dates.ts';
import { sumOf } from '../../../domain/money.ts';
import { ORDER_STATUSES, type Order, type OrderCard } from '../../../domain/order.ts';
import type { DeskContext } from '../feature.ts';
import { productsCoded } from '../items/read-items.ts';
import { withinDays } from '../paging.ts';
import { isAmong, pageOfSet, rowsOfSql, selectionOf, type RowSet } from '../row-set.ts';
import { byText, inOrderOf } from '../sort-terms.ts';
import { CHOICES, listedOrder, type ListedOrder } from './listed-orders.ts';
import type { OrderTables } from './order-tables.ts';
import { changedOrders, looseOrders, storedOrder, type OrderDesk } from './read-orders.ts';
import { searchOrders } from './search-orders.ts';

const LINES_ON_A_CARD = 3;
const TABLE = 'listed_orders';

export const ORDER_SORTS = {
  placedAt: ['placedAt', '-checkoutId', '-position'],
  poNumber: [byText('poNumber')],
  seller: [byText('seller')],
  goods: [byText('firstProduct')],
  site: [byText('site')],
  status: [inOrderOf('status', ['Unsent', ...ORDER_STATUSES])],
  beforeGst: ['beforeGst'],
  total: ['total'],
};

type ListDesk = OrderDesk & Pick<DeskContext, 'link'>;
type Narrowing = Omit<OrderFilter, 'status' | 'sort' | 'descending' | 'page' | 'pageSize'>;

function cardOf(order: Order): OrderCard {
  return { ...order, lines: order.lines.slice(0, LINES_ON_A_CARD), lineCount: order.lines.length };
}

/** The orders of any status that a filter leaves. What waits in the outbox counts already. */
export function orderSet(desk: ListDesk, filter: Narrowing): Required<RowSet<ListedOrder>> {
  const search = searchOrders(desk.history, filter.text, (word) => productsCoded(desk, word));
  const loose = [...looseOrders(desk), ...changedOrders(desk)];
  const where = [
    ...CHOICES.map((name) => filter[name] && sql`${sql.ref(`${name}Id`)} = ${filter[name]}`),
    (filter.from ?? filter.to) && withinDays('placedAt', filter),
    filter.only === 'unpaid' && sql`toPay > 0`,
    filter.only === 'late' && sql`dueDay < ${isoDate(desk.link.now())}`,
  ];
  return {
    table: TABLE,
    loose: loose.filter((order) => search?.finds(order) ?? true).map(listedOrder),
    without: loose.map(({ id }) => id),
    where: where.flatMap((condition) => condition || []),
    whereStored: search ? [isAmong('record', search.records)] : [],
  };
}

function countsOf({ history }: OrderDesk, set: Required<RowSet<ListedOrder>>): OrderCounts {
  type Counted = { status: keyof OrderCounts; count: number };
  const counted: Counted[] =
    set.where.length + set.whereStored.length > 0
      ? rowsOfSql(
          history,
          sql`SELECT status, count(*) AS count FROM (${selectionOf(set)}) GROUP BY +status`,
        )
      : [
          ...rowsOfSql<Counted>(
            history,
            sql`SELECT status, count FROM order_counts
              UNION ALL SELECT status, -1 FROM listed_orders WHERE ${isAmong('id', set.without)}`,
          ),
          ...set.loose.map(({ status }) => ({ status, count: 1 })),
        ];
  const counts = Object.fromEntries(
    [...ORDER_STATUSES, 'Unsent'].map((status) => [status, 0]),
  ) as OrderCounts;
  for (const { status, count } of counted) counts[status] += count;
  return counts;
}

export function orderTable(desk: ListDesk, filter: OrderFilter): OrderTable {
  const { status } = filter;
  const set = orderSet(desk, filter);
  const counts = countsOf(desk, set);
  const total = status ? counts[status] : sumOf(Object.values(counts), Number);
  const shown = status ? { ...set, where: [...set.where, sql`status = ${status}`] } : set;
  const paged = pageOfSet(desk.history, shown, filter, ORDER_SORTS, total);
  const today = isoDate(desk.link.now());
  const rows = paged.rows.map((row) => ({
    ...row,
    late: row.dueDay !== null && row.dueDay < today,
  }));
  return { ...paged, rows, counts };
}

export function listOrders(desk: ListDesk, filter: OrderFilter): OrderList {
  const { rows, ...list } = orderTable(desk, filter);
  const loose = new Map(looseOrders(desk).map((order) => [order.id, order]));
  return { ...list, orders: rows.map(({ id }) => cardOf(loose.get(id) ?? storedOrder(desk, id)!)) };
}

export function orderChoices(desk: OrderDesk): OrderChoices {
  const loose = looseOrders(desk).map(listedOrder);
  const namesOf = (choice: (typeof CHOICES)[number]): Record<string, string> => {
    const all = [
      ...loose.map((order) => ({ id: order[`${choice}Id`], name: order[choice] })),
      ...rowsOfSql<{ id: string; name: string }>(
        desk.history,
        sql`SELECT id, name FROM order_choices WHERE choice = ${choice} AND count > 0`,
      ),
    ].flatMap(({ id, name }) => (id && name ? [[id, name] as const] : []));
    return Object.fromEntries([...new Map(all)].sort((a, b) => a[1].localeCompare(b[1], 'en')));
  };
  return Object.fromEntries(CHOICES.map((choice) => [choice, namesOf(choice)])) as OrderChoices;
}

export function ordersOfCheckout(desk: OrderDesk, checkoutId: string): OrderCard[] {
  const store = desk.history.tables<OrderTables>();
  const stored = store.query.selectFrom('orders').where('checkout_id', '=', checkoutId);
  return [
    ...store.all(stored.select('id').orderBy('position')).map(({ id }) => storedOrder(desk, id)!),
    ...looseOrders(desk).filter((order) => order.checkoutId === checkoutId),
  ].map(cardOf);
}
