// What a buyer asks of the marketplace about a placed order.
import type { afterSalesCalls, OrderOptions } from '../../../domain/api/after-sales.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import {
  cancellationProblem,
  checkedRequest,
  claimableGoods,
  claimableShortages,
  isAboutGoods,
  termsProblem,
  WINDOWS,
  type DeliveredGoods,
} from '../../../domain/case-terms.ts';
import {
  CLAIM_REASONS,
  GOODS_CLAIMS,
  RETURN_REASONS,
  type Case,
  type ClaimReason,
  type Goods,
  type ReturnReason,
} from '../../../domain/cases.ts';
import { cancellationId, type Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { newTrackingId } from '../../../marketplace/register-record.ts';
import { keepForSending } from './evidence-store.ts';
import { findOrder, requireSentOrder } from './read-orders.ts';
import { askToCancel, openCase, type AboutOrder } from './request-commands.ts';

type Request = Pick<Case, 'kind' | 'reason' | 'goods' | 'evidence' | 'wantsReplacement'> & {
  orderId: string;
  comment: string;
  refundTo: string;
};

/** Finance may claim money back, but does not send goods back or stop them. */
function handlesGoods(desk: Pick<DeskContext, 'sync'>): boolean {
  const company = companyOf(desk);
  return company !== null && may(company.role, 'order');
}

function about(desk: Pick<DeskContext, 'sync'>, order: Order, ofGoods: boolean): AboutOrder {
  if (order.legacy)
    throw new Refusal(
      'invalid',
      'This order was placed on the web storefront. Raise a seller ticket about it.',
    );
  if (ofGoods && !handlesGoods(desk))
    throw new Refusal(
      'forbidden',
      'Your role cannot cancel or return orders. Ask a buyer in your company.',
    );
  return { companyId: requireCompany(desk).id, orderId: order.id, poNumber: order.poNumber };
}

function optionsFor(desk: Pick<DeskContext, 'sync' | 'link'>, order: Order | null): OrderOptions {
  if (!order) return { goods: [], shortages: [], paymentClaims: [] };
  const now = desk.link.now();
  const mayReturn = handlesGoods(desk);
  const allowed = <Reason extends Case['reason']>(
    kind: Case['kind'],
    reasons: readonly Reason[],
    goods: DeliveredGoods | null,
  ) => reasons.filter((reason) => !termsProblem(order, { kind, reason }, goods, now));

  const goods = claimableGoods(order).flatMap((open) => {
    const returnReasons = mayReturn
      ? allowed('return', Object.keys(RETURN_REASONS) as ReturnReason[], open)
      : [];
    const claimReasons = allowed('claim', GOODS_CLAIMS, open);
    const { deliveredAt, ...rest } = open;
    const returnUntil = returnReasons.length > 0 ? deliveredAt + WINDOWS.return : null;
    return returnUntil || claimReasons.length > 0
      ? { ...rest, returnUntil, returnReasons, claimReasons }
      : [];
  });
  const others = (Object.keys(CLAIM_REASONS) as ClaimReason[]).filter(
    (reason) => !isAboutGoods({ kind: 'claim', reason }),
  );
  const shortages = claimableShortages(order)
    .filter((open) => allowed('claim', ['short'], open).length > 0)
    .map(({ shipmentId, line, quantity }) => ({ shipmentId, line, quantity }));
  return { goods, shortages, paymentClaims: allowed('claim', others, null) };
}

function request(
  desk: Pick<DeskContext, 'sync' | 'catalogue' | 'link' | 'folder'>,
  { orderId, ...asked }: Request,
): { id: string } {
  const order = requireSentOrder(desk, orderId);
  const place = about(desk, order, asked.kind === 'return');
  const record = checkedRequest(order, asked, desk.link.now());
  const id = newTrackingId(asked.kind);
  keepForSending(desk.folder, desk.sync.session.require(), asked.evidence);
  desk.sync.outbox.add(openCase, { ...place, id, request: record }, id);
  return { id };
}

type RequestCalls = Pick<
  typeof afterSalesCalls,
  Extract<keyof typeof afterSalesCalls, `orders.${string}`>
>;

export const orderRequests: Feature<Handlers<RequestCalls>> = {
  commands: [askToCancel, openCase],
  open: (desk) => ({
    'orders.options': ({ orderId }) => optionsFor(desk, findOrder(desk, orderId)),
    'orders.cancel'({ orderId, reason }) {
      const order = requireSentOrder(desk, orderId);
      const place = about(desk, order, true);
      const id = cancellationId(orderId);
      if (desk.sync.outbox.find(id))
        throw new Refusal('conflict', 'Its cancellation has been asked for already.');
      const problem = cancellationProblem(order);
      if (problem) throw problem;
      desk.sync.outbox.add(askToCancel, { ...place, reason }, id);
    },
    'orders.return': ({ shipmentId, line, quantity, ...rest }) =>
      request(desk, { ...rest, kind: 'return', goods: { shipmentId, line, quantity } }),
    'orders.claim'({ shipmentId, line, quantity, ...rest }) {
      const named = shipmentId !== undefined && line !== undefined && quantity !== undefined;
      const goods: Goods | null = named ? { shipmentId, line, quantity } : null;
      return request(desk, { ...rest, kind: 'claim', goods, wantsReplacement: false });
    },
  }),
};
