import { SPEND_TABLES, spendRows } from '../../src/main/features/spend/spend-tables.ts';
import { ORDER_TABLES, orderRows } from '../../src/main/features/orders/order-tables.ts';
import { reportOf as reportIn } from '../../src/main/features/spend/spend-queries.ts';
import { insertRows, layOut, MIGRATIONS } from '../../src/main/platform/history/tables.ts';
import { Store } from '../../src/main/platform/storage/sqlite.ts';
import { EVER } from './orders.ts';

const store = new Store(':memory:', { migrations: MIGRATIONS, durable: false });
layOut(store, [ORDER_TABLES, SPEND_TABLES]);

/** The desk's tables, holding these orders in place of the last call's. */
export function tablesOf(orders) {
  store.connection.exec('DELETE FROM records');
  orders.forEach((order, id) => {
    store.prepare("INSERT INTO records VALUES (?, 'Orders', ?, 1, '')").run(id, String(id));
    insertRows(store, id, { ...orderRows({ ...order, id: String(id) }), ...spendRows(order) });
  });
  return { tables: () => store };
}

export const reportOf = (orders, scope = EVER) => reportIn(tablesOf(orders), scope);
