// Which pieces a credit note takes back. Each is refunded under a case, so none is covered twice.
import { claimableGoods, claimableShortages } from '../case-terms.ts';
import {
  CASE_NAMES,
  DAMAGE_REASONS,
  endedInRefusal,
  nextCaseStates,
  quantityIn,
  type Case,
  type Goods,
  type ReturnReason,
} from '../cases.ts';
import { formatCount } from '../money.ts';
import type { LineQuantity, Shipment } from '../order-entries.ts';
import { isGoods, type Order } from '../order.ts';
import { countedIn } from '../receipt.ts';
import { Refusal } from '../refusal.ts';
import { isDelivered } from '../settlement.ts';

/** The buyer's open case, or with no `id` a claim that the seller raises. */
export interface CreditedPieces extends Pick<Case, 'kind' | 'reason'> {
  id: string | null;
  goods: Goods;
}

const isOfDamage = ({ reason }: Case): boolean => DAMAGE_REASONS.includes(reason as ReturnReason);

/** Faults come first, claimed or only counted. Then other returns, and last the good pieces. */
function candidates(order: Order, { id: shipmentId }: Shipment, line: number): CreditedPieces[][] {
  const isHere = (goods: Goods | null): boolean =>
    goods?.shipmentId === shipmentId && goods.line === line;
  const cases = order.cases.filter((each) => isHere(each.goods) && !endedInRefusal(each));
  const open = (isFault: boolean): CreditedPieces[] =>
    cases
      .filter((each) => nextCaseStates(each).length > 0)
      .filter((each) => isFault === (each.kind === 'claim' || isOfDamage(each)))
      .map(({ id, kind, reason, goods }) => ({ id, kind, reason, goods: goods! }));
  const raised = (reason: Case['reason'], quantity: number): CreditedPieces[] =>
    quantity > 0
      ? [{ id: null, kind: 'claim', reason, goods: { shipmentId, line, quantity } }]
      : [];

  const count = countedIn(order, shipmentId).get(line);
  const short = count ? (claimableShortages(order).find(isHere)?.quantity ?? 0) : 0;
  const arrived = claimableGoods(order).find(isHere)?.quantity ?? 0;
  const unclaimed = (count?.damaged ?? 0) - quantityIn(cases.filter(isOfDamage), shipmentId, line);
  const damaged = Math.max(0, Math.min(arrived, unclaimed));
  return [
    open(true),
    [...raised('short', short), ...raised('damaged', damaged)],
    open(false),
    raised('credited', arrived - damaged),
  ];
}

/** Finds these supplied pieces in an invoice's shipments. */
export function creditedPieces(
  order: Order,
  shipments: readonly Shipment[],
  { line, quantity }: LineQuantity,
): CreditedPieces[] {
  const ordered = order.lines[line]!;
  const refuse = (message: string): Refusal => new Refusal('conflict', message, 'lines');
  if (!isGoods(ordered)) throw refuse('Credit freight as an amount, with no quantity.');
  if (!Number.isInteger(quantity)) throw refuse(`Credit whole pieces of ${ordered.name}.`);

  const ranked = shipments.filter(isDelivered).map((shipment) => candidates(order, shipment, line));
  const inTurn = (ranked[0] ?? []).flatMap((_, rank) => ranked.flatMap((each) => each[rank]!));
  const found: CreditedPieces[] = [];
  let left = quantity;
  for (const each of inTurn) {
    if (left === 0) break;
    const { id, kind, goods } = each;
    if (id !== null && goods.quantity > left)
      throw refuse(
        `${CASE_NAMES[kind]} ${id} is for ${formatCount(goods.quantity)} of ${ordered.name}. Credit all of them, or reject it first.`,
      );
    found.push({ ...each, goods: { ...goods, quantity: Math.min(left, goods.quantity) } });
    left -= Math.min(left, goods.quantity);
  }
  if (left === 0) return found;
  throw refuse(
    !shipments.every(isDelivered)
      ? `${ordered.name} is still on its way. Record the delivery first, or close the order to give it up.`
      : `Only ${formatCount(quantity - left)} of ${ordered.name} are left that no return or claim has covered.`,
  );
}
