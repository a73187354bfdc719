// The seller's answer. Accepting is the one place where an amendment changes anything.
import { checkAmendmentMove, openAmendment } from '../../domain/amendments/amendment.ts';
import { revise } from '../../domain/amendments/revise.ts';
import { checkPayable, quantityChanges, whyTooLate } from '../../domain/amendments/terms.ts';
import { summarise } from '../../domain/checkout-review.ts';
import type { OrderDetails } from '../../domain/commands/operator-orders.ts';
import type { Order } from '../../domain/order.ts';
import { amountSent, paidWithTransfer } from '../../domain/payment.ts';
import { Refusal } from '../../domain/refusal.ts';
import { stepUpdates } from '../../marketplace/amendment-record.ts';
import { userPath } from '../../marketplace/paths.ts';
import { catalogueDifferences } from '../orders/order-checks.ts';
import type { OrderDuty, OrderWork } from '../orders/order-work.ts';
import { moveGroup } from '../seller-site/moves.ts';
import { changeStock, readProducts } from '../stock/stock.ts';
import { checkStillAllowed } from './approval.ts';

/** More goods are sold at the frozen price, which the seller may since have changed. */
async function checkCatalogue({ office, order }: OrderWork, after: Order): Promise<void> {
  const raised = after.lines.filter((line, at) => line.quantity > order.lines[at]!.quantity);
  const products = await readProducts(
    office,
    raised.map(({ path }) => path),
  );
  const lines = after.lines.filter(({ path }) => products.has(path));
  const differences = catalogueDifferences({ ...after, lines }, products);
  if (differences.length === 0) return;
  const advice = 'Decline it, or accept it with --as-ordered.';
  throw new Refusal('conflict', `${summarise(differences)} ${advice}`);
}

async function carryOut(work: OrderWork, after: Order, id: string): Promise<void> {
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

export function answerAmendment(details: OrderDetails<'operator.answerAmendment'>): OrderDuty {
  const { answer, revision, asOrdered, note = null } = details;
  return async (work) => {
    const { office, order, found } = work;
    const amendment = order.amendments.find((each) => each.revision === revision);
    if (!amendment) {
      const open = openAmendment(order);
      const hint = open ? ` The open one is ${open.revision}.` : '';
      throw new Refusal('not-found', `${order.poNumber} has no revision ${revision}.${hint}`);
    }
    checkAmendmentMove(amendment, answer);
    const late = whyTooLate(order);
    if (late) throw new Refusal('conflict', late);
    const place = { companyId: found.companyId, orderId: order.id, id: amendment.id };
    office.write(stepUpdates(place, answer, note));
    if (answer === 'decline') return;

    if (order.cancellation)
      throw new Refusal('conflict', `The buyer has asked to cancel ${order.poNumber}.`);
    const after = revise(order, amendment);
    checkPayable(order, after, await office.settings());
    if (!asOrdered) await checkCatalogue(work, after);
    await checkStillAllowed(office, found.companyId, order, amendment);
    await carryOut(work, after, amendment.id);
  };
}
