import { creditWithoutMoney } from './case-refund.ts';
import { CASE_STATES, type Case, type CaseState } from './cases.ts';
import { gatewayRefunded } from './gateway-money.ts';
import type { Order } from './order.ts';
import { refundOwed } from './payment.ts';

/** The goods are credited at once, and their money follows when the payment is confirmed. */
export function isRefundDue(order: Order, state: CaseState): boolean {
  return state === 'Refunded' && refundOwed(order) + gatewayRefunded(order, 'pending') > 0;
}

/** A step that the case has reached, in words. `Refunded` is said only where something went back. */
export function stepLabel(order: Order, item: Case, state: CaseState): string {
  if (isRefundDue(order, state)) return 'Refund agreed';
  return state === 'Refunded' && creditWithoutMoney(order, item)?.points === 0
    ? 'Taken off the amount due'
    : CASE_STATES[state];
}

export function caseStatus(order: Order, item: Case): string {
  return isRefundDue(order, item.state) ? 'Refund due' : stepLabel(order, item, item.state);
}
