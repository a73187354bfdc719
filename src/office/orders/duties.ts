import type { operatorOrderCommands } from '../../domain/commands/operator-orders.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { decideCase } from './decide-cases.ts';
import { accept, cancel, closeShort, deliver, markReady, ship } from './fulfilment.ts';
import { recordPayment, refundExcess } from './money.ts';
import { doToOrder, type OrderDuty } from './order-work.ts';
import { promise } from './promise.ts';

export function byOperator<Details>(duty: (details: Details) => OrderDuty) {
  return (input: Details & { order: string }, work: Work): Promise<void> =>
    doToOrder(work, 'operator', input.order, duty(input));
}

export const orderDuties: OfficeHandlers<
  Omit<typeof operatorOrderCommands, 'operator.answerAmendment'>
> = {
  'operator.accept': byOperator(accept),
  'operator.promise': byOperator(promise),
  'operator.ready': byOperator(markReady),
  'operator.ship': byOperator(ship),
  'operator.deliver': byOperator(deliver),
  'operator.cancel': byOperator(cancel),
  'operator.close': byOperator(closeShort),
  'operator.pay': byOperator(recordPayment),
  'operator.refund': byOperator(refundExcess),
  'operator.decideCase': byOperator(decideCase),
};
