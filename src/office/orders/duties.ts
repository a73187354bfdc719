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
import { doToOrder, type OrderDuty } from './order-work.ts';
import { promise } from './promise.ts';

function byOperator<Details>(duty: (details: Details) => OrderDuty) {
  return (input: Details & { order: string }, work: Work): Promise<void> =>
    doToOrder(work, 'operator', input.order, duty(input));
}

export function bySellerOrOperator<Details>(duty: (details: Details) => OrderDuty) {
  return async (input: Details & { order: string }, work: Work): Promise<void> => {
    if (await isOperator(work)) return doToOrder(work, 'operator', input.order, duty(input));
    const { seller } = await actAsSeller(work, 'fulfil');
    await doToOrder(work, 'seller', await ownOrderId(work, seller.id, input.order), (own) => {
      // The copy may be a moment behind a correction.
      if (own.order.seller.id !== seller.gstin)
        throw new Refusal('not-found', `You have no order ${input.order}.`);
      return duty(input)(own);
    });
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
