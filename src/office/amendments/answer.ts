// The seller's answer. An amendment changes nothing until it is accepted.
import { checkAmendmentMove, openAmendment } from '../../domain/amendments/amendment.ts';
import { revise } from '../../domain/amendments/revise.ts';
import { checkPayable, whyTooLate } from '../../domain/amendments/terms.ts';
import { summarise } from '../../domain/checkout-review.ts';
import type { OrderDetails } from '../../domain/commands/operator-orders.ts';
import type { Order } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { stepUpdates } from '../../marketplace/amendment-record.ts';
import { hasReachedSeller } from '../../marketplace/seller-copy.ts';
import { checkContractsAllow } from '../contracts/quantities.ts';
import { raiseProblem } from '../credit/use.ts';
import { carryOut } from '../orders/carry-out.ts';
import { catalogueDifferences } from '../orders/order-checks.ts';
import type { OrderDuty, OrderWork } from '../orders/order-work.ts';
import { readProducts } from '../stock/stock.ts';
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
  const advice = 'Decline it, or accept it as ordered.';
  throw new Refusal('conflict', `${summarise(differences)} ${advice}`, 'asOrdered');
}

export function answerAmendment(details: OrderDetails<'operator.answerAmendment'>): OrderDuty {
  const { answer, revision, asOrdered, note = null } = details;
  return async (work) => {
    const { office, order, found } = work;
    const amendments = order.amendments.filter(
      (each) => work.by !== 'seller' || hasReachedSeller(each),
    );
    const amendment = amendments.find((each) => each.revision === revision);
    if (!amendment) {
      const open = openAmendment({ amendments });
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
    // The figures may be the marketplace's, which are not the seller's to know.
    if (await raiseProblem(office, found.companyId, order, after))
      throw new Refusal('conflict', `The buyer’s credit no longer covers revision ${revision}.`);
    if (!asOrdered) await checkCatalogue(work, after);
    await checkContractsAllow(office, found.companyId, order, after);
    await checkStillAllowed(office, found.companyId, order, amendment);
    await carryOut(work, after, amendment.id);
  };
}
