import { sql, type RawBuilder } from 'kysely';
import {
  DUE_DAYS,
  type LINE_STANDINGS,
  type OpenLines,
  type OpenLinesQuery,
} from '../../../domain/api/deliveries.ts';
import { DAY, isoDate } from '../../../domain/dates.ts';
import type { Store } from '../../platform/storage/sqlite.ts';
import { hasWords, pageOf } from '../paging.ts';
import { byText } from '../sort-terms.ts';
import type { DeliveryTables } from './delivery-tables.ts';

const SORTS = {
  promised: 'promised',
  order: 'placed_at',
  product: byText('product'),
  quantity: 'quantity',
  indent: byText('indents'),
  site: byText('site'),
  seller: byText('seller'),
  required: 'required_by',
};
const ORDER_SORTS = ['order', 'site', 'seller'];

export const lastDueDay = (now: number): string => isoDate(now + DUE_DAYS * DAY);

function standsAs(standing: keyof typeof LINE_STANDINGS, now: number): RawBuilder<boolean> {
  return {
    late: sql<boolean>`promised < ${isoDate(now)}`,
    due: sql<boolean>`promised BETWEEN ${isoDate(now)} AND ${lastDueDay(now)}`,
    missing: sql<boolean>`promised > required_by`,
    unconfirmed: sql<boolean>`NOT confirmed`,
  }[standing];
}

/** Steps through an index from one value to the next, so it reads a row for each and no more. */
function choicesOf(
  store: Store<DeliveryTables>,
  value: string,
  label = value,
): Record<string, string> {
  const found = store.prepare(`
    WITH RECURSIVE found (choice) AS (
      SELECT min(${value}) FROM open_orders
      UNION ALL
      SELECT (SELECT min(${value}) FROM open_orders WHERE ${value} > choice) FROM found
      WHERE choice IS NOT NULL
    )
    SELECT choice, (SELECT ${label} FROM open_orders WHERE ${value} = choice LIMIT 1) AS label
    FROM found WHERE choice IS NOT NULL ORDER BY label COLLATE NOCASE
  `);
  return Object.fromEntries(found.raw().all() as [string, string][]);
}

/** `waiting` are the orders with a reminder in the outbox. */
export function listOpenLines(
  store: Store<DeliveryTables>,
  query: OpenLinesQuery,
  now: number,
  waiting: ReadonlySet<string>,
): OpenLines {
  const { seller, site, costCentre, buyer, standing, from, to } = query;
  const ofOrder = [
    ['seller_id', seller],
    ['site_id', site],
    ['cost_centre', costCentre],
    ['uid', buyer],
  ] as const;
  const lines = store.query
    .selectFrom('open_lines')
    .select(sql<number>`open_lines.rowid`.as('row'))
    .where(hasWords('text', query.text));
  // The join would take most of a count's time, so it is made only when it is needed.
  const needsOrder = ORDER_SORTS.includes(query.sort) || ofOrder.some(([, value]) => value);
  let found = lines.$if(needsOrder, (alone) =>
    alone.innerJoin('open_orders', 'open_orders.record', 'open_lines.record'),
  );
  for (const [column, value] of ofOrder)
    if (value) found = found.where(sql.ref(column), '=', value);
  if (standing) found = found.where(standsAs(standing, now));
  if (from) found = found.where('promised', '>=', from);
  if (to) found = found.where('promised', '<=', to);
  const page = pageOf(store, found, query, SORTS, 'open_lines.rowid');

  const whole = store.prepare(
    'SELECT * FROM open_lines JOIN open_orders USING (record) WHERE open_lines.rowid = ?',
  );
  const rows = page.rows.map(({ row: id }) => {
    const row = whole.get(id) as DeliveryTables['open_lines'] & DeliveryTables['open_orders'];
    return {
      orderId: row.id,
      poNumber: row.po_number,
      placedAt: row.placed_at,
      line: row.line,
      product: row.product,
      productId: row.product_id,
      unit: row.unit,
      ordered: row.ordered,
      quantity: row.quantity,
      onItsWay: row.on_its_way,
      taxable: row.taxable,
      total: row.total,
      indents: row.indents,
      site: row.site,
      seller: row.seller,
      costCentre: row.cost_centre,
      buyer: row.buyer,
      requiredBy: row.required_by,
      promised: row.promised,
      confirmed: row.confirmed === 1,
      remindedOn: row.reminded_on,
      reminderWaits: waiting.has(row.id),
    };
  });
  const choices = {
    seller: choicesOf(store, 'seller_id', 'seller'),
    site: choicesOf(store, 'site_id', 'site'),
    costCentre: choicesOf(store, 'cost_centre'),
    buyer: choicesOf(store, 'uid', 'buyer'),
  };
  return { ...page, rows, today: isoDate(now), choices };
}
