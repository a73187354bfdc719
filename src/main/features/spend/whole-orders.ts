import { setImmediate } from 'node:timers/promises';
import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { SpendScope } from '../../../domain/spend/period.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { storedOrder } from '../orders/read-orders.ts';

const READ_AT_ONCE = 100;
const INCOMPLETE =
  "Not all of your company's orders have been downloaded yet. Export once they have.";

/** For a file, which unlike a screen cannot say that it is incomplete. */
export async function wholeOrders(desk: DeskContext, ids: readonly string[]): Promise<Order[]> {
  const companyId = requireCompany(desk, 'seeSpend').id;
  if (!desk.sync.history.isWhole) throw new Refusal('conflict', INCOMPLETE);
  const orders: Order[] = [];
  for (const [index, id] of ids.entries()) {
    if (index % READ_AT_ONCE === 0) {
      await setImmediate();
      if (!desk.sync.history.isWhole || requireCompany(desk, 'seeSpend').id !== companyId)
        throw new Refusal('conflict', INCOMPLETE);
    }
    const order = storedOrder(desk, id);
    if (order) orders.push(order);
  }
  return orders;
}

export function titleOf(name: string, { gstin, from, to }: SpendScope): string {
  return [name, gstin, from, 'to', to].filter(Boolean).join(' ');
}
