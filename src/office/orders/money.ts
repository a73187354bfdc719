// The records of money that has moved. Moving it is the bank's or the gateway's work.
import type { OrderDetails } from '../../domain/commands/operator-orders.ts';
import { movementsOf } from '../../domain/invoices/movements.ts';
import { gatewayRefundsIn } from '../../domain/gateway-money.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Refund } from '../../domain/order-entries.ts';
import type { Order } from '../../domain/order.ts';
import { checkPaymentMove } from '../../domain/payment-moves.ts';
import { amountSent, paidWithTransfer, paymentToRecord } from '../../domain/payment.ts';
import { pointChangesOnRefund } from '../../domain/points.ts';
import { Refusal } from '../../domain/refusal.ts';
import { balanceDue, causeOfExcess, itemsLeft, refundFor } from '../../domain/settlement.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { heldByRuns } from '../company/open-runs.ts';
import type { OrderDuty, OrderWork } from './order-work.ts';
import { nextCreditNote, registerTransfer } from './registers.ts';

export function recordPayment(received: OrderDetails<'operator.pay'>): OrderDuty {
  return async (work) => {
    checkPaymentMove(work.order, 'record', work.by);
    const payment = paymentToRecord(work.order, received);
    await registerTransfer(work, payment, received.transferAmount);
    work.append('payments', { ...payment, at: SERVER_TIME });
  };
}

/** Confirms deliveries' cash, oldest first. The amount keeps out one that the operator has not seen. */
export function confirmCash({ amount }: OrderDetails<'operator.confirmCash'>): OrderDuty {
  return (work) => {
    const { order } = work;
    checkPaymentMove(order, 'confirmCash', work.by);
    const waiting = order.payments.filter(({ unconfirmed, run }) => unconfirmed && !run);
    let left = amount;
    for (const payment of waiting) {
      if (left <= 0) break;
      left -= payment.amount;
      work.set(`payments/${payment.id}/unconfirmed`, null);
    }
    if (left === 0) return;
    const amounts = waiting.map((each) => formatRupees(each.amount)).join(' + ');
    throw new Refusal(
      'conflict',
      `The cash to confirm on ${order.poNumber} is ${amounts}. Confirm whole deliveries, oldest first.`,
      'amount',
    );
  };
}

export function refundExcess({ reason }: OrderDetails<'operator.refund'>): OrderDuty {
  return async (work) => {
    checkPaymentMove(work.order, 'refundExcess', work.by);
    // The run's bank sheet is already short by that much, so the buyer would get it twice.
    const held = await heldByRuns(work.office, work.found.companyId);
    if (held.some(({ kind, orderId }) => kind === 'credit' && orderId === work.order.id))
      throw new Refusal(
        'conflict',
        `The buyer is setting off the credit on ${work.order.poNumber} in an open payment run. Pay back only what is left once that run is paid or cancelled.`,
      );
    for (const { id } of gatewayRefundsIn(work.order, 'failed'))
      work.set(`gatewayRefunds/${id}/state`, 'paid-by-hand');
    if (balanceDue(work.order) >= 0) return;
    work.append('refunds', {
      amount: -balanceDue(work.order),
      points: 0,
      reason: reason ?? causeOfExcess(work.order),
      at: SERVER_TIME,
    });
  };
}

function wereInvoiced(
  order: Order,
  goods: Pick<Refund, 'items' | 'reason' | 'undelivered'>,
): boolean {
  const refund = { ...goods, id: '', amount: 0, points: 0, at: 0 };
  const { takings } = movementsOf({ ...order, refunds: [...order.refunds, refund] });
  return takings.some((taking) => taking.refund === refund);
}

/**
 * Pays goods back as they were paid for, and gives the refund's id. `pointsEarned` is what the order
 * has earned afterwards. A seller's own `creditNote` moves no money: that is left as a refund due.
 */
export async function refundGoods(
  work: OrderWork,
  goods: Pick<Refund, 'items' | 'reason' | 'undelivered' | 'creditNote'>,
  pointsEarned: number,
): Promise<string> {
  const { order } = work;
  const unrefunded = new Map(
    itemsLeft(order, order.refunds).map(({ line, quantity }) => [line, quantity]),
  );
  if (goods.items.some(({ line, quantity }) => quantity > (unrefunded.get(line) ?? 0))) {
    throw new Refusal('conflict', `${order.poNumber} has no such goods left to refund.`);
  }
  const refund = refundFor(order, goods);
  const id = work.append('refunds', {
    ...goods,
    ...refund,
    at: SERVER_TIME,
    ...(goods.creditNote
      ? { amount: 0 }
      : wereInvoiced(order, goods) && { creditNote: await nextCreditNote(work) }),
  });
  work.set('pointsEarned', pointsEarned);
  // An older order's transfer has no amount, which can be told only before this refund.
  if (order.paymentReference !== null && order.declaredPaid === null && amountSent(order))
    work.set('declaredPaid', paidWithTransfer(order));
  await work.changePoints(
    ...pointChangesOnRefund(refund.points, pointsEarned - order.pointsEarned).map((change) => ({
      ...change,
      id: `refund-${order.id}-${id}-${change.kind}`,
    })),
  );
  return id;
}
