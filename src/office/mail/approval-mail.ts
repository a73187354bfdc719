import { recordLink } from '../../domain/app-links.ts';
import { describeCut } from '../../domain/approval-cuts.ts';
import { approvalEvents } from '../../domain/approval-events.ts';
import { holdersOf } from '../../domain/approval-holders.ts';
import { amountOrRevision, describeRevision } from '../../domain/approval-revision.ts';
import { APPROVAL_STATES, type ApprovalRequest } from '../../domain/approval.ts';
import { formatRupees } from '../../domain/money.ts';
import type { OrderEvent } from '../../domain/order-events.ts';
import { linesOf, type Order } from '../../domain/order.ts';
import { sellerName } from '../../domain/product.ts';
import { readApproval } from '../../marketplace/approval-record.ts';
import { orderIdOf } from '../../marketplace/checkout-record.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { readOrder } from '../../marketplace/order-record.ts';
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
    subject: `${opening} for your approval: ${amountOrRevision(request)} from ${terms.placedBy.name}`,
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

/** Those that this write places. */
async function ordersOf(work: Work, companyId: string, request: ApprovalRequest): Promise<Order[]> {
  const orders = request.orders.map(async (_, at) => {
    const id = orderIdOf(request.id, at);
    return readOrder(id, await work.readWritten(companyPath(companyId, ORDERS, id)))?.order ?? [];
  });
  return (await Promise.all(orders)).flat();
}

function decisionLetter(request: ApprovalRequest, { title }: OrderEvent, orders: Order[]): Letter {
  const { outcome, comment } = request.decision!;
  const [total, asked] = [request.total, request.asked].map(formatRupees);
  const cuts = [...request.passed, request.decision!].flatMap(({ cuts, name }) =>
    cuts.map((cut) => `- ${describeCut(cut)} By ${name}.`),
  );
  const lowered = total === asked ? '' : `, lowered from ${asked}`;
  return {
    kind: 'decision',
    subject: `${APPROVAL_STATES[outcome]}: ${describeRevision(request) ?? `your request for ${total}${lowered}`}`,
    lines: [
      `${title}.`,
      comment,
      ...cuts,
      total === asked ? null : `It now comes to ${total}.`,
      outcome === 'approved' ? nextStep(request) : null,
      ...orders.map(
        ({ poNumber, seller, totals }) =>
          `- ${poNumber}: ${sellerName(seller)}, ${formatRupees(totals.total)}`,
      ),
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
    const orders = await ordersOf(work, ownerId, request);
    return queueMail(work, ownerId, buyer, decisionLetter(request, decided, orders));
  }
  const call = news.findLast(({ id }) => /^(?:requested$|step\/|reminder\/)/.test(id));
  if (!call) return;
  const members = membersOf(await work.load(companyPath(ownerId, 'Members')), ownerId);
  const letter = requestLetter(request, call);
  for (const { uid } of holdersOf(request, members, work.now))
    await queueMail(work, ownerId, { uid, spend: true }, letter);
}
