import { recordLink } from '../../domain/app-links.ts';
import { approvalEvents } from '../../domain/approval-events.ts';
import { holdersOf } from '../../domain/approval-holders.ts';
import { APPROVAL_STATES, type ApprovalRequest } from '../../domain/approval.ts';
import { formatRupees } from '../../domain/money.ts';
import type { OrderEvent } from '../../domain/order-events.ts';
import { linesOf } from '../../domain/order.ts';
import { readApproval } from '../../marketplace/approval-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { membersOf } from '../../marketplace/read-team.ts';
import type { Change } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import type { Letter } from './letter.ts';
import { describeGoods } from './order-letters.ts';
import { queueMail } from './queue.ts';

const LINES_SHOWN = 20;

function requestLetter(request: ApprovalRequest, news: OrderEvent): Letter {
  const { id, terms, total, reason, note, amends } = request;
  const lines = linesOf(request);
  const opening = news.id.startsWith('reminder/') ? 'Still waiting' : 'Waiting';
  return {
    kind: 'approval',
    subject: `${opening} for your approval: ${formatRupees(total)} from ${terms.placedBy.name}`,
    lines: [
      `${terms.placedBy.name} asks you to approve ${amends ? 'a revised order' : 'an order'} of ${formatRupees(total)}.`,
      reason,
      news.id === 'requested' ? null : `${news.title}.`,
      note && `Note: ${note}`,
      terms.shipTo && `Site: ${terms.shipTo.name}`,
      terms.costCentre && `Cost centre: ${terms.costCentre}`,
      '',
      ...lines
        .slice(0, LINES_SHOWN)
        .map((line) => `- ${describeGoods(line)}, ${formatRupees(line.total)}`),
      lines.length > LINES_SHOWN ? `and ${lines.length - LINES_SHOWN} more` : null,
    ],
    link: recordLink('approval', id),
  };
}

function nextStep({ amends, notPlaced, terms }: ApprovalRequest): string {
  if (amends) return 'The revision goes to the seller.';
  if (notPlaced) return `It could not be ordered: ${notPlaced}`;
  return terms.payment ? 'It has been ordered.' : 'Open it to pay and order.';
}

function decisionLetter(request: ApprovalRequest, { title, detail }: OrderEvent): Letter {
  const { outcome } = request.decision!;
  return {
    kind: 'decision',
    subject: `${APPROVAL_STATES[outcome]}: your request for ${formatRupees(request.asked)}`,
    lines: [
      `${title}.`,
      detail,
      request.total === request.asked ? null : `It now comes to ${formatRupees(request.total)}.`,
      outcome === 'approved' ? nextStep(request) : null,
    ],
    link: recordLink('approval', request.id),
  };
}

export async function mailApproval(change: Change, work: Work): Promise<void> {
  const { ownerId, key, before, after } = change;
  const [old, request] = [readApproval(key, before), readApproval(key, after)];
  if (!request) return;
  const known = new Set(old && approvalEvents(old).map(({ id }) => id));
  const news = approvalEvents(request).filter(({ id }) => !known.has(id));

  const decided = news.find(({ id }) => id === 'decided');
  if (decided) {
    const buyer = { uid: request.terms.placedBy.uid, spend: true };
    return queueMail(work, ownerId, buyer, decisionLetter(request, decided));
  }
  const call = news.findLast(({ id }) => /^(?:requested$|step\/|reminder\/)/.test(id));
  if (!call) return;
  const members = membersOf(await work.load(companyPath(ownerId, 'Members')), ownerId);
  const letter = requestLetter(request, call);
  for (const { uid } of holdersOf(request, members, work.now))
    await queueMail(work, ownerId, { uid, spend: true }, letter);
}
