import type { OrderDetails } from '../../domain/commands/operator-orders.ts';
import { isoDate } from '../../domain/dates.ts';
import { awaitsAnswer, daysBetween, formatDay, openLines } from '../../domain/delivery-dates.ts';
import { Refusal } from '../../domain/refusal.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import type { OrderDuty } from './order-work.ts';

// A later day is a mistyped year.
const MOST_DAYS_AHEAD = 2 * 365;

/** Moves lines to `date`, or without one confirms their dates as they stand. */
export function promise({ date, lines, note }: OrderDetails<'operator.promise'>): OrderDuty {
  return (work) => {
    const { order } = work;
    const today = isoDate(work.office.now);
    const open = new Map(openLines(order).map((each) => [each.line, each]));
    if (open.size === 0)
      throw new Refusal('conflict', `Nothing of ${order.poNumber} is still to come.`);
    if (date && (date < today || daysBetween(today, date) > MOST_DAYS_AHEAD))
      throw new Refusal('invalid', 'Promise a day from today to two years ahead.', 'date');

    const items = [...new Set(lines ?? open.keys())].map((line) => {
      if (!order.lines[line])
        throw new Refusal('invalid', `${order.poNumber} has no line ${line + 1}.`);
      const was = open.get(line)?.promised;
      if (!was) throw new Refusal('conflict', `Nothing of line ${line + 1} is still to come.`);
      if (!date && was < today)
        throw new Refusal(
          'conflict',
          `Line ${line + 1} was due on ${formatDay(was)}. Give a new date.`,
        );
      return { line, day: date ?? was, was };
    });
    const isNews = items.some(({ line, day, was }) => day !== was || !open.get(line)!.confirmed);
    if (isNews || awaitsAnswer(order) || (note && note !== order.promises.at(-1)?.note))
      work.append('promises', { items, note: note ?? null, at: SERVER_TIME });
  };
}
