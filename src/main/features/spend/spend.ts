import type { Handlers } from '../../../domain/api/call.ts';
import type { spendCalls, SpendOverview } from '../../../domain/api/finance.ts';
import { financialYearOf } from '../../../domain/dates.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { isBilledTo, periodTest, type SpendScope } from '../../../domain/spend/period.ts';
import { makeFile } from '../documents/make-file.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { withItemCodes } from '../items/read-items.ts';
import { looseOrders } from '../orders/read-orders.ts';
import {
  againstLastPaid,
  cancelledIn,
  firstOrderTime,
  idsWithSpend,
  ordersBehind,
  reportOf,
} from './spend-queries.ts';
import { SPEND_TABLES } from './spend-tables.ts';
import { titleOf, wholeOrders } from './whole-orders.ts';

function overview(desk: DeskContext, scope: SpendScope): SpendOverview {
  desk.sync.session.require();
  const now = desk.link.now();
  const [first, last] = [
    financialYearOf(firstOrderTime(desk.history) ?? now),
    financialYearOf(now),
  ];
  const inPeriod = periodTest(scope);
  const leftOut = { cancelled: cancelledIn(desk.history, scope), unsent: 0, legacy: 0 };
  for (const order of looseOrders(desk)) {
    if (inPeriod(order.placedAt) && isBilledTo(order, scope))
      leftOut[order.unsent ? 'unsent' : 'legacy']++;
  }
  const years = Array.from({ length: Math.max(0, last - first) + 1 }, (_, index) => last - index);
  return {
    ...reportOf(desk.history, scope),
    againstLastPaid: againstLastPaid(desk.history, scope),
    years,
    leftOut,
  };
}

async function exportRegister(desk: DeskContext, scope: SpendScope, format: 'xlsx' | 'csv') {
  const orders = await wholeOrders(desk, idsWithSpend(desk.history, scope));
  if (orders.length === 0) throw new Refusal('not-found', 'This period has no spend to export.');
  return makeFile(format, titleOf('purchase-register', scope), {
    orders: withItemCodes(desk, orders),
    scope,
  });
}

export const spend: Feature<Handlers<typeof spendCalls>> = {
  projections: [SPEND_TABLES],
  open: (desk) => ({
    'spend.report': (scope) => overview(desk, scope),
    'spend.orders': ({ scope, page, ...figure }) => {
      desk.sync.session.require();
      return ordersBehind(desk.history, scope, figure, page);
    },
    'spend.export': ({ scope, format }) => exportRegister(desk, scope, format),
  }),
};
