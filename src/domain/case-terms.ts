// When a buyer may cancel, return and claim. The desk, the screens and the operator all ask here.
import {
  DAMAGE_REASONS,
  endedInRefusal,
  GOODS_CLAIMS,
  isCredited,
  isShortage,
  quantityIn,
  type Case,
  type ClaimReason,
  type Goods,
  type ReturnReason,
} from './cases.ts';
import { DAY, formatDateTime, HOUR } from './dates.ts';
import { NEEDS_PROOF, showsGoods } from './evidence.ts';
import { formatCount } from './money.ts';
import type { Payment } from './order-entries.ts';
import { BEFORE_DISPATCH, type Order } from './order.ts';
import { REFUNDS, RETURNS } from './policy.ts';
import { arrivedAt, countedIn } from './receipt.ts';
import { Refusal } from './refusal.ts';
import { amountHeld } from './settlement.ts';

export const WINDOWS = {
  return: RETURNS.windowDays * DAY,
  damage: RETURNS.damageWindowHours * HOUR,
  payment: REFUNDS.paymentClaimDays * DAY,
};

export type DeliveredGoods = Goods & { deliveredAt: number };

export type CaseRequest = Pick<Case, 'kind' | 'reason' | 'goods' | 'evidence'>;

export function isBeforeDispatch({ status }: Pick<Order, 'status'>): boolean {
  return BEFORE_DISPATCH.includes(status);
}

export function mayAskToCancel(order: Order): boolean {
  return !order.unsent && !order.legacy && !order.cancellation && isBeforeDispatch(order);
}

export function cancellationProblem(order: Order): Refusal | null {
  if (mayAskToCancel(order)) return null;
  if (order.status === 'Cancelled')
    return new Refusal('conflict', 'This order is cancelled already.');
  return new Refusal(
    'conflict',
    order.cancellation
      ? 'Its cancellation has been asked for already.'
      : 'An order cannot be cancelled once it has been dispatched.',
  );
}

export function isAboutGoods({ kind, reason }: Pick<Case, 'kind' | 'reason'>): boolean {
  return (
    kind === 'return' || isShortage({ reason }) || GOODS_CLAIMS.includes(reason as ClaimReason)
  );
}

export function needsProof({ kind, reason }: Pick<Case, 'kind' | 'reason'>): boolean {
  return kind === 'return'
    ? DAMAGE_REASONS.includes(reason as ReturnReason)
    : GOODS_CLAIMS.includes(reason as ClaimReason);
}

/**
 * Each line that was delivered or received, divided into what arrived and what is missing, less what returns and claims
 * already cover. Until a shipment is counted, any of it may turn out to be missing.
 */
function openGoods(order: Order, part: 'arrived' | 'missing'): DeliveredGoods[] {
  const standing = order.cases.filter((each) => !endedInRefusal(each));
  const shortages = standing.filter((each) => isShortage(each) || isCredited(each));
  return order.shipments.flatMap((shipment) => {
    const { id: shipmentId, items } = shipment;
    const deliveredAt = arrivedAt(order, shipment);
    if (deliveredAt === null) return [];
    const counts = countedIn(order, shipmentId);
    return items.flatMap(({ line, quantity }) => {
      const uncovered = quantity - quantityIn(standing, shipmentId, line);
      const count = counts.get(line);
      const unclaimed = count && Math.max(0, count.short - quantityIn(shortages, shipmentId, line));
      const left =
        part === 'arrived'
          ? uncovered - (unclaimed ?? 0)
          : Math.min(uncovered, unclaimed ?? uncovered);
      return left > 0 ? [{ shipmentId, line, quantity: left, deliveredAt }] : [];
    });
  });
}

/** What can be returned, or claimed for as damaged or incorrect. */
export function claimableGoods(order: Order): DeliveredGoods[] {
  return openGoods(order, 'arrived');
}

export function claimableShortages(order: Order): DeliveredGoods[] {
  return openGoods(order, 'missing');
}

export function lastPayment(order: Order): Payment | null {
  return order.payments.at(-1) ?? null;
}

/** Cash cannot go back the way it came. Until some is recorded, there may be none to give back. */
export function refundAccountNeed(order: Order): 'required' | 'optional' | null {
  if (order.payment?.method !== 'cod' || order.payable === 0) return null;
  return amountHeld(order) > 0 ? 'required' : 'optional';
}

