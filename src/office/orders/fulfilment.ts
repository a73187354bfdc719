// An order's way from OnHold to Delivered or Cancelled.
import { nextCaseStates } from '../../domain/cases.ts';
import type { OrderDetails } from '../../domain/commands/operator-orders.ts';
import { formatCount } from '../../domain/money.ts';
import { isGoods, cancellationId, type Order } from '../../domain/order.ts';
import { CASH_REFERENCE, checkCash } from '../../domain/payment-limits.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  balanceDue,
  isDelivered,
  itemsLeft,
  pointsEarnedOnDelivery,
  refundOnCancellation,
  undeliveredItems,
  unshippedItems,
  valueOfItems,
} from '../../domain/settlement.ts';
import { isRecord } from '../../marketplace/loose-values.ts';

import { queueUpdates } from '../../marketplace/register-record.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { checkGroup } from '../seller-site/moves.ts';
import { readProducts } from '../stock/stock.ts';
import { refundGoods } from './money.ts';
import { arithmeticFaults, catalogueDifferences } from './order-checks.ts';
import type { OrderDuty } from './order-work.ts';
import { registerInvoice } from './registers.ts';

const FINDINGS_SHOWN = 5;

function refuseFor(order: Order, findings: string[], advice: string, field?: string): void {
  if (findings.length === 0) return;
  const more =
    findings.length > FINDINGS_SHOWN
      ? [`And ${formatCount(findings.length - FINDINGS_SHOWN)} more.`]
      : [];
  throw new Refusal(
    'conflict',
    [
      `${order.poNumber} was not accepted.`,
      ...findings.slice(0, FINDINGS_SHOWN),
      ...more,
      advice,
    ].join(' '),
    field,
  );
}

/** Refuses an order from which the catalogue has moved away, unless it is taken `asOrdered`. */
export function accept(options: OrderDetails<'operator.accept'>): OrderDuty {
  return async (work) => {
    const { office, order, found } = work;
    work.move('accept', options);
    checkGroup(found);
    // A desk wrote it, before there was an office to check it and take its stock.
    const isUnchecked = !order.stockTaken;
    if (isUnchecked) {
      const { frozen } = found.record;
      const totals = order.revision > 0 ? order.totals : isRecord(frozen) && frozen.totals;
      refuseFor(order, arithmeticFaults(order, totals), 'Cancel it.');
    }
    // The seller has agreed to a quoted order, whatever its catalogue says.
    if (!options.asOrdered && order.lines.every(({ beforeGst }) => beforeGst === undefined)) {
      const products = await readProducts(
        office,
        order.lines.map(({ path }) => path),
      );
      refuseFor(
        order,
        catalogueDifferences(order, products),
        'Cancel it, or accept it as ordered.',
        'asOrdered',
      );
    }
    if (!isUnchecked) return;
    await work.changeStock('take', itemsLeft(order, []));
    work.set('stockTaken', true);
  };
}

export function markReady(options: OrderDetails<'operator.ready'>): OrderDuty {
  return (work) => {
    work.move('pack', options);
    checkGroup(work.found);
  };
}

/** The first shipment makes the order Shipped, after which it cannot be cancelled. */
export function ship(dispatch: OrderDetails<'operator.ship'>): OrderDuty {
  const { carrier, trackingNumber, invoiceNumber, invoiceDate, items: wanted } = dispatch;
  const papers = { carrier, trackingNumber, invoiceNumber, invoiceDate };
  return async (work) => {
    const { order } = work;
    if (order.status !== 'Shipped') {
      work.move('dispatch', dispatch);
      checkGroup(work.found);
    }
    if (order.shipments.some((each) => each.trackingNumber === trackingNumber)) {
      throw new Refusal(
        'conflict',
        `${order.poNumber} has a shipment ${papers.trackingNumber} already.`,
      );
    }
    const left = new Map(unshippedItems(order).map(({ line, quantity }) => [line, quantity]));
    const items = wanted ?? unshippedItems(order);
    if (items.length === 0)
      throw new Refusal('conflict', `All of ${order.poNumber} has been shipped.`);
    for (const { line, quantity } of items) {
      if (!order.lines[line])
        throw new Refusal('invalid', `${order.poNumber} has no line ${line + 1}.`);
      if (quantity > (left.get(line) ?? 0)) {
        throw new Refusal(
          'invalid',
          `Line ${line + 1} has ${formatCount(left.get(line) ?? 0)} left to ship.`,
        );
      }
      left.set(line, left.get(line)! - quantity);
    }
    if (!items.some(({ line }) => isGoods(order.lines[line]!)))
      throw new Refusal('invalid', 'A shipment needs goods. Freight goes with the first.');
    for (const line of left.keys()) if (!isGoods(order.lines[line]!)) left.set(line, 0);
    const shipped = itemsLeft(order, [
      ...order.shipments,
      { items: [...left].map(([line, quantity]) => ({ line, quantity })) },
    ]);
    await registerInvoice(work, papers);
    work.append('shipments', { ...papers, items: shipped, shippedAt: SERVER_TIME });
    work.office.write(queueUpdates(cancellationId(order.id), false));
  };
}

