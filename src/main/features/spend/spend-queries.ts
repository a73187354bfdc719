import { sql, type AliasedExpression } from 'kysely';
import {
  AGAINST_LAST_PAID,
  type Figure,
  type SpendOrderPage,
} from '../../../domain/api/finance.ts';
import { DAY, parseIsoDate } from '../../../domain/dates.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import { sellerName, type Seller } from '../../../domain/product.ts';
import type { SpendScope } from '../../../domain/spend/period.ts';
import {
  MEASURES,
  spendReport,
  WHOLE,
  type SpendPart,
  type SpendGroup,
  type SpendReport,
} from '../../../domain/spend/report.ts';
import type { History } from '../../platform/history/history.ts';
import type { OrderTables } from '../orders/order-tables.ts';
import { pagingOf } from '../paging.ts';
import type { SpendTables } from './spend-tables.ts';

const ORDERS_PER_PAGE = 10;

type Tables = Pick<History, 'tables'>;

const storeOf = (history: Tables) => history.tables<SpendTables & OrderTables>();

function inScope({ from, to, gstin }: SpendScope) {
  return sql<boolean>`day BETWEEN ${from} AND ${to} AND (${gstin} IS NULL OR gstin = ${gstin})`;
}

function ordersBilledIn(history: Tables, { to, gstin }: SpendScope) {
  return storeOf(history)
    .query.selectFrom('orders')
    .where('placed_at', '<', parseIsoDate(to)! + DAY)
    .$if(gstin !== null, (orders) => orders.where('gstin', '=', gstin));
}

function partsOf(
  history: Tables,
  scope: SpendScope,
  { dimension, key }: Pick<SpendPart, 'dimension' | 'key'>,
) {
  return storeOf(history)
    .query.selectFrom('spend_parts')
    .where('dimension', '=', dimension)
    .where('key', '=', key)
    .where(inScope(scope));
}

export function reportOf(history: Tables, scope: SpendScope): SpendReport {
  const store = storeOf(history);
  const groups = store.query
    .selectFrom('spend_days')
    .where(inScope(scope))
    .groupBy(['dimension', 'key'])
    .select([
      'dimension',
      'key',
      // The spelling of the latest day.
      sql<string>`substr(max(day || label), 11)`.as('label'),
      sql<number>`sum(iif(previous < ${scope.from}, orders, 0))`.as('orders'),
      ...MEASURES.map((measure) => sql<Paise>`sum(${sql.ref(measure)})`.as(measure)),
    ]);
  return spendReport(store.all(groups) as (SpendGroup & Pick<SpendPart, 'dimension'>)[], scope);
}

const SAVED_SINCE_LAST = sql<Paise>`coalesce(sum((last_price - price) * quantity), 0)`;

function movedPrices(history: Tables, scope: SpendScope) {
  return storeOf(history)
    .query.selectFrom('price_steps')
    .whereRef('last_price', '!=', 'price')
    .where(inScope(scope));
}

export function againstLastPaid(history: Tables, scope: SpendScope): Paise {
  const sum = movedPrices(history, scope).select(SAVED_SINCE_LAST.as('amount'));
  return storeOf(history).first(sum)!.amount;
}

/** The orders behind one figure, newest first. Without a group, the figure is a grand total. */
export function ordersBehind(
  history: Tables,
  scope: SpendScope,
  { measure, group }: Figure,
  asked: number,
): SpendOrderPage {
  const store = storeOf(history);
  const parts: AliasedExpression<{ record: number; amount: Paise }, 'parts'> =
    measure === AGAINST_LAST_PAID
      ? movedPrices(history, scope)
          .groupBy('record')
          .select(['record', SAVED_SINCE_LAST.as('amount')])
          .as('parts')
      : partsOf(history, scope, group ?? WHOLE)
          .where(measure, '!=', 0)
          .groupBy('record')
          .select(({ fn }) => ['record', fn.sum<Paise>(measure).as('amount')])
          .as('parts');
  const behind = store.query.selectFrom(parts);
  const amounts = store.all(behind.select('amount'));
  const { page, pageCount, offset, size } = pagingOf(amounts.length, asked, ORDERS_PER_PAGE);
  const shown = behind
    .innerJoin('orders', 'orders.record', 'parts.record')
    .select(['id', 'po_number as poNumber', 'placed_at as placedAt', 'status', 'seller', 'amount'])
    .select('cost_centre as costCentre')
    .orderBy('placed_at', 'desc')
    .orderBy('id')
    .limit(size)
    .offset(offset);
  return {
    orders: store
      .all(shown)
      .map((order) => ({ ...order, seller: sellerName(JSON.parse(order.seller) as Seller) })),
    count: amounts.length,
    amount: sumOf(amounts, ({ amount }) => amount),
    page,
    pageCount,
  };
}

/** Those with any figure in the period, newest first. */
export function idsWithSpend(history: Tables, scope: SpendScope): string[] {
  const store = storeOf(history);
  const orders = store.query
    .selectFrom('orders')
    .where('record', 'in', partsOf(history, scope, WHOLE).select('record'));
  const newest = orders
    .select('id')
    .orderBy('placed_at', 'desc')
    .orderBy('checkout_id')
    .orderBy('position');
  return store.all(newest).map(({ id }) => id);
}

/** At least those that `ordersForBooks` takes. */
export function idsForBooks(history: Tables, scope: SpendScope): string[] {
  const start = parseIsoDate(scope.from)!;
  const orders = ordersBilledIn(history, scope)
    .where((eb) => eb('placed_at', '>=', start).or('revised_at', '>=', start))
    .select('id')
    .orderBy('checkout_id')
    .orderBy('position');
  return storeOf(history)
    .all(orders)
    .map(({ id }) => id);
}

export function cancelledIn(history: Tables, scope: SpendScope): number {
  const cancelled = ordersBilledIn(history, scope)
    .where('placed_at', '>=', parseIsoDate(scope.from)!)
    .where('status', '=', 'Cancelled')
    .where(sql<boolean>`NOT EXISTS (SELECT 1 FROM spend_parts WHERE record = orders.record)`);
  return storeOf(history).count(cancelled);
}

function standingOrders(history: Tables) {
  return storeOf(history).query.selectFrom('orders').where('status', '!=', 'Cancelled');
}

export function firstOrderTime(history: Tables): number | undefined {
  const first = standingOrders(history).select('placed_at').orderBy('placed_at').limit(1);
  return storeOf(history).first(first)?.placed_at;
}

/** Each as its first order names it, so that its ledger keeps its name. */
export function sellersOrderedFrom(history: Tables): Seller[] {
  const sellers = standingOrders(history)
    .groupBy('seller_id')
    .select(({ fn }) => ['seller', fn.min('placed_at').as('first')]);
  return storeOf(history)
    .all(sellers)
    .map(({ seller }) => JSON.parse(seller) as Seller);
}
