// Which checkouts a plan became. They are noted before they are queued, so none is made twice.
import type { GroupOutcome } from '../../../domain/api/order-plan.ts';
import { approvalState } from '../../../domain/approval.ts';
import type { PlanLine } from '../../../domain/order-plan.ts';
import type { Unsent } from '../../../domain/order.ts';
import { requestWithId } from '../checkout/approved.ts';
import type { DeskContext } from '../feature.ts';
import { ordersOfCheckout } from '../orders/list-orders.ts';

const NOTE = 'orderPlan.groups';

type Desk = Pick<DeskContext, 'sync' | 'history' | 'catalogue'>;

export interface SavedGroup extends Pick<
  GroupOutcome,
  'checkoutId' | 'site' | 'costCentre' | 'total'
> {
  planId: string;
  /** Its entry in the outbox. */
  commandId: string;
  lines: PlanLine[];
}

function allGroups({ sync }: Desk): SavedGroup[] {
  return (sync.session.notes.read(NOTE) as SavedGroup[] | null | undefined) ?? [];
}

/** Null until this plan is placed. */
export function savedGroups(desk: Desk, planId: string): SavedGroup[] | null {
  const groups = allGroups(desk);
  return groups.some((group) => group.planId === planId) ? groups : null;
}

/** An earlier plan's groups are kept for as long as they can be discarded. */
export function saveGroups(desk: Desk, groups: readonly SavedGroup[]): void {
  const unsent = allGroups(desk).filter(({ commandId }) => desk.sync.outbox.find(commandId));
  desk.sync.session.notes.write(NOTE, [...groups, ...unsent]);
}

export function outcomeOf(desk: Desk, group: SavedGroup): GroupOutcome {
  const { checkoutId, commandId, site, costCentre, total } = group;
  const orders = ordersOfCheckout(desk, checkoutId);
  const request = requestWithId(desk, checkoutId);
  const command = desk.sync.outbox.find(commandId);
  const unsent: Unsent | null = command
    ? { commandId, state: command.state, reason: command.reason }
    : (orders.find((order) => order.unsent)?.unsent ?? null);
  return {
    checkoutId,
    site,
    costCentre,
    total,
    orders,
    unsent,
    request: request && approvalState(request, orders.length > 0),
  };
}
