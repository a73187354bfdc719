import type { Handlers } from '../../../domain/api/call.ts';
import type { deliveryCalls } from '../../../domain/api/deliveries.ts';
import { isoDate } from '../../../domain/dates.ts';
import { reminderProblem } from '../../../domain/delivery-dates.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may, ROLE_LABELS } from '../../../domain/roles.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { findOrder } from '../orders/read-orders.ts';
import type { AboutOrder } from '../orders/request-commands.ts';
import {
  comingLines,
  DELIVERY_TABLES,
  remindedOn,
  type DeliveryTables,
} from './delivery-tables.ts';
import { listOpenLines } from './open-lines.ts';
import { deliveryPiles } from './piles.ts';

const MINUTE = 60_000;

const remindSeller: OfficeKind<AboutOrder> = {
  name: 'orders.remind',
  about: ({ orderId }) => [orderId],
  topics: ['orders'],
  describe: ({ poNumber }) => `Remind the seller of ${poNumber}`,
  intent: ({ companyId, orderId }) => ({ name: 'orders.remind', input: { companyId, orderId } }),
  // The order tells of a reminder only once the seller has it.
  preview: () => ({}),
};

function waitingReminders({ sync }: Pick<DeskContext, 'sync'>): Set<string> {
  const waiting = sync.outbox.ofKind(remindSeller).filter(({ state }) => state === 'waiting');
  return new Set(waiting.map(({ payload }) => payload.orderId));
}

function remind(
  desk: Pick<DeskContext, 'sync' | 'catalogue' | 'link'>,
  orderIds: readonly string[],
): { reminded: number; skipped: string[] } {
  const { id: companyId, role } = requireCompany(desk);
  if (!may(role, 'order'))
    throw new Refusal('forbidden', `Your role, ${ROLE_LABELS[role]}, cannot remind a seller.`);
  const orders = [...new Set(orderIds)].map((id) => {
    const order = findOrder(desk, id);
    if (!order) throw new Refusal('not-found', 'This order is not among your company’s orders.');
    return order;
  });
  const waiting = waitingReminders(desk);
  const skipped: string[] = [];
  for (const order of orders) {
    const { id: orderId, poNumber } = order;
    const problem = waiting.has(orderId)
      ? `A reminder of ${poNumber} is waiting to be sent.`
      : reminderProblem(order, desk.link.now());
    if (problem) skipped.push(problem);
    else desk.sync.outbox.add(remindSeller, { companyId, orderId, poNumber });
  }
  if (skipped.length === orders.length) throw new Refusal('conflict', skipped[0]!);
  return { reminded: orders.length - skipped.length, skipped };
}

/** A delivery becomes late at midnight, with no change to its order. */
function announceNewDays({
  link,
  events,
  closing,
}: Pick<DeskContext, 'link' | 'events' | 'closing'>): void {
  let day = isoDate(link.now());
  const timer = setInterval(() => {
    const today = isoDate(link.now());
    if (today !== day) events.changed('orders');
    day = today;
  }, MINUTE).unref();
  closing.addEventListener('abort', () => clearInterval(timer));
}

export const deliveries: Feature<Handlers<typeof deliveryCalls>> = {
  projections: [DELIVERY_TABLES],
  commands: [remindSeller],
  piles: deliveryPiles,
  open(desk) {
    announceNewDays(desk);
    return {
      'deliveries.openLines': (query) =>
        listOpenLines(
          desk.history.tables<DeliveryTables>(),
          query,
          desk.link.now(),
          waitingReminders(desk),
        ),
      'deliveries.ofOrder': ({ orderId }) => {
        const order = findOrder(desk, orderId);
        return {
          today: isoDate(desk.link.now()),
          lines: order ? comingLines(order) : [],
          remindedOn: order && remindedOn(order),
          reminderWaits: waitingReminders(desk).has(orderId),
        };
      },
      'orders.remind': ({ orderIds }) => remind(desk, orderIds),
    };
  },
};
