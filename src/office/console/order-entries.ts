// What of an order waits for an operator.
import { summaryOf } from '../../domain/amendments/events.ts';
import { stepsOf } from '../../domain/case-parties.ts';
import {
  CASE_NAMES,
  CASE_STATES,
  nextCaseStates,
  reasonLabel,
  type Case,
} from '../../domain/cases.ts';
import { addBusinessDays } from '../../domain/dates.ts';
import { dueDay, formatDay, reminderId } from '../../domain/delivery-dates.ts';
import { gatewayRefunded, gatewayRefundsIn, heldByGateway } from '../../domain/gateway-money.ts';
import type { InboxEntry } from '../../domain/inbox.ts';
import type { Refund } from '../../domain/order-entries.ts';
import { cancellationId, PAYMENT_LABELS, type Order } from '../../domain/order.ts';
import { amountSent, awaitsConfirmation, buyersReference } from '../../domain/payment.ts';
import { REFUNDS, RETURNS } from '../../domain/policy.ts';
import { consoleOrderRoute } from '../../domain/routes.ts';
import {
  balanceDue,
  causeOfExcess,
  unconfirmedCash,
  unconfirmedTransfers,
} from '../../domain/settlement.ts';
import { refundToPay } from '../../domain/case-refund.ts';

export type Entry = Omit<InboxEntry, 'id'>;
type Particulars = Pick<Entry, 'kind' | 'subject' | 'detail' | 'at'> & Partial<Entry>;

const PAYOUT_DAYS = REFUNDS.payoutBusinessDays.min;
/** Business days for a carrier to hand over what it collected. */
const REMITTANCE_DAYS = 7;

function entryOf(order: Order, what: string, businessDays: number, rest: Particulars): Entry {
  return {
    title: `${order.poNumber}: ${what}`,
    amount: null,
    due: addBusinessDays(rest.at, businessDays),
    path: consoleOrderRoute(order.id),
    order: { id: order.id, poNumber: order.poNumber },
    ...rest,
  };
}

export function paymentEntry(order: Order, at: number): Entry | null {
  if (!order.payment || !awaitsConfirmation(order)) return null;
  return entryOf(order, order.billTo.name, 1, {
    kind: 'payment',
    subject: order.id,
    detail: `${PAYMENT_LABELS[order.payment.method]} ${buyersReference(order) ?? ''}`.trim(),
    amount: amountSent(order),
    at,
    // The money may never arrive.
    byHand: true,
  });
}

export function cashEntry(order: Order, at: number): Entry | null {
  const amount = unconfirmedCash(order);
  if (amount === 0) return null;
  const detail = 'Cash on Delivery, recorded by the seller';
  const rest = { kind: 'payment', subject: `${order.id}-cash`, detail, amount, at } as const;
  return entryOf(order, order.billTo.name, REMITTANCE_DAYS, rest);
}

export function excessEntry(order: Order, at: number): Entry | null {
  // The gateway's part goes back by itself.
  const amount = -balanceDue(order) - heldByGateway(order);
  if (amount <= 0 || unconfirmedTransfers(order) > 0) return null;
  const detail = causeOfExcess(order);
  const rest = { kind: 'refund', subject: order.id, detail, amount, at } as const;
  return entryOf(order, order.billTo.name, PAYOUT_DAYS, rest);
}

export function failedRefundEntry(order: Order, at: number): Entry | null {
  const amount = gatewayRefunded(order, 'failed');
  if (amount === 0) return null;
  const problems = new Set(gatewayRefundsIn(order, 'failed').flatMap((it) => it.problem ?? []));
  const detail = ['The gateway could not refund this. Pay it through the bank.', ...problems].join(
    ' ',
  );
  const rest = { kind: 'refund', subject: `${order.id}-gateway`, detail, amount, at } as const;
  return entryOf(order, order.billTo.name, 1, rest);
}

/** For a refund that a seller's step recorded. The money is with the marketplace. */
export function payoutEntry(order: Order, { id, amount, reason, at }: Refund): Entry {
  const subject = `${order.id}-${id}`;
  const rest = { kind: 'refund', subject, detail: reason, amount, at, byHand: true } as const;
  return entryOf(order, order.billTo.name, PAYOUT_DAYS, rest);
}

/** A buyer's request, as it would stand in the inbox while it is open. */
export interface Request {
  id: string;
  /** A seller that works in the app takes the next step itself. */
  isSellers: boolean;
  entry(since: number): Entry;
}

function caseRequest(order: Order, item: Case): Request {
  const isRefund =
    item.state !== 'Appealed' &&
    nextCaseStates(item).includes('Refunded') &&
    !item.wantsReplacement;
  const refund = isRefund ? refundToPay(order, item) : null;
  const days = isRefund ? PAYOUT_DAYS : RETURNS.validationBusinessDays;
  return {
    id: item.id,
    isSellers: stepsOf('seller', item).length > 0,
    entry: (at) =>
      entryOf(order, `${CASE_NAMES[item.kind]} ${item.id}`, days, {
        kind: refund?.amount ? 'refund' : item.state === 'Appealed' ? 'escalation' : 'request',
        subject: item.id,
        detail: refund ? `${reasonLabel(item)}. ${refund.words}` : reasonLabel(item),
        amount: refund?.amount || null,
        at,
        due: addBusinessDays(item.steps.at(-1)?.at ?? at, days),
        request: { kind: item.kind, state: CASE_STATES[item.state] },
      }),
  };
}

export function requestsOf(order: Order): Request[] {
  const requests = order.cases.map((item) => caseRequest(order, item));
  const add = (id: string, what: string, detail: string | null, request: Entry['request']) =>
    requests.push({
      id,
      isSellers: true,
      entry: (at) => entryOf(order, what, 1, { kind: 'request', subject: id, detail, at, request }),
    });
  const state = order.status;
  if (order.cancellation) {
    const { reason } = order.cancellation;
    add(cancellationId(order.id), 'Cancellation', reason, { kind: 'cancellation', state });
  }
  for (const each of order.amendments) {
    const request = { kind: 'amendment', state: `Revision ${each.revision}` } as const;
    add(each.id, `Amendment ${each.id}`, summaryOf(each), request);
  }
  if (order.reminders.length > 0) {
    const due = dueDay(order);
    const detail = due ? `Due on ${formatDay(due)}` : null;
    add(reminderId(order.id), 'Reminder', detail, { kind: 'reminder', state });
  }
  return requests;
}
