import type { reminderCommands } from '../../domain/commands/after-sales.ts';
import { isoDate } from '../../domain/dates.ts';
import { awaitsAnswer, reminderId, reminderProblem } from '../../domain/delivery-dates.ts';
import type { Order } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { reminderPath } from '../../marketplace/after-sales-updates.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { queueUpdates, registerUpdates } from '../../marketplace/register-record.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { memberOrder } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Observer } from '../core/observers.ts';

export const reminders: OfficeHandlers<typeof reminderCommands> = {
  async 'orders.remind'(place, work) {
    const { uid, name } = await actAsMember(work, place.companyId, 'order');
    const { order } = await memberOrder(work, place);
    const problem = reminderProblem(order, work.now);
    if (problem) throw new Refusal('conflict', problem);
    work.write({ [reminderPath(place, isoDate(work.now))]: { uid, name, at: SERVER_TIME } });
    // A further reminder keeps the first one's place in the queue.
    if (!awaitsAnswer(order))
      work.write(registerUpdates(reminderId(order.id), { kind: 'reminder', uid, ...place }));
  },
};

/** A promise, which accepting is too, a dispatch or the order's end. Packing says nothing of the date. */
function answers(old: Order, order: Order): boolean {
  const isPacking = old.status === 'Pending' && order.status === 'ReadyToShip';
  return (
    order.promises.length > old.promises.length ||
    order.shipments.length > old.shipments.length ||
    (order.status !== old.status && !isPacking)
  );
}

export const answerReminders: Observer = {
  root: 'Company',
  nodes: [ORDERS],
  observe({ ownerId: companyId, key: orderId, before, after }, work) {
    if (!isRecord(before) || !before.reminders) return;
    const [old, order] = [before, after].map((raw) => readOrder(orderId, raw)?.order);
    if (!old || !order || !awaitsAnswer(order) || !answers(old, order)) return;
    for (const { id } of order.reminders.filter(({ answeredAt }) => answeredAt === null))
      work.write({ [`${reminderPath({ companyId, orderId }, id)}/answeredAt`]: SERVER_TIME });
    work.write(queueUpdates(reminderId(orderId), false));
  },
};
