import { describeCut } from './approval-cuts.ts';
import { holderName } from './approval-holders.ts';
import { APPROVAL_STATES, type ApprovalRequest, type Decision } from './approval.ts';
import { summarise } from './checkout-review.ts';
import { formatRupees } from './money.ts';
import type { OrderEvent } from './order-events.ts';

/** The comment, and what was lowered or struck. */
export function remarksOf({ comment, cuts }: Decision): string | null {
  return [summarise(cuts.map(describeCut)), comment].filter(Boolean).join(' ') || null;
}

/** All that has happened to a request, oldest first. */
export function approvalEvents(request: ApprovalRequest): OrderEvent[] {
  const { requestedAt, asked, steps, passed, decision, reminders, notPlaced, closedAt } = request;
  const events: OrderEvent[] = [];
  const add = (id: string, at: number, title: string, detail: string | null = null) =>
    events.push({ id, at, title, detail });

  add('requested', requestedAt, 'Sent for approval', formatRupees(asked));
  passed.forEach((step, at) => {
    const title = `Step ${at + 1} of ${steps.length} approved by ${holderName(step)}`;
    add(`step/${at + 1}`, step.at, title, remarksOf(step));
  });
  for (const { id, at, by } of reminders)
    add(`reminder/${id}`, at, by ? `Reminder from ${by}` : 'Reminder after a day of waiting');
  if (decision) {
    const title = `${APPROVAL_STATES[decision.outcome]} by ${holderName(decision)}`;
    add('decided', decision.at, title, remarksOf(decision));
    if (notPlaced) add('not-placed', decision.at, 'Could not be ordered', notPlaced);
  }
  if (closedAt !== null)
    add(
      'closed',
      closedAt,
      request.lapsed ? 'Closed, as its buyer no longer orders' : 'Taken back',
    );
  return events.sort((a, b) => a.at - b.at);
}
