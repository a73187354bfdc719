import type { operatorOrderCommands } from '../../domain/commands/operator-orders.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { actAsSeller, isOperator } from '../parties/sellers.ts';
import { ownOrderId } from '../seller-orders/own-order.ts';
import { decideCase } from './decide-cases.ts';
import { decline } from './decline.ts';
import { accept, cancel, closeShort, deliver, markReady, ship } from './fulfilment.ts';
import { confirmCash, recordPayment, refundExcess } from './money.ts';
import { doToOrder, openOrder, type OrderDuty, type OrderWork } from './order-work.ts';
import { promise } from './promise.ts';

function byOperator<Details>(duty: (details: Details) => OrderDuty) {
  return (input: Details & { order: string }, work: Work): Promise<void> =>
    doToOrder(work, 'operator', input.order, duty(input));
}

export async function openAsSellerOrOperator(work: Work, name: string): Promise<OrderWork> {
  if (await isOperator(work)) return openOrder(work, 'operator', name);
  const { seller } = await actAsSeller(work, 'fulfil');
  const own = await openOrder(work, 'seller', await ownOrderId(work, seller.id, name));
  // The copy may be a moment behind a correction.
  if (own.order.seller.id === seller.gstin) return own;
  throw new Refusal('not-found', `You have no order ${name}.`);
}

export function bySellerOrOperator<Details>(duty: (details: Details) => OrderDuty) {
  return async (input: Details & { order: string }, work: Work): Promise<void> => {
    const own = await openAsSellerOrOperator(work, input.order);
    await duty(input)(own);
    await own.settleBudget();
  };
}

export const orderDuties: OfficeHandlers<
  Omit<typeof operatorOrderCommands, 'operator.answerAmendment'>
> = {
  'operator.accept': bySellerOrOperator(accept),
  'operator.decline': bySellerOrOperator(decline),
  'operator.promise': bySellerOrOperator(promise),
  'operator.ready': bySellerOrOperator(markReady),
  'operator.ship': bySellerOrOperator(ship),
  'operator.deliver': bySellerOrOperator(deliver),
  'operator.cancel': bySellerOrOperator(cancel),
  'operator.close': bySellerOrOperator(closeShort),
  'operator.pay': byOperator(recordPayment),
  'operator.confirmCash': byOperator(confirmCash),
  'operator.refund': byOperator(refundExcess),
  'operator.decideCase': bySellerOrOperator(decideCase),
};
