import { approvalEvents } from '../../../domain/approval-events.ts';
import { holdersOf } from '../../../domain/approval-holders.ts';
import { amountOrRevision } from '../../../domain/approval-revision.ts';
import { APPROVAL_STATES, type ApprovalRequest } from '../../../domain/approval.ts';
import { approvalRoute } from '../../../domain/routes.ts';
import { readApproval } from '../../../marketplace/approval-record.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import type { FollowedChange } from '../../platform/sync/history-sync.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';

function whatFollows({ decision, notPlaced, terms, amends }: ApprovalRequest): string | null {
  if (decision?.outcome !== 'approved' || amends) return null;
  if (notPlaced) return `It could not be ordered. ${notPlaced}`;
  return terms.payment ? 'It has been ordered.' : 'You can order it now.';
}

/** Tells those who have a request now that it waits for them, and its buyer of each decision. */
export function announce(
  desk: Pick<DeskContext, 'sync' | 'events' | 'link'>,
  { key, before, after, live }: FollowedChange,
): void {
  const company = companyOf(desk);
  const request = live ? readApproval(key, after) : null;
  if (!company || !request) return;
  const earlier = readApproval(key, before);
  const known = new Set(earlier ? approvalEvents(earlier).map(({ id }) => id) : []);
  const news = approvalEvents(request).filter(({ id }) => !known.has(id));
  const { terms, decision, reason } = request;
  const about = amountOrRevision(request);
  const { uid } = desk.sync.session;
  const notify = (title: string, body: string): void =>
    desk.events.emit({ type: 'notice', title, body, route: approvalRoute(key) });

  if (terms.placedBy.uid !== uid) {
    const holders = holdersOf(request, membersOf(desk.sync.data, company.id), desk.link.now());
    if (news.length === 0 || !holders.some((holder) => holder.uid === uid)) return;
    const lead = news.every(({ id }) => id.startsWith('reminder/')) ? 'Reminder: ' : '';
    return notify(`${lead}${terms.placedBy.name} asks for approval of ${about}`, reason);
  }
  const step = news.findLast(({ id }) => id === 'decided' || id.startsWith('step/'));
  if (!step) return;
  if (!decision) return notify(step.title, step.detail ?? `Your request of ${about}`);
  const outcome = APPROVAL_STATES[decision.outcome].toLowerCase();
  notify(
    `${decision.name} ${outcome} your request of ${about}`,
    [whatFollows(request), step.detail].filter(Boolean).join(' '),
  );
}
