import { quantityChanges } from '../../domain/amendments/terms.ts';
import type { Order } from '../../domain/order.ts';
import { amountSent, paidWithTransfer } from '../../domain/payment.ts';
import { userPath } from '../../marketplace/paths.ts';
import { moveGroup } from '../seller-site/moves.ts';
import { changeStock } from '../stock/stock.ts';
import type { OrderWork } from './order-work.ts';

/** Has stock, points and the seller site follow the revision `id`, which leaves the order as `after`. */
export async function carryOut(work: OrderWork, after: Order, id: string): Promise<void> {
  const { office, order, found } = work;
  if (order.stockTaken) {
    const changes = quantityChanges(order, after);
    const moved = (sign: number) =>
      changes.flatMap(({ path, rise }) => (sign * rise > 0 ? { path, quantity: sign * rise } : []));
    await changeStock(office, 'take', moved(1));
    await changeStock(office, 'restore', moved(-1));
  }
  const points = order.pointsUsed - after.pointsUsed;
  await work.changePoints({ id: `returned-${id}`, kind: 'returned', points });
  // An older order's transfer has no amount, which can be told only before the total changes.
  if (order.paymentReference !== null && order.declaredPaid === null && amountSent(order))
    work.set('declaredPaid', paidWithTransfer(order));
  // A seller site dispatches without taking its turn at the company.
  if (found.isListed) office.relyOn(userPath(order.placedBy.uid, 'Shipped', found.groupKey), null);
  moveGroup(office, { ...found, order: after }, order.status);
}
