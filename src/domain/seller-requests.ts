// What buyers have asked of a seller, who answers next, and by when.
import { AMENDMENT_STATES } from './amendments/amendment.ts';
import { concernsSeller, stepsOf } from './case-parties.ts';
import { caseStatus, isRefundDue } from './case-status.ts';
import { isBeforeDispatch } from './case-terms.ts';
import {
  CASE_NAMES,
  nextCaseStates,
  reasonLabel,
  SELLER_CREDIT,
  type Case,
  type CaseState,
} from './cases.ts';
import { addBusinessDays, HOUR } from './dates.ts';
import { formatCount } from './money.ts';
import { cancellationId, type Order } from './order.ts';
import { GRIEVANCES, REFUNDS, RETURNS } from './policy.ts';
import { isFromBuyer, ticketState, type SellerTicket } from './tickets.ts';

export const REQUEST_KINDS = {
  cancellation: 'Cancellation',
  amendment: 'Amendment',
  ...CASE_NAMES,
  credit: SELLER_CREDIT,
  ticket: 'Ticket',
} as const;

export const REQUEST_TURNS = {
  seller: 'Yours to answer',
  operator: 'With the marketplace',
  buyer: 'With the buyer',
  closed: 'Closed',
} as const;

export interface SellerRequest {
  id: string;
  kind: keyof typeof REQUEST_KINDS;
  orderId: string;
  poNumber: string;
  about: string;
  /** What happened last, or what the seller is to do. */
  status: string;
  turn: keyof typeof REQUEST_TURNS;
  at: number;
  /** Null unless it is the seller's turn and the policy names a time. */
  due: number | null;
}

const answerBy = (asked: number): number => asked + GRIEVANCES.acknowledgeHours * HOUR;

const TO_DO: Partial<Record<CaseState, string>> = {
  Requested: 'Approve or reject',
  Approved: 'Pick up the goods',
  PickupFailed: 'Try the pickup again',
  PickedUp: 'Inspect the goods',
  Inspected: 'Send the replacement',
  Verified: 'Confirm or reject',
};

function caseDue({ state, requestedAt, steps }: Case): number | null {
  if (state === 'Requested') return addBusinessDays(requestedAt, RETURNS.validationBusinessDays);
  return state === 'Verified'
    ? addBusinessDays(steps.at(-1)!.at, REFUNDS.sellerConfirmationBusinessDays)
    : null;
}

type OfOrder = Omit<SellerRequest, 'orderId' | 'poNumber'>;

function caseRequest(order: Order, item: Case): OfOrder {
  const { id, goods, state, requestedAt: at } = item;
  const kind: SellerRequest['kind'] = item.bySeller ? 'credit' : item.kind;
  const what = goods && `${formatCount(goods.quantity)} × ${order.lines[goods.line]?.name}`;
  const asked = { id, kind, at, about: [reasonLabel(item), what].filter(Boolean).join(': ') };
  if (stepsOf('seller', item).length > 0)
    return { ...asked, status: TO_DO[state]!, turn: 'seller', due: caseDue(item) };
  const isOpen = nextCaseStates(item).length > 0 || isRefundDue(order, state);
  return {
    ...asked,
    status: caseStatus(order, item),
    turn: isOpen ? 'operator' : 'closed',
    due: null,
  };
}

function cancellationRequests(order: Order): OfOrder[] {
  if (!order.cancellation) return [];
  const { at, reason: about } = order.cancellation;
  const asked = { id: cancellationId(order.id), kind: 'cancellation' as const, at, about };
  if (isBeforeDispatch(order))
    return [{ ...asked, status: 'Confirm, unless it has left', turn: 'seller', due: answerBy(at) }];
  const status = order.shipments.length > 0 ? 'Dispatched first' : 'Cancelled';
  return [{ ...asked, status, turn: 'closed', due: null }];
}

function amendmentRequests({ amendments }: Order): OfOrder[] {
  return amendments.flatMap(({ id, state, steps, askedAt, bySeller, differences }): OfOrder[] => {
    if (bySeller) return [];
    const at = steps.find(({ move }) => move === 'approve')?.at ?? askedAt;
    const asked = { id, kind: 'amendment' as const, at, about: differences.join('; ') };
    return state === 'with-seller'
      ? [{ ...asked, status: 'Accept or decline', turn: 'seller', due: answerBy(at) }]
      : [{ ...asked, status: AMENDMENT_STATES[state], turn: 'closed', due: null }];
  });
}

export function requestsOf(order: Order): SellerRequest[] {
  return [
    ...cancellationRequests(order),
    ...amendmentRequests(order),
    ...order.cases.filter(concernsSeller).map((item) => caseRequest(order, item)),
  ].map((request) => ({ ...request, orderId: order.id, poNumber: order.poNumber }));
}

export function ticketRequest(ticket: SellerTicket): SellerRequest {
  const { id, order, subject: about, raisedAt: at, entries } = ticket;
  const asked = {
    id,
    kind: 'ticket' as const,
    orderId: order!.id,
    poNumber: order!.poNumber,
    about,
    at,
  };
  if (ticket.escalated) return { ...asked, status: 'Escalated', turn: 'operator', due: null };
  const state = ticketState(ticket);
  if (state !== 'Open')
    return { ...asked, status: state, turn: state === 'Resolved' ? 'closed' : 'buyer', due: null };
  const unanswered = entries[entries.findLastIndex((entry) => !isFromBuyer(entry)) + 1];
  return { ...asked, status: 'Reply', turn: 'seller', due: answerBy(unanswered?.at ?? at) };
}
