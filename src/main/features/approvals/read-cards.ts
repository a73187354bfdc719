import type { ApprovalCard, ApprovalPage } from '../../../domain/api/approvals.ts';
import { approvalState, type ApprovalRequest } from '../../../domain/approval.ts';
import type { Company } from '../../../domain/company.ts';
import { linesOf, type OrderLine, type Unsent } from '../../../domain/order.ts';
import { may } from '../../../domain/team.ts';
import { allowanceOf } from '../checkout/clearance.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { orderIdOf } from '../../../marketplace/checkout-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { quoteApproved } from '../checkout/approved.ts';
import { decide, requestApproval, type OfRequest } from './commands.ts';
import { approvalIn } from '../../../marketplace/read-approvals.ts';

export function isOrdered(
  { sync }: Pick<DeskContext, 'sync'>,
  companyId: string,
  id: string,
): boolean {
  return (
    sync.outbox.find(id) !== undefined ||
    sync.confirmed.has(companyPath(companyId, 'Orders', orderIdOf(id, 0)))
  );
}

function unsentOf({ sync }: Pick<DeskContext, 'sync'>, id: string): Unsent | null {
  const commands = [...sync.outbox.ofKind(requestApproval), ...sync.outbox.ofKind(decide)];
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

export function cardOf(
  desk: Pick<DeskContext, 'sync' | 'catalogue'>,
  company: Company,
  request: ApprovalRequest,
): ApprovalCard {
  const { id, terms, requestedAt, total, closed } = request;
  const state = approvalState(request, isOrdered(desk, company.id, id));
  const mine = terms.placedBy.uid === desk.sync.session.uid;
  const lines = linesOf(request);
  return {
    ...{ id, state, requestedAt, total, mine },
    requestedBy: terms.placedBy.name,
    myTurn: mine
      ? !closed && (state === 'approved' || state === 'sent-back')
      : state === 'pending' && may(company.role, 'approve'),
    unsent: unsentOf(desk, id),
    lineCount: lines.length,
    firstProduct: withCatalogueNames(desk, lines.slice(0, 1))[0]?.name ?? '',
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
  const card = cardOf(desk, company, request);
  const orders = request.orders.map((order) => ({
    ...order,
    lines: withCatalogueNames(desk, order.lines),
  }));
  return {
    ...card,
    request: { ...request, orders },
    budget: allowanceOf(desk, request.terms.costCentre).budget,
    ...(card.mine && card.state === 'approved'
      ? quoteApproved(desk, request, usePoints)
      : { changes: [], quote: null }),
  };
}
