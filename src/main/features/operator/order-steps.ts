// What an operator can ask the office to do to an order.
import type { CaseState } from '../../../domain/cases.ts';
import type { OrderCommandName, OrderDetails } from '../../../domain/commands/operator-orders.ts';
import type { Order } from '../../../domain/order.ts';
import { fetchLocated, locateOrder } from '../../../marketplace/find-orders.ts';
import type { Marketplace } from '../../platform/firebase/connection.ts';

/** A command, but for the order that it is about. */
export type OrderStep = {
  [Name in OrderCommandName]: { name: Name; details: OrderDetails<Name> };
}[OrderCommandName];

export const accept = (details: OrderDetails<'operator.accept'> = {}): OrderStep => ({
  name: 'operator.accept',
  details,
});
export const answerAmendment = (details: OrderDetails<'operator.answerAmendment'>): OrderStep => ({
  name: 'operator.answerAmendment',
  details,
});
export const promise = (details: OrderDetails<'operator.promise'> = {}): OrderStep => ({
  name: 'operator.promise',
  details,
});
export const markReady = (details: OrderDetails<'operator.ready'> = {}): OrderStep => ({
  name: 'operator.ready',
  details,
});
export const ship = (details: OrderDetails<'operator.ship'>): OrderStep => ({
  name: 'operator.ship',
  details,
});
export const deliver = (shipment?: number): OrderStep => ({
  name: 'operator.deliver',
  details: { shipment },
});
export const cancel = (note?: string): OrderStep => ({
  name: 'operator.cancel',
  details: { note },
});
export const closeShort = (reason: string): OrderStep => ({
  name: 'operator.close',
  details: { reason },
});
export const recordPayment = (details: OrderDetails<'operator.pay'> = {}): OrderStep => ({
  name: 'operator.pay',
  details,
});
export const confirmCash = (details: OrderDetails<'operator.confirmCash'>): OrderStep => ({
  name: 'operator.confirmCash',
  details,
});
export const refundExcess = (reason?: string): OrderStep => ({
  name: 'operator.refund',
  details: { reason },
});
export const decideCase = (id: string, state: CaseState, note?: string): OrderStep => ({
  name: 'operator.decideCase',
  details: { id, state, note },
});

/** Has the office take the step, and returns the order as it is afterwards. */
export async function doToOrder(
  { office, rest }: Pick<Marketplace, 'office' | 'rest'>,
  order: string,
  { name, details }: OrderStep,
): Promise<Order> {
  // Once, since another company may get the same PO number meanwhile.
  const place = await locateOrder(rest, order);
  await office.run(name, { ...details, order: place.id });
  return (await fetchLocated(rest, place)).order;
}
