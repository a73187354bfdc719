import type { ApprovalCard, ApprovalPage } from '../../../domain/api/approvals.ts';
import { holderName, holdersOf } from '../../../domain/approval-holders.ts';
import { describeRevision } from '../../../domain/approval-revision.ts';
import {
  approvalState,
  withinTeam,
  type ApprovalRequest,
  type ApprovalState,
} from '../../../domain/approval.ts';
import { eitherOf } from '../../../domain/chains.ts';
import type { Company } from '../../../domain/company.ts';
import { sumTax } from '../../../domain/gst.ts';
import {
  isGoods,
  linesOf,
  type OrderLine,
  type Order,
  type Unsent,
} from '../../../domain/order.ts';
import { may } from '../../../domain/roles.ts';
import type { Member } from '../../../domain/team.ts';
import { allowanceOf } from '../checkout/clearance.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { approvalPath } from '../../../marketplace/approval-record.ts';
import { orderIdOf } from '../../../marketplace/checkout-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { priceApproved } from '../checkout/approved.ts';
import { storedOrder, unsentOrders } from '../orders/read-orders.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import { closeRequest, decide, remind, requestApproval, type OfRequest } from './commands.ts';
import { approvalIn } from '../../../marketplace/read-approvals.ts';

export function isOrdered(
  { sync }: Pick<DeskContext, 'sync'>,
  companyId: string,
  id: string,
): boolean {
  return (
    sync.outbox.find(id) !== undefined ||
    sync.confirmed.has(approvalPath(companyId, id, 'placed')) ||
    sync.confirmed.has(companyPath(companyId, 'Orders', orderIdOf(id, 0)))
  );
}

function unsentOf({ sync }: Pick<DeskContext, 'sync'>, id: string): Unsent | null {
  const commands = [
    ...sync.outbox.ofKind(requestApproval),
    ...sync.outbox.ofKind(decide),
    ...sync.outbox.ofKind(closeRequest),
  ];
  const command = commands.find(({ payload }: { payload: OfRequest }) => payload.id === id);
  return command ? { commandId: command.id, state: command.state, reason: command.reason } : null;
}

/** In a request from before the office the buyer wrote the names, so the approver is shown the catalogue's. */
function withCatalogueNames(
  { catalogue }: Pick<DeskContext, 'catalogue'>,
  lines: OrderLine[],
): OrderLine[] {
  const products = catalogue.find(lines.map((line) => line.productKey));
  return lines.map((line) => {
    const { name, brand, productId } = products.get(line.productKey) ?? line;
    return { ...line, name, brand, productId };
  });
}

/** A price may have fallen since the approval. */
function placedOrders(
  desk: Pick<DeskContext, 'sync'>,
  { id, orders }: ApprovalRequest,
): Order[] | null {
  const stored = orders.flatMap((_, index) => storedOrder(desk, orderIdOf(id, index)) ?? []);
  const placed =
    stored.length > 0 ? stored : unsentOrders(desk).filter(({ checkoutId }) => checkoutId === id);
  return placed.length > 0 ? placed : null;
}

function whoIsNext(
  request: ApprovalRequest,
  state: ApprovalState,
  holders: string[],
): string | null {
  const { steps, passed, closed, amends, notPlaced, terms } = request;
  const buyer = terms.placedBy.name;
  if (state === 'lapsed') return `${buyer} no longer orders here`;
  if (state === 'pending') {
    const step = steps.length > 1 ? `, step ${passed.length + 1} of ${steps.length}` : '';
    return holders.length > 0
      ? `With ${eitherOf(holders)}${step}`
      : 'Nobody can approve it: add an approver';
  }
  if (closed || amends) return null;
  if (state === 'sent-back') return `${buyer} to edit it`;
  if (state !== 'approved') return null;
  return notPlaced ? `Could not be ordered: back with ${buyer}` : `${buyer} to order it`;
}

export function cardOf(
  desk: Pick<DeskContext, 'sync' | 'catalogue' | 'link'>,
  company: Company,
  members: readonly Member[],
  stored: ApprovalRequest,
): ApprovalCard {
  const request = withinTeam(stored, members);
  const { id, terms, requestedAt, closed, amends, steps, passed } = request;
  const { uid } = desk.sync.session;
  const state = approvalState(request, isOrdered(desk, company.id, id));
  const mine = terms.placedBy.uid === uid;
  const orders = (state === 'ordered' && placedOrders(desk, request)) || request.orders;
  const { total, taxable } = sumTax(orders.map(({ totals }) => totals));
  const lines = linesOf(request).filter(isGoods);
  const holding = holdersOf(request, members, desk.link.now());
  const holders = holding.map(holderName);
  const canDecide = holding.some((holder) => holder.uid === uid);
  const isStuck = state === 'pending' && holders.length === 0;
  const isAnswered = !closed && !amends && (state === 'approved' || state === 'sent-back');
  return {
    id,
    state,
    requestedAt,
    total,
    taxable,
    mine,
    canDecide,
    holders,
    requestedBy: terms.placedBy.name,
    myTurn: mine
      ? isAnswered || isStuck
      : canDecide || (isStuck && may(company.role, 'manageMembers')),
    step: passed.length,
    approvalOrders: passed.length + 1 === steps.length && terms.payment !== null && !amends,
    next: whoIsNext(request, state, holders),
    unsent: unsentOf(desk, id),
    lineCount: lines.length,
    firstProduct: withCatalogueNames(desk, lines.slice(0, 1))[0]?.name ?? '',
    revision: describeRevision(request),
    site: terms.shipTo?.name ?? null,
    costCentre: terms.costCentre,
  };
}

export function approvalPage(
  desk: Pick<DeskContext, 'sync' | 'history' | 'catalogue' | 'link'>,
  id: string,
  usePoints: boolean,
): ApprovalPage | null {
  const company = companyOf(desk);
  const request = company && approvalIn(desk.sync.data, company.id, id);
  if (!request) return null;
  const card = cardOf(desk, company, membersOf(desk.sync.data, company.id), request);
  const orders = request.orders.map((order) => ({
    ...order,
    lines: withCatalogueNames(desk, order.lines),
  }));
  return {
    ...card,
    request: { ...request, orders },
    placed: card.state === 'ordered' ? placedOrders(desk, request) : null,
    reminding: desk.sync.outbox
      .ofKind(remind)
      .some(({ payload, state }) => payload.id === id && state === 'waiting'),
    budget: allowanceOf(desk, request.terms.costCentre).budget,
    ...(card.mine && card.state === 'approved' && !request.amends && !request.quote
      ? priceApproved(desk, request, usePoints)
      : { changes: [], priced: null }),
  };
}
