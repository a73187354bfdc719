import { APPROVAL_STATES } from '../../../domain/approval.ts';
import { formatRupees } from '../../../domain/money.ts';
import { may } from '../../../domain/team.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { readApproval } from '../../../marketplace/approval-record.ts';
import type { FollowedChange } from '../../platform/sync/history-sync.ts';

/** Tells approvers of a new request, and its buyer of the decision. */
export function announce(
  desk: Pick<DeskContext, 'sync' | 'events'>,
  { key, before, after, live }: FollowedChange,
): void {
  const company = companyOf(desk);
  const request = live ? readApproval(key, after) : null;
  if (!company || !request) return;
  const { terms, total, decision, reason } = request;
  const notify = (title: string, body: string): void =>
    desk.events.emit({ type: 'notice', title, body, route: `/approval/${key}` });

  if (terms.placedBy.uid !== desk.sync.session.uid) {
    const isNew = before === null && !decision && !request.closed;
    if (isNew && may(company.role, 'approve'))
      notify(`${terms.placedBy.name} asks for approval of ${formatRupees(total)}`, reason);
  } else if (decision && !readApproval(key, before)?.decision) {
    const outcome = APPROVAL_STATES[decision.outcome].toLowerCase();
    notify(
      `${decision.name} ${outcome} your request of ${formatRupees(total)}`,
      decision.comment ?? 'You can order it now.',
    );
  }
}
