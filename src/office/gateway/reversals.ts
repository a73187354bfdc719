// Money that went back without the office: a refund in the gateway's dashboard, or a chargeback.
// It is a refund of no goods, so the order owes it again, the seller's payout waits for that, and
// a later return or cancellation pays that much less.
import { addBusinessDays } from '../../domain/dates.ts';
import { heldOfPayment } from '../../domain/gateway-money.ts';
import type { Paise } from '../../domain/money.ts';
import type { GatewayRefund } from '../../domain/order-entries.ts';
import type { Order } from '../../domain/order.ts';
import { consoleOrderRoute } from '../../domain/routes.ts';
import { pathOfOrder } from '../../marketplace/after-sales-updates.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import type { Dispute, RazorpayRefund } from '../core/razorpay.ts';
import type { Work } from '../core/work.ts';
import { setInInbox } from '../parties/inbox.ts';
import { append, ordersOf, PAYMENTS, type CheckoutPlace } from './records.ts';

/** One of the gateway's payments, and all that the gateway says has become of it. */
export interface PaymentNews extends CheckoutPlace {
  payment: string;
  refunds: RazorpayRefund[];
  disputes: Dispute[];
}

interface Reversal {
  id: string;
  amount: Paise;
  state: 'pending' | 'processed';
  reason: string;
}

export const referenceOf = (order: Order, part: GatewayRefund): string => `${order.id}_${part.id}`;

/** The gateway's record of this part, if it has been sent. */
export function refundFor(
  { refunds }: PaymentNews,
  order: Order,
  part: GatewayRefund,
): RazorpayRefund | undefined {
  return refunds.find(({ id, receipt }) =>
    part.outside ? id === part.outside : receipt === referenceOf(order, part),
  );
}

async function ordersPaidBy(work: Work, news: PaymentNews): Promise<Order[]> {
  return (await ordersOf(work, news)).filter(({ payments }) =>
    payments.some(({ gateway, reference }) => gateway && reference === news.payment),
  );
}

function tellOperators(
  work: Work,
  { id, poNumber, billTo }: Order,
  about: { subject: string; detail: string; amount: Paise; due?: number },
): Promise<void> {
  return setInInbox(work, {
    ...about,
    kind: 'gateway',
    subject: `${id}-${about.subject}`,
    title: `${poNumber}: ${billTo.name}`,
    at: work.now,
    due: about.due ?? addBusinessDays(work.now, 1),
    path: consoleOrderRoute(id),
    order: { id, poNumber },
    byHand: true,
  });
}

/** Lets it stand for refunds that the order was yet to pay. Gives how much of it does. */
async function coverUnpaid(
  work: Work,
  news: PaymentNews,
  order: Order,
  { id: outside, amount: most, state }: Reversal,
): Promise<Paise> {
  const list = `${pathOfOrder({ ...news, orderId: order.id })}/gatewayRefunds`;
  let left = most;
  for (const part of order.gatewayRefunds ?? []) {
    const isUnsent = part.state === 'pending' && !refundFor(news, order, part);
    if (left === 0 || part.payment !== news.payment || !(isUnsent || part.state === 'failed'))
      continue;
    const amount = Math.min(left, part.amount);
    left -= amount;
    const paid = { refund: part.refund, payment: part.payment, amount, state, outside };
    if (amount === part.amount) work.write({ [`${list}/${part.id}`]: paid });
    else {
      work.write({ [`${list}/${part.id}/amount`]: part.amount - amount });
      await append(work, list, paid);
    }
  }
  return most - left;
}

async function enter(work: Work, news: PaymentNews, reversal: Reversal): Promise<void> {
  const { payment } = news;
  const { id: outside, state, reason } = reversal;
  const orders = await ordersPaidBy(work, news);
  if (orders.some((order) => order.gatewayRefunds?.some((part) => part.outside === outside)))
    return;
  const shared = orders.length > 1 ? ' The payment was for several orders.' : '';
  const tell = (order: Order, subject: string, amount: Paise, effect: string) =>
    tellOperators(work, order, {
      subject,
      amount,
      detail: `${reason} (${outside}). ${effect}${shared}`,
    });

  let left = reversal.amount;
  for (const order of orders) {
    const covered = await coverUnpaid(work, news, order, { ...reversal, amount: left });
    left -= covered;
    if (covered > 0)
      await tell(order, `${outside}-owed`, covered, 'It counts as the refund that was owed.');
  }
  // The gateway names no order. One that was paid exactly this much is the likeliest.
  const isExact = (order: Order): number => Number(heldOfPayment(order, payment) === left);
  const inTurn = orders.toSorted((a, b) => isExact(b) - isExact(a));
  for (const order of inTurn) {
    const amount = order === inTurn.at(-1) ? left : Math.min(left, heldOfPayment(order, payment));
    if (amount === 0) continue;
    left -= amount;
    const path = pathOfOrder({ ...news, orderId: order.id });
    const entry = { amount, points: 0, reason, at: SERVER_TIME };
    const refund = await append(work, `${path}/refunds`, entry);
    await append(work, `${path}/gatewayRefunds`, { refund, payment, amount, state, outside });
    const effect = 'The order owes it again. Refund the goods that it was for, or collect it.';
    await tell(order, outside, amount, effect);
  }
}

const DISPUTE_ADVICE = {
  open: 'is open. Answer it in the gateway’s dashboard. Refunds of this payment wait for its end.',
  won: 'was won. The money stays.',
  closed: 'was closed.',
  lost: 'was lost.',
};

export function disputeState({ status }: Dispute): keyof typeof DISPUTE_ADVICE {
  return status === 'won' || status === 'lost' || status === 'closed' ? status : 'open';
}

async function noteDispute(work: Work, news: PaymentNews, dispute: Dispute): Promise<void> {
  const { id, amount, respond_by: answerBy } = dispute;
  const state = disputeState(dispute);
  for (const order of await ordersPaidBy(work, news)) {
    if (order.chargebacks?.some((each) => each.id === id && each.state === state)) continue;
    const path = `${pathOfOrder({ ...news, orderId: order.id })}/chargebacks/${id}`;
    work.write({ [path]: { amount, state, at: SERVER_TIME } });
    const detail = `The chargeback ${id} ${DISPUTE_ADVICE[state]}`;
    const due = state === 'open' && answerBy ? answerBy * 1000 : undefined;
    await tellOperators(work, order, { subject: id, detail, amount, due });
  }
}

/** Records each of them once, on the orders and in the operators' inbox. */
export async function enterReversals(work: Work, news: PaymentNews): Promise<void> {
  const ours = (await ordersPaidBy(work, news)).flatMap((order) =>
    (order.gatewayRefunds ?? []).map((part) => referenceOf(order, part)),
  );
  for (const { id, amount, status: state, receipt } of news.refunds)
    if (state !== 'failed' && !ours.includes(receipt ?? ''))
      await enter(work, news, { id, amount, state, reason: 'Refunded at the payment gateway' });
  for (const dispute of news.disputes) {
    await noteDispute(work, news, dispute);
    const { id, status, amount_deducted: amount } = dispute;
    if (status === 'lost')
      await enter(work, news, { id, amount, state: 'processed', reason: 'Chargeback' });
  }
  const { companyId, checkoutId } = news;
  const seen = Object.fromEntries(
    [...news.refunds, ...news.disputes].map((it) => [it.id, it.status]),
  );
  work.write({ [`${PAYMENTS}/${news.payment}`]: { companyId, checkoutId, seen } });
}
