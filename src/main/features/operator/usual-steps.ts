// What an obliging seller would do next, for the sandbox, where nobody is at the other end.
import { openAmendment } from '../../../domain/amendments/amendment.ts';
import type { SellerStep } from '../../../domain/api/after-sales.ts';
import { isBeforeDispatch } from '../../../domain/case-terms.ts';
import { nextCaseStates, type Case, type CaseState } from '../../../domain/cases.ts';
import { addBusinessDays, isoDate, parseIsoDate } from '../../../domain/dates.ts';
import { awaitsAnswer, dueDay, isLate, openLines } from '../../../domain/delivery-dates.ts';
import { readableCode } from '../../../domain/ids.ts';
import type { Order } from '../../../domain/order.ts';
import { amountSent, awaitsConfirmation, isPaidLater } from '../../../domain/payment.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { balanceDue, isDelivered } from '../../../domain/settlement.ts';
import { ticketState, type Ticket } from '../../../domain/tickets.ts';
import type { Marketplace } from '../../platform/firebase/connection.ts';
import {
  accept,
  answerAmendment,
  cancel,
  decideCase,
  deliver,
  doToOrder,
  markReady,
  promise,
  recordPayment,
  refundExcess,
  ship,
  type OrderStep,
} from './order-steps.ts';

export interface PlayableStep extends SellerStep {
  play(marketplace: Pick<Marketplace, 'office' | 'rest'>): Promise<unknown>;
}

type Move = [label: string, step: OrderStep, withoutStock?: OrderStep];

const CASE_VERBS: Partial<Record<CaseState, string>> = {
  Approved: 'Approve',
  PickedUp: 'Pick up',
  Inspected: 'Inspect',
  Refunded: 'Refund',
  Verified: 'Verify',
  SellerConfirmed: 'Confirm',
};

function sampleDispatch(): OrderStep {
  const code = readableCode(6);
  return ship({
    carrier: 'Sample Carrier',
    trackingNumber: `SAMPLE${code}`,
    invoiceNumber: `SAMPLE/${code}`,
    invoiceDate: isoDate(Date.now()),
  });
}

function orderMove(order: Order): Move | null {
  const { status, cancellation } = order;
  const cancelling = cancellation !== null && isBeforeDispatch(order);
  const awaitsPayment = !isPaidLater(order) && balanceDue(order) > 0;
  if (awaitsConfirmation(order) || (awaitsPayment && !cancelling)) {
    const amount = amountSent(order) === null ? order.payable : undefined;
    return ['Record the payment', recordPayment({ amount })];
  }
  if (cancelling) return ['Confirm the cancellation', cancel()];
  if (status === 'OnHold') return ['Accept the order', accept({ asOrdered: true })];
  if (status === 'Pending') return ['Pack the order', markReady()];
  if (status === 'Shipped' && !order.shipments.every(isDelivered))
    return ['Deliver the order', deliver()];
  if (status === 'ReadyToShip' || status === 'Shipped') return ['Ship the order', sampleDispatch()];
  return balanceDue(order) < 0 ? ['Refund the excess', refundExcess()] : null;
}

async function play(
  marketplace: Pick<Marketplace, 'office' | 'rest'>,
  { id }: Order,
  [, step, withoutStock]: Move,
): Promise<void> {
  try {
    await doToOrder(marketplace, id, step);
  } catch (error) {
    if (!withoutStock || !isRefusal(error, 'out-of-stock')) throw error;
    await doToOrder(marketplace, id, withoutStock);
  }
}

function caseMove(order: Order, item: Case): Move | null {
  const { id, reason } = item;
  const [state] = nextCaseStates(item);
  if (!state) return null;
  if (reason === 'duplicate-charge' && balanceDue(order) >= 0) {
    return [`Reject ${id}`, decideCase(id, 'Rejected', 'No more than was due has been received.')];
  }
  if (reason === 'not-delivered' && order.status !== 'Shipped') {
    return [`Reject ${id}`, decideCase(id, 'Rejected', 'The order has been closed since.')];
  }
  if (state === 'Refunded' && item.wantsReplacement)
    return [
      `Replace ${id}`,
      decideCase(id, 'Replaced', `Sample Carrier SAMPLE${readableCode(6)}`),
      decideCase(id, 'Refunded', 'There was no stock for a replacement.'),
    ];
  return [`${CASE_VERBS[state] ?? state} ${id}`, decideCase(id, state)];
}

const SAMPLE_DELAY_DAYS = 3;

/** Moves what is due first, and whatever that would overtake. */
function delayMove(order: Order): Move | null {
  const due = dueDay(order);
  if (!due || (order.status === 'OnHold' && !awaitsAnswer(order))) return null;
  const date = isoDate(
    addBusinessDays(Math.max(parseIsoDate(due)!, Date.now()), SAMPLE_DELAY_DAYS),
  );
  const lines = openLines(order).flatMap(({ line, promised }) => (promised! < date ? line : []));
  return ['Promise a later date', promise({ date, lines, note: 'This is a sample delay.' })];
}

function confirmMove(order: Order): Move | null {
  return awaitsAnswer(order) && !isLate(order, Date.now()) ? ['Confirm the date', promise()] : null;
}

/** One for the order itself, those for its dates and an amendment, and one for each open return or claim. */
export function usualOrderSteps(order: Order): PlayableStep[] {
  const step = (subject: string, move: Move | null): PlayableStep[] =>
    move
      ? [{ subject, label: move[0], play: (marketplace) => play(marketplace, order, move) }]
      : [];
  const amendment = openAmendment(order);
  const answers = (['accept', 'decline'] as const).flatMap((answer) => {
    if (amendment?.state !== 'with-seller') return [];
    const { id, revision } = amendment;
    const details = answerAmendment({ revision, answer, asOrdered: true });
    return answer === 'accept'
      ? step(id, [`Accept revision ${revision}`, details])
      : step(`${id}:decline`, [`Decline revision ${revision}`, details]);
  });
  return [
    ...answers,
    ...step(order.id, orderMove(order)),
    ...step(`confirm-${order.id}`, confirmMove(order)),
    ...step(`delay-${order.id}`, delayMove(order)),
    ...order.cases.flatMap((item) => step(item.id, caseMove(order, item))),
  ];
}

export function usualTicketSteps(ticket: Ticket): PlayableStep[] {
  const { id } = ticket;
  const answer = (label: string, kind: 'reply' | 'resolution', text: string): PlayableStep[] => [
    {
      subject: id,
      label,
      play: ({ office }) => office.run('operator.answerTicket', { id, kind, text }),
    },
  ];
  switch (ticketState(ticket)) {
    case 'Open':
      return answer(
        'Reply',
        'reply',
        'This is a sample reply. We have your complaint and are looking into it.',
      );
    case 'Answered':
      return answer(
        'Resolve',
        'resolution',
        'This is a sample resolution. Reply to reopen the ticket.',
      );
    case 'Resolved':
      return [];
  }
}
