import { formatDay, type DeliveryPromise } from './delivery-dates.ts';
import { groupBy } from './group-by.ts';
import { countOf } from './money.ts';
import type { OrderEvent } from './order-events.ts';
import type { Order } from './order.ts';

const CHANGES_NAMED = 3;

function describePromise({ lines }: Order, { items, note }: DeliveryPromise): string {
  const changes = [...groupBy(items, ({ was, day }) => `${was} ${day}`).values()];
  const named = changes.slice(0, CHANGES_NAMED).map((alike) => {
    const { line, was, day } = alike[0]!;
    const some = alike.length === lines.length ? 'All lines' : countOf(alike.length, 'line');
    const goods = alike.length === 1 ? (lines[line]?.name ?? some) : some;
    return `${goods}: ${formatDay(day)}${was === day ? '' : `, was ${formatDay(was)}`}`;
  });
  const others = changes.slice(CHANGES_NAMED).flat().length;
  if (others > 0) named.push(`and ${countOf(others, 'other line')}`);
  return [named.join('; '), note].filter(Boolean).join('. ');
}

export function deliveryEvents(order: Order): OrderEvent[] {
  const reminders = order.reminders.map(({ id, name, at }): OrderEvent => ({
    id: `reminder/${id}`,
    at,
    title: 'Seller reminded',
    detail: name,
    byBuyer: true,
  }));
  const promises = order.promises.map((promise) => ({
    id: `promise/${promise.id}`,
    at: promise.at,
    title: `Delivery date ${promise.items.every(({ was, day }) => was === day) ? 'confirmed' : 'moved'}`,
    detail: describePromise(order, promise),
  }));
  return [...reminders, ...promises];
}
