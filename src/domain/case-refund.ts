// What refunding a return or a claim means in money.
import { CASE_NAMES, caseName, type Case } from './cases.ts';
import { heldByGateway } from './gateway-money.ts';
import { formatRupees, type Paise } from './money.ts';
import type { Refund } from './order-entries.ts';
import type { Order } from './order.ts';
import { refundOwed } from './payment.ts';
import { POINTS } from './policy.ts';
import { balanceDue, refundFor, undeliveredItems, valueToRefund } from './settlement.ts';

export const refundReason = ({ kind, id }: Pick<Case, 'kind' | 'id'>): string =>
  `${CASE_NAMES[kind]} ${id}`;

/** What has to be paid to the buyer if the case is refunded now, and that in words. */
export function refundToPay(order: Order, item: Case): { amount: Paise; words: string } {
  const isExcess = item.reason === 'duplicate-charge';
  const items = isExcess ? [] : item.goods ? [item.goods] : undeliveredItems(order);
  const due = balanceDue(order);
  const { amount: whole, points } = isExcess
    ? { amount: Math.max(0, -due), points: 0 }
    : refundFor(order, { items, reason: refundReason(item), undelivered: !item.goods });
  const setOff = Math.min(due, valueToRefund(order, items) - points * POINTS.paisePerPoint);
  const byGateway = Math.min(whole, heldByGateway(order));
  const amount = whole - byGateway;
  const unnamed =
    order.payment?.method === 'cod'
      ? 'to the buyer, who has named no account: ask for one'
      : 'back the way it came';
  const where = item.refundTo ? `to ${item.refundTo}` : unnamed;
  const words = [
    amount > 0 ? `Pay ${formatRupees(amount)} ${where}.` : 'Nothing is to be paid.',
    byGateway > 0 && `${formatRupees(byGateway)} goes back through the gateway by itself.`,
    setOff > 0 && `${formatRupees(setOff)} comes off what is due.`,
  ];
  return { amount, words: words.filter(Boolean).join(' ') };
}

/** The case's refund, if it only lowered what was due: no money went back with it, or is to. */
export function creditWithoutMoney(order: Order, item: Case): Refund | null {
  const at = order.refunds.findIndex(({ reason }) => reason === refundReason(item));
  const refund = order.refunds[at];
  const paidLater = order.refunds.slice(at + 1).some(({ items }) => items.length === 0);
  return refund?.amount === 0 && !paidLater && refundOwed(order) === 0 ? refund : null;
}

/** What a refund was for. Its stored reason calls a seller's credit a claim. */
export function refundCause({ cases }: Pick<Order, 'cases'>, { reason }: Refund): string {
  const item = cases.find((each) => refundReason(each) === reason);
  return item ? caseName(item) : reason;
}

/** Where the refund goes, unless it turned out that no money went. */
export function refundFact(order: Order, item: Case): { label: string; value: string | null } {
  const refund = creditWithoutMoney(order, item);
  if (!refund) return { label: 'Refund to', value: item.refundTo };
  const before = { ...order, refunds: order.refunds.slice(0, order.refunds.indexOf(refund)) };
  const value = formatRupees(valueToRefund(before, refund.items));
  return { label: 'Refund', value: `${value} was taken off the order. No money was paid back.` };
}
