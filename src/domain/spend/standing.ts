// Orders as the books should hold them now, for an export that updates what an earlier one sent.
import { revisionTimes } from '../amendments/amendment.ts';
import { DAY, parseIsoDate } from '../dates.ts';
import { sumTax, type TaxSplit } from '../gst.ts';
import { groupBy } from '../group-by.ts';
import { sumOf } from '../money.ts';
import type { Order, OrderLine } from '../order.ts';
import { spendEntries } from './entries.ts';
import { isBilledTo, periodTest, type SpendScope } from './period.ts';

/** An order's lines less what was refunded, at its own prices whatever was billed. None for a cancelled order. */
export function standingLines(order: Order): OrderLine[] {
  const entries = groupBy(spendEntries({ ...order, taxDocuments: [] }), ({ line }) => line);
  return order.lines.flatMap((line) => {
    const own = entries.get(line) ?? [];
    const quantity = sumOf(own, (entry) => entry.quantity);
    return quantity > 0 ? { ...line, ...sumTax(own), quantity } : [];
  });
}

export function standingTotals(order: Order): TaxSplit {
  return sumTax(standingLines(order));
}

/** When it was last amended, refunded or cancelled. A cancellation that has no time may be of any period. */
export function lastRevisedAt(order: Order): number | null {
  const { status, history, refunds } = order;
  const times = [...revisionTimes(order), ...refunds.map(({ at }) => at)];
  if (status === 'Cancelled')
    times.push(
      history.find((entry) => entry.status === 'Cancelled')?.at ?? Number.MAX_SAFE_INTEGER,
    );
  return times.length > 0 ? Math.max(...times) : null;
}

/** Those placed in the period, and earlier ones that were amended, refunded or cancelled in it. */
export function ordersForBooks(orders: readonly Order[], scope: SpendScope): Order[] {
  const inPeriod = periodTest(scope);
  const end = parseIsoDate(scope.to)! + DAY;
  const cancelledInPeriod = ({ status, history }: Order): boolean => {
    if (status !== 'Cancelled') return false;
    // A seller site cancels without recording when, so it may have been in any later period.
    const entry = history.find((each) => each.status === 'Cancelled');
    return !entry || inPeriod(entry.at);
  };
  return orders
    .filter((order) => !order.unsent && !order.legacy && isBilledTo(order, scope))
    .filter(
      (order) =>
        inPeriod(order.placedAt) ||
        (order.placedAt < end &&
          (revisionTimes(order).some(inPeriod) ||
            order.refunds.some(({ at }) => inPeriod(at)) ||
            cancelledInPeriod(order))),
    )
    .sort((a, b) => a.placedAt - b.placedAt);
}