type Asked = CaseRequest & Pick<Case, 'wantsReplacement' | 'comment' | 'refundTo'>;

/** The request as it is recorded, if it can be made at `time`. */
export function checkedRequest(
  order: Order,
  asked: Asked,
  time: number,
): Asked & { paymentId: string | null } {
  const goods = isAboutGoods(asked) ? asked.goods : null;
  const problem = caseProblem(order, { ...asked, goods }, time);
  if (problem) throw problem;
  if (refundAccountNeed(order) === 'required' && !asked.refundTo)
    throw new Refusal('invalid', 'Say where a refund should go.', 'refundTo');
  return {
    ...asked,
    goods,
    paymentId: goods ? null : lastPayment(order)!.id,
    wantsReplacement: asked.kind === 'return' && asked.wantsReplacement,
    comment: asked.comment || null,
    refundTo: asked.refundTo || null,
  };
}

/** Why the request cannot be made at `time`, or null when it can. */
export function caseProblem(order: Order, request: CaseRequest, time: number): Refusal | null {
  const { goods, kind } = request;
  const open = openGoods(order, isShortage(request) ? 'missing' : 'arrived').find(
    (each) => each.shipmentId === goods?.shipmentId && each.line === goods.line,
  );
  const problem = termsProblem(order, request, open ?? null, time);
  if (problem) return problem;
  if (goods && open && goods.quantity > open.quantity) {
    return new Refusal(
      'invalid',
      `At most ${formatCount(open.quantity)} can be ${kind === 'return' ? 'returned' : 'claimed for'}.`,
      'quantity',
    );
  }
  return needsProof(request) && !showsGoods(request.evidence)
    ? new Refusal('invalid', NEEDS_PROOF, 'evidence')
    : null;
}

/** The part of that which no filling in of the form can mend. */
export function termsProblem(
  order: Order,
  asked: Pick<Case, 'kind' | 'reason'>,
  goods: DeliveredGoods | null,
  time: number,
): Refusal | null {
  if (!isAboutGoods(asked)) return paymentProblem(order, asked.reason, time);
  if (!goods) {
    return new Refusal(
      'invalid',
      isShortage(asked)
        ? 'This item has not been delivered, its receipt shows no shortage, or a claim covers it already.'
        : 'This item has not been delivered, was counted short, or a return or claim covers it already.',
    );
  }
  if (order.lines[goods.line]?.kind === 'freight')
    return new Refusal('invalid', 'Freight is refunded only when nothing of the order arrives.');
  if (asked.kind === 'return' && !order.lines[goods.line]?.returnable) {
    return new Refusal(
      'invalid',
      'This product is not returnable. If it is damaged or incorrect, claim a refund.',
    );
  }
  return needsProof(asked)
    ? lateness(
        goods.deliveredAt + WINDOWS.damage,
        time,
        `${RETURNS.damageWindowHours} hours of delivery`,
      )
    : lateness(goods.deliveredAt + WINDOWS.return, time, `${RETURNS.windowDays} days of delivery`);
}

function paymentProblem(order: Order, reason: Case['reason'], time: number): Refusal | null {
  const refuse = (message: string) => new Refusal('invalid', message, 'reason');
  const payment = lastPayment(order);
  if (!payment) return refuse('The marketplace has recorded no payment for this order.');
  if (order.cases.some((each) => each.reason === reason && !endedInRefusal(each))) {
    return refuse('This has been claimed already.');
  }
  if (reason === 'not-delivered' && order.status !== 'Shipped') {
    return refuse(
      isBeforeDispatch(order)
        ? 'The order has not been dispatched. Cancel it to get your money back.'
        : 'Nothing of this order is still on its way.',
    );
  }
  return lateness(
    payment.at + WINDOWS.payment,
    time,
    `${REFUNDS.paymentClaimDays} days of payment`,
  );
}

function lateness(deadline: number, time: number, window: string): Refusal | null {
  if (time <= deadline) return null;
  return new Refusal(
    'invalid',
    `This had to be asked for within ${window}, by ${formatDateTime(deadline)}.`,
    'reason',
  );
}
