// What orders have taken from a budget or a day's limit, with this desk's unsent ones.
import {
  budgetTakenBy,
  budgetWith,
  costCentreId,
  limitTakenBy,
  periodAround,
  type Budget,
  type BudgetUse,
} from '../../../domain/budget.ts';
import { DAY, isoDate, isoMonth, parseIsoDate } from '../../../domain/dates.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import type { ApprovalTables } from '../orders/approval-tables.ts';
import type { DeskContext } from '../feature.ts';
import type { OrderTables } from '../orders/order-tables.ts';
import { storedOrder, unsentOrders } from '../orders/read-orders.ts';

type Desk = Pick<DeskContext, 'sync' | 'history'>;

/** An order counts in the period in which it was placed, so that is where a refund goes back to. */
export function budgetUse(desk: Desk, budget: Budget, now: number): BudgetUse {
  const { from, until } = periodAround(budget.period, now);
  const id = costCentreId(budget.costCentre);
  const store = desk.history.tables<OrderTables>();
  const months = store.query
    .selectFrom('budget_months')
    .select('taken')
    .where('cost_centre_id', '=', id)
    .where('month', '>=', isoMonth(from))
    .where('month', '<', isoMonth(until));
  const unsent = unsentOrders(desk).filter(
    ({ costCentre, placedAt }) =>
      costCentre !== null &&
      costCentreId(costCentre) === id &&
      placedAt >= from &&
      placedAt < until,
  );
  const used = sumOf(store.all(months), ({ taken }) => taken) + sumOf(unsent, budgetTakenBy);
  return budgetWith(budget, used, now);
}

/** Without approval, on that day in India. What is cancelled or refunded is given back, as to a budget. */
export function orderedOn(desk: Desk, uid: string, time: number): Paise {
  const day = isoDate(time);
  const start = parseIsoDate(day)!;
  const store = desk.history.tables<OrderTables & ApprovalTables>();
  const decided = store.query.selectFrom('approvals').select('id').where('outcome', 'is not', null);
  const stored = store.query
    .selectFrom('orders')
    .select(['id', 'taken', 'revised_at'])
    .where('uid', '=', uid)
    .where('placed_at', '>=', start)
    .where('placed_at', '<', start + DAY)
    .where(({ not, exists, ref }) =>
      not(exists(decided.where('id', '=', ref('checkout_id').$castTo<string>()))),
    );
  const unsent = unsentOrders(desk).filter(
    ({ approvedBy, placedAt }) => !approvedBy && isoDate(placedAt) === day,
  );
  const sent = sumOf(store.all(stored), ({ id, taken, revised_at }) => {
    const revised = revised_at !== null && storedOrder(desk, id);
    return revised ? limitTakenBy(revised) : taken;
  });
  return sent + sumOf(unsent, budgetTakenBy);
}
