import { openAmendment } from '../../../domain/amendments/amendment.ts';
import type {
  InboxQuery,
  SellerOrderRow,
  SellerOrderStep,
} from '../../../domain/api/seller-orders.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { isBeforeDispatch } from '../../../domain/case-terms.ts';
import { isoDate } from '../../../domain/dates.ts';
import { awaitsAnswer, formatDay, lateness } from '../../../domain/delivery-dates.ts';
import {
  dispatchBy,
  isInTransit,
  PAYMENT_STANDINGS,
  paymentStanding,
  stageOf,
  STAGES,
} from '../../../domain/dispatch.ts';
import { isClosed, type Order } from '../../../domain/order.ts';
import { SELLER_ORDERS_ROUTE, sellerOrderRoute } from '../../../domain/routes.ts';
import type { Paged } from '../../../domain/tables.ts';
import { OF_RECORD } from '../../platform/history/tables.ts';
import { requireSeller, sellerOf } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';
import { hasWords, pageOf, withinDays } from '../paging.ts';
import { byLabel, byText, inOrderOf } from '../sort-terms.ts';
import { orderStep } from './order-step.ts';
import { sellerOrderProjection } from './read-orders.ts';

type Desk = Pick<DeskContext, 'sync' | 'sellerHistory' | 'link'>;

interface InboxTables {
  order_inbox: Omit<SellerOrderRow, 'waiting' | 'inTransit'> & {
    inTransit: number;
    reminded: number;
    /** Sorts what must leave by its day, then what is under way, then the rest, newest first. */
    urgency: string;
    text: string;
  };
}

const END_OF_TIME = 9_999_999_999_999;

function asksOf(order: Order): SellerOrderRow['asks'] {
  if (isClosed(order.status)) return null;
  if (order.cancellation && isBeforeDispatch(order)) return 'cancellation';
  if (openAmendment(order)) return 'amendment';
  return awaitsAnswer(order) ? 'reminder' : null;
}

function rowOf(order: Order): InboxTables['order_inbox'] {
  const { id, poNumber, placedAt, billTo, shipTo, totals } = order;
  const [stage, day, city] = [stageOf(order), dispatchBy(order), shipTo?.address.city ?? ''];
  const words = [
    ...[id, poNumber, order.reference, billTo.name, billTo.gstin, city],
    ...order.lines.flatMap(({ name, productId }) => [name, productId]),
    ...order.shipments.flatMap((each) => [each.trackingNumber, each.invoiceNumber]),
  ];
  return {
    id,
    poNumber,
    placedAt,
    city,
    stage,
    buyer: billTo.name,
    dispatchBy: day,
    taxable: totals.taxable,
    total: totals.total,
    payment: paymentStanding(order),
    asks: asksOf(order),
    inTransit: Number(isInTransit(order)),
    reminded: Number(!isClosed(order.status) && awaitsAnswer(order)),
    urgency: day ?? `${stage === 'transit' ? 'a' : 'b'}${END_OF_TIME - placedAt}`,
    text: words.join(' ').toLowerCase(),
  };
}

export const INBOX_TABLES = sellerOrderProjection(
  `
  CREATE TABLE order_inbox (
    ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, poNumber TEXT NOT NULL, placedAt INTEGER NOT NULL,
    buyer TEXT NOT NULL, city TEXT NOT NULL, stage TEXT NOT NULL, dispatchBy TEXT,
    payment TEXT NOT NULL, taxable INTEGER NOT NULL, total INTEGER NOT NULL, asks TEXT,
    inTransit INTEGER NOT NULL, reminded INTEGER NOT NULL, urgency TEXT NOT NULL, text TEXT NOT NULL
  );
  CREATE INDEX order_inbox_by_urgency ON order_inbox (urgency);
  CREATE INDEX order_inbox_by_stage ON order_inbox (stage, urgency);
  CREATE INDEX order_inbox_by_date ON order_inbox (placedAt);
  CREATE INDEX order_inbox_reminded ON order_inbox (reminded, urgency);
  `,
  (order) => ({ order_inbox: [rowOf(order)] }),
);

const SORTS = {
  dispatchBy: 'urgency',
  placedAt: 'placedAt',
  poNumber: byText('poNumber'),
  buyer: byText('buyer'),
  stage: inOrderOf('stage', Object.keys(STAGES)),
  payment: byLabel('payment', PAYMENT_STANDINGS),
  taxable: 'taxable',
  total: 'total',
};

function ordersIn({ sellerHistory, link }: Desk, show: InboxQuery['show']) {
  const store = sellerHistory.tables<InboxTables>();
  const all = store.query.selectFrom('order_inbox').selectAll();
  if (show === 'open') return all.where('stage', 'in', ['accept', 'ship', 'transit']);
  if (show === 'late') return all.where('urgency', '<', isoDate(link.now()));
  if (show === 'reminded') return all.where('reminded', '=', 1);
  return show ? all.where('stage', '=', show) : all;
}

export function listInbox(desk: Desk, query: InboxQuery): Paged<SellerOrderRow> {
  requireSeller(desk);
  let found = ordersIn(desk, query.show)
    .where(hasWords('text', query.text))
    .where(withinDays('placedAt', query));
  if (query.payment) found = found.where('payment', '=', query.payment);
  const page = pageOf(desk.sellerHistory.tables<InboxTables>(), found, query, SORTS);
  const waiting = new Set(waitingSteps(desk).map(({ input }) => input.order));
  const rows = page.rows.map(({ text: _text, urgency: _urgency, reminded: _reminded, ...row }) => ({
    ...row,
    inTransit: row.inTransit === 1,
    waiting: waiting.has(row.id),
  }));
  return { ...page, rows };
}

export function waitingSteps({
  sync,
}: Pick<Desk, 'sync'>): (SellerOrderStep & { poNumber: string })[] {
  return sync.outbox
    .ofKind(orderStep)
    .flatMap(({ state, payload }) => (state === 'waiting' ? payload : []));
}

const PILES = [
  { show: 'accept', title: 'Orders to accept', rank: 10 },
  { show: 'ship', title: 'Orders to ship', rank: 12 },
  { show: 'reminded', title: 'Buyers waiting for a date', rank: 14 },
] as const;

export function dispatchPiles(desk: Desk): Pile[] {
  if (!sellerOf(desk)) return [];
  const store = desk.sellerHistory.tables<InboxTables>();
  const today = isoDate(desk.link.now());
  return PILES.map(({ show, title, rank }) => {
    const orders = ordersIn(desk, show);
    return {
      title,
      rank,
      id: `selling-${show}`,
      path: `${SELLER_ORDERS_ROUTE}?status=${show}`,
      count: store.count(orders.clearSelect()),
      items: store.all(orders.orderBy('urgency').limit(PILE_TOP)).map((row) => {
        const { id, dispatchBy: day } = row;
        const due = day && (lateness(day, today) ?? `Dispatch by ${formatDay(day)}`);
        return {
          id,
          title: row.poNumber,
          amount: row.total,
          late: day !== null && day < today,
          detail: [due, row.buyer].filter(Boolean).join(' · '),
          path: sellerOrderRoute(id),
        };
      }),
    };
  });
}
