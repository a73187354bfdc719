import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { isoDate } from '../../../domain/dates.ts';
import { formatDay, lateness } from '../../../domain/delivery-dates.ts';
import { may } from '../../../domain/roles.ts';
import { OPEN_LINES_ROUTE, orderRoute } from '../../../domain/routes.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import type { DeliveryTables } from './delivery-tables.ts';
import { lastDueDay } from './open-lines.ts';

/** A buyer chases their own orders. An admin and an approver see everybody's. */
export function deliveryPiles(desk: Pick<DeskContext, 'sync' | 'history' | 'link'>): Pile[] {
  const role = companyOf(desk)?.role;
  if (!role || !may(role, 'order')) return [];
  const buyer = role === 'buyer' ? desk.sync.session.uid : null;
  const now = desk.link.now();
  const today = isoDate(now);
  const store = desk.history.tables<DeliveryTables>();
  const all = store.query.selectFrom('open_orders');
  const own = buyer ? all.where('uid', '=', buyer) : all;

  function pile(standing: 'late' | 'due', rank: number, orders: typeof own): Pile {
    const late = standing === 'late';
    const first = store.all(orders.selectAll().orderBy('due').limit(PILE_TOP));
    return {
      id: `deliveries-${standing}`,
      title: `Deliveries ${standing}`,
      rank,
      count: store.count(orders),
      path: `${OPEN_LINES_ROUTE}?${new URLSearchParams({ standing, ...(buyer && { buyer }) })}`,
      items: first.map(({ id, po_number: title, seller, due, value, reminded_on: reminded }) => ({
        id,
        title,
        detail: [
          lateness(due, today) ?? (due === today ? 'Today' : formatDay(due)),
          reminded === today && 'reminded today',
          seller,
        ]
          .filter(Boolean)
          .join(' · '),
        amount: value,
        late,
        path: orderRoute(id),
      })),
    };
  }
  return [
    pile('late', 30, own.where('due', '<', today)),
    pile('due', 60, own.where('due', '>=', today).where('due', '<=', lastDueDay(now))),
  ];
}
