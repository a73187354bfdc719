import { APPROVAL_STATES } from '../domain/approval.ts';
import { formatRupees } from '../domain/money.ts';
import type { OrderStatus } from '../domain/order.ts';
import { Refusal } from '../domain/refusal.ts';
import type { Part } from '../main/features/scripted-orders/earlier-parts.ts';
import { note, print, printJson } from './output.ts';

const STATUS_WORDS: Record<OrderStatus, string> = {
  OnHold: 'placed, and waits for the seller',
  Pending: 'accepted',
  ReadyToShip: 'ready to ship',
  Shipped: 'shipped',
  Delivered: 'delivered',
  Cancelled: 'cancelled',
};

export function describePart({ checkoutId, state, terms, orders }: Part): string[] {
  const where = [terms.shipTo?.name, terms.costCentre].filter(Boolean).join(', ');
  if (state === 'pending') return [`Sent for approval as ${checkoutId}. (${where})`];
  if (state !== 'ordered')
    return [`The request ${checkoutId} was ${APPROVAL_STATES[state].toLowerCase()}. (${where})`];
  return orders.map(
    ({ poNumber, total, status }) =>
      `${poNumber} for ${formatRupees(total)} is ${STATUS_WORDS[status]}. (${where})`,
  );
}

/** A list of which a request was turned down is refused, with what became of each part. */
export function printParts(parts: readonly Part[], json = false): void {
  const failed = parts.find(({ state }) => state !== 'ordered' && state !== 'pending');
  if (failed) {
    if (parts.length > 1) parts.flatMap(describePart).forEach((line) => note(line));
    const comment = failed.request?.decision?.comment;
    throw new Refusal(
      'conflict',
      `${parts.length > 1 ? 'A' : 'The'} request with this --id was ${APPROVAL_STATES[failed.state].toLowerCase()}${comment ? `: ${comment}` : '.'}`,
    );
  }
  if (!json) return parts.flatMap(describePart).forEach((line) => print(line));

  const told = parts.map(({ checkoutId, state, terms, orders }) => {
    const where = {
      site: terms.shipTo?.name ?? null,
      costCentre: terms.costCentre,
      gstin: terms.billTo.gstin,
    };
    return { orders: orders.map((order) => ({ ...order, ...where })), state, checkoutId, where };
  });
  const requests = told.flatMap(({ state, checkoutId, where }) =>
    state === 'pending' ? { id: checkoutId, ...where } : [],
  );
  printJson({
    outcome: requests.length > 0 ? 'needs-approval' : 'placed',
    orders: told.flatMap(({ orders }) => orders),
    ...(requests[0] && { request: requests[0].id, requests }),
  });
}