/**
 * Delivers shipment `number`, counted from 1, or all that are on their way. Cash on Delivery is
 * recorded with it, as unconfirmed unless an operator says so. The last delivery completes the order
 * and credits its points.
 */
export function deliver({ shipment: number }: OrderDetails<'operator.deliver'>): OrderDuty {
  return async (work) => {
    const { order } = work;

    const arriving = order.shipments.filter(
      (shipment, index) => !isDelivered(shipment) && (number ?? index + 1) === index + 1,
    );
    if (arriving.length === 0 || order.status !== 'Shipped') {
      throw new Refusal(
        'conflict',
        `${order.poNumber} has no shipment ${number ? `${number} ` : ''}on its way.`,
      );
    }
    for (const { id } of arriving) work.set(`shipments/${id}/deliveredAt`, SERVER_TIME);
    const complete =
      itemsLeft(order, [...order.shipments.filter(isDelivered), ...arriving]).length === 0;

    const value = valueOfItems(
      order,
      arriving.flatMap(({ items }) => items),
    );
    const cash = complete ? balanceDue(order) : Math.min(value, balanceDue(order));
    if (order.payment?.method === 'cod' && cash > 0) {
      checkCash(order, cash, await work.office.settings());
      work.append('payments', {
        amount: cash,
        reference: CASH_REFERENCE,
        ...(work.by !== 'operator' && { unconfirmed: true }),
        at: SERVER_TIME,
      });
    }
    if (!complete) return;

    work.move('complete');
    checkGroup(work.found);

    const points = pointsEarnedOnDelivery(order, (await work.office.settings()).rupeesPerPoint);
    work.set('pointsEarned', points);
    await work.changePoints({ id: `earned-${order.id}`, kind: 'earned', points });
  };
}

/** Gives back the stock, the points and whatever has been paid. */
export function cancel({ note }: OrderDetails<'operator.cancel'>): OrderDuty {
  return async (work) => {
    const { order } = work;
    work.move('cancel', { note: note ?? (order.cancellation && 'At the buyer’s request') });
    work.office.write(queueUpdates(cancellationId(order.id), false));
    const items = itemsLeft(order, []);
    if (order.stockTaken) await work.changeStock('restore', items);

    const refund = refundOnCancellation(order);
    if (refund.amount === 0 && refund.points === 0) return;
    work.append('refunds', { ...refund, items, reason: 'Order cancelled', at: SERVER_TIME });
    await work.changePoints({
      id: `returned-${order.id}`,
      kind: 'returned',
      points: refund.points,
    });
  };
}

/**
 * Gives up what has not arrived of a shipped order, whether lost or never sent, and refunds it.
 * The order ends as Delivered if any of it arrived, else as Cancelled.
 */
export function closeShort({ reason }: OrderDetails<'operator.close'>): OrderDuty {
  return async (work) => {
    const { order } = work;
    if (order.status !== 'Shipped') {
      throw new Refusal(
        'conflict',
        `${order.poNumber} is ${order.status}, so nothing of it is under way.`,
      );
    }
    const claimed = order.cases.find(
      (each) =>
        nextCaseStates(each).length > 0 &&
        order.shipments.some((sent) => sent.id === each.goods?.shipmentId && !isDelivered(sent)),
    );
    if (claimed)
      throw new Refusal(
        'conflict',
        `${claimed.id} is about goods that the buyer has received. Mark their shipment delivered first.`,
      );
    const items = undeliveredItems(order);
    work.move(order.shipments.some(isDelivered) ? 'complete' : 'giveUp', { note: reason });
    const earned = pointsEarnedOnDelivery(
      order,
      (await work.office.settings()).rupeesPerPoint,
      items,
    );
    await refundGoods(work, { items, reason, undelivered: true }, earned);
  };
}
