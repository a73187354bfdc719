import { CASE_STATES, type CaseState } from './cases.ts';
import { gatewayRefunded } from './gateway-money.ts';
import type { Order } from './order.ts';
import { refundOwed } from './payment.ts';

/** The goods are credited at once, and their money follows when the payment is confirmed. */
export function isRefundDue(order: Order, state: CaseState): boolean {
  return state === 'Refunded' && refundOwed(order) + gatewayRefunded(order, 'pending') > 0;
}

export function caseStatus(order: Order, state: CaseState): string {
  return isRefundDue(order, state) ? 'Refund due' : CASE_STATES[state];
}
