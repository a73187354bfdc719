// Every way in which an order's state changes. A buyer only asks, and so makes no move.
import { isBeforeDispatch } from './case-terms.ts';
import { BEFORE_DISPATCH, type Order, type OrderStatus } from './order.ts';
import { Refusal } from './refusal.ts';

/** `office` is the marketplace acting by itself, on a schedule. */
export type Actor = 'operator' | 'seller' | 'office';

export interface MoveRequest {
  by: Actor;
  despiteCancellation?: boolean;
}

interface OrderMove {
  by: readonly Actor[];
  from: readonly OrderStatus[];
  to: OrderStatus;
  /** Each gives the reason why the move cannot be made, or null. */
  guards: readonly ((order: Order, request: MoveRequest) => string | null)[];
}

function notAskedToCancel(order: Order, { despiteCancellation }: MoveRequest): string | null {
  return order.cancellation && isBeforeDispatch(order) && !despiteCancellation
    ? `The buyer has asked to cancel ${order.poNumber}. Cancel it, or if the goods have left, go ahead despite the cancellation.`
    : null;
}

// prettier-ignore
const ORDER_MOVES = {
  accept:     { by: ['seller', 'operator'], from: ['OnHold'], to: 'Pending', guards: [notAskedToCancel] },
  pack:       { by: ['seller', 'operator'], from: ['Pending'], to: 'ReadyToShip', guards: [notAskedToCancel] },
  dispatch:   { by: ['seller', 'operator'], from: ['Pending', 'ReadyToShip'], to: 'Shipped', guards: [notAskedToCancel] },
  complete:   { by: ['seller', 'operator'], from: ['Shipped'], to: 'Delivered', guards: [] },
  giveUp:     { by: ['seller', 'operator'], from: ['Shipped'], to: 'Cancelled', guards: [] },
  cancel:     { by: ['seller', 'operator', 'office'], from: BEFORE_DISPATCH, to: 'Cancelled', guards: [] },
} satisfies Record<string, OrderMove>;
export type OrderMoveName = keyof typeof ORDER_MOVES;

/** The state that this move leads to. Refuses one that cannot be made. */
export function statusAfter(order: Order, name: OrderMoveName, request: MoveRequest): OrderStatus {
  const { by, from, to, guards }: OrderMove = ORDER_MOVES[name];
  if (!by.includes(request.by)) throw new Refusal('forbidden', 'Only an operator can do this.');
  for (const guard of guards) {
    const problem = guard(order, request);
    if (problem) throw new Refusal('conflict', problem, 'despiteCancellation');
  }
  if (from.includes(order.status)) return to;
  throw new Refusal('conflict', `${order.poNumber} is ${order.status}, so it cannot become ${to}.`);
}
