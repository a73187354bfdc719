import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { formatLongDate } from '../../../domain/dates.ts';
import { may } from '../../../domain/roles.ts';
import { orderRoute, ORDERS_ROUTE } from '../../../domain/routes.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { pageOfSet } from '../row-set.ts';
import { ORDER_SORTS, orderSet } from './list-orders.ts';

/** Admins and finance see to the whole company's payments, and others to their own orders'. */
export function paymentsDue(desk: DeskContext): Pile[] {
  const company = companyOf(desk);
  if (!company || !may(company.role, 'seeSpend')) return [];
  const buyer = ['admin', 'finance'].includes(company.role) ? undefined : desk.sync.session.uid!;
  const { total, rows } = pageOfSet(
    desk.history,
    orderSet(desk, { text: '', only: 'unpaid', buyer }),
    { sort: 'placedAt', descending: false, page: 1, pageSize: PILE_TOP },
    ORDER_SORTS,
  );
  const query = new URLSearchParams({ only: 'unpaid', ...(buyer && { buyer }), sort: 'placedAt' });
  const items = rows.map(({ id, poNumber, seller, placedAt, toPay }) => ({
    id,
    title: poNumber,
    detail: `${seller} · ordered ${formatLongDate(placedAt)}`,
    amount: toPay,
    path: orderRoute(id),
  }));
  const path = `${ORDERS_ROUTE}?${query.toString()}`;
  return [{ id: 'payments', title: 'Payments due', rank: 50, count: total, path, items }];
}
