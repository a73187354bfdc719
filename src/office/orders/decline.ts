// What a seller cannot supply is struck from the order by a revision of its own. So stock, budgets,
// indents and the books follow as they do when the buyer lowers a quantity.
import { openAmendment } from '../../domain/amendments/amendment.ts';
import { revise } from '../../domain/amendments/revise.ts';
import { whyTooLate } from '../../domain/amendments/terms.ts';
import type { OrderDetails } from '../../domain/commands/operator-orders.ts';
import { pushKey } from '../../domain/ids.ts';
import { formatCount } from '../../domain/money.ts';
import { isGoods, type Order } from '../../domain/order.ts';
import { sellerName } from '../../domain/product.ts';
import { Refusal } from '../../domain/refusal.ts';
import { balanceDue } from '../../domain/settlement.ts';
import { amendmentUpdates, stepUpdates } from '../../marketplace/amendment-record.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { checkGroup } from '../seller-site/moves.ts';
import { carryOut } from './carry-out.ts';
import { accept, cancel } from './fulfilment.ts';
import { OrderWork, type OrderDuty } from './order-work.ts';

type Declining = OrderDetails<'operator.decline'>;

function loweredLines(order: Order, supply: Declining['supply']) {
  if (new Set(supply.map(({ line }) => line)).size < supply.length)
    throw new Refusal('invalid', 'Name each line once.');
  return supply.map(({ line, quantity }) => {
    const old = order.lines[line];
    if (!old) throw new Refusal('invalid', `${order.poNumber} has no line ${line + 1}.`);
    if (quantity >= old.quantity)
      throw new Refusal(
        'conflict',
        `Line ${line + 1} is for ${formatCount(old.quantity)}, so nothing of it would be declined.`,
      );
    return { line, quantity, requiredBy: old.requiredBy ?? null };
  });
}

export function decline({ supply, reason, acceptRest }: Declining): OrderDuty {
  return async (work) => {
    const { office, order, found } = work;
    const late = whyTooLate(order);
    if (late) throw new Refusal('conflict', late);
    const changes = { lines: loweredLines(order, supply), shipTo: null, bySeller: true as const };
    const revision = (order.amendments.at(-1)?.revision ?? 0) + 1;
    const after = { ...revise(order, changes), revision };
    if (after.lines.filter(isGoods).every(({ quantity }) => quantity === 0))
      return cancel({ note: reason })(work);

    checkGroup(found);
    const about = { companyId: found.companyId, orderId: order.id };
    const open = openAmendment(order);
    if (open?.state === 'with-seller')
      throw new Refusal('conflict', `Answer revision ${open.revision} of ${order.poNumber} first.`);
    // Its approvers were shown an order that no longer stands.
    if (open)
      office.write(
        stepUpdates({ ...about, id: open.id }, 'overtake', 'The seller declined some goods.'),
      );

    const place = { ...about, id: pushKey() };
    const by = { uid: 'seller', name: sellerName(order.seller) };
    office.write({
      ...amendmentUpdates(place, { ...changes, ...by, revision, reason, approvalId: null }),
      ...stepUpdates(place, 'accept', null),
    });
    await carryOut(work, after, place.id);
    const amount = Math.min(-balanceDue(after), order.payable - after.payable);
    if (amount > 0)
      work.append('refunds', {
        amount,
        points: 0,
        at: SERVER_TIME,
        reason: `Declined by the seller: ${reason}`,
      });
    if (acceptRest && order.status === 'OnHold')
      await accept({ asOrdered: true })(new OrderWork(office, work.by, { ...found, order: after }));
  };
}
