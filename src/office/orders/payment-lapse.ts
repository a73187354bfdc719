import { HOUR } from '../../domain/dates.ts';
import { paymentDeadline } from '../../domain/payment-moves.ts';
import { isRefusal } from '../../domain/refusal.ts';
import { ordersPlacedBetween } from '../../marketplace/find-orders.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { LAPSE_CURSOR } from '../../marketplace/office-records.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import type { Job } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { cancel } from './fulfilment.ts';
import { doToOrder, type OrderDuty } from './order-work.ts';

const lapse: OrderDuty = async (work) => {
  if (paymentDeadline(work.order, await work.office.settings()) !== null)
    await cancel({ note: 'No payment was received in time' })(work);
};

/** The next orders whose time has run out, of which only those OnHold need a closer look. */
async function nextPage(work: Work): Promise<{ onHold: string[]; cursor: number } | null> {
  const from = looseInteger(await work.read(LAPSE_CURSOR)) ?? 0;
  const until = work.now - (await work.settings()).paymentLapseHours * HOUR;
  const page = from > until ? [] : await ordersPlacedBetween(work.database, from, until);
  if (page.length === 0) return null;
  const onHold = await readEach(page, async ({ id, companyId }) =>
    (await work.database.get(companyPath(companyId, 'Orders', id, 'status'))) === 'OnHold'
      ? [id]
      : [],
  );
  return { onHold: onHold.flat(), cursor: Math.max(...page.map(({ at }) => at)) + 1 };
}

/** Cancels orders whose payment never came. Each order is looked at once, when its time is up. */
export const cancelUnpaidOrders: Job = async (transact) => {
  for (;;) {
    const page = await transact(nextPage);
    if (!page) return;
    for (const id of page.onHold) {
      await transact((work) => doToOrder(work, 'office', id, lapse)).catch((error: unknown) => {
        // A record that cannot be read is left to the operator, whose list names it.
        if (!isRefusal(error, 'conflict') && !isRefusal(error, 'not-found')) throw error;
      });
    }
    await transact(async (work) => work.write({ [LAPSE_CURSOR]: page.cursor }));
  }
};
