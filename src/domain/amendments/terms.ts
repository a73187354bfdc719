// What may be amended. The desk asks here at once, and the office again.
import { isBeforeDispatch } from '../case-terms.ts';
import type { Site } from '../company.ts';
import { isoDate } from '../dates.ts';
import { groupBy } from '../group-by.ts';
import type { MarketplaceSettings } from '../marketplace.ts';
import { formatCount, formatRupees, sumOf } from '../money.ts';
import type { Order, OrderLine, ShipTo } from '../order.ts';
import { limitProblem } from '../payment-limits.ts';
import { amountSent } from '../payment.ts';
import { Refusal } from '../refusal.ts';
import { isSame, type FindProducts } from '../revision.ts';
import { amountHeld } from '../settlement.ts';
import { openAmendment, type Changes } from './amendment.ts';
import { lineTitle, revise } from './revise.ts';

const MOST_AMENDMENTS = 50;
const ONLY_DATES = 'it was quoted for this quantity and site, so only its date can change.';

/** Why the order itself can no longer change. */
export function whyTooLate(order: Order): string | null {
  if (order.status === 'Cancelled') return 'The order has been cancelled.';
  return isBeforeDispatch(order) ? null : 'The order has been dispatched.';
}

export function whyNotAmendable(order: Order): string | null {
  if (order.unsent) return 'The marketplace does not have this order yet.';
  if (order.legacy) return 'This order was placed on the web storefront.';
  const late = whyTooLate(order);
  if (late) return `${late} It can no longer be amended.`;
  if (order.cancellation) return 'The order’s cancellation has been asked for.';
  const open = openAmendment(order);
  if (open) return `Revision ${open.revision} is still open. Withdraw it, or wait for the answer.`;
  return order.amendments.length >= MOST_AMENDMENTS
    ? `An order is amended at most ${MOST_AMENDMENTS} times.`
    : null;
}

export function shipToOf({ id, name, receiver, phone, address }: Site): ShipTo {
  return { siteId: id, name, receiver, phone, address };
}

/** Those of the asked changes that change anything. Refuses what no order could take. */
export function checkedChanges(order: Order, asked: Changes, now: number): Changes {
  const problem = whyNotAmendable(order);
  if (problem) throw new Refusal('conflict', problem);
  const lines = asked.lines.filter(({ line, quantity, requiredBy }) => {
    const old = order.lines[line];
    if (!old) throw new Refusal('invalid', `${order.poNumber} has no line ${line + 1}.`);
    const isMoved = requiredBy !== (old.requiredBy ?? null);
    if (isMoved && requiredBy !== null && requiredBy < isoDate(now))
      throw new Refusal('invalid', `${lineTitle(old, line)}: the required-by date has passed.`);
    if (quantity !== old.quantity && old.beforeGst !== undefined)
      throw new Refusal('invalid', `${lineTitle(old, line)}: ${ONLY_DATES}`);
    return isMoved || quantity !== old.quantity;
  });
  const shipTo = asked.shipTo && !isSame(asked.shipTo, order.shipTo) ? asked.shipTo : null;
  if (shipTo && order.lines.some(({ beforeGst }) => beforeGst !== undefined))
    throw new Refusal('invalid', `${order.poNumber}: ${ONLY_DATES}`);
  if (lines.length === 0 && !shipTo)
    throw new Refusal('invalid', 'Change a quantity, a date or the site.');
  if (revise(order, { lines, shipTo }).lines.every(({ quantity }) => quantity === 0))
    throw new Refusal('invalid', 'Nothing would be left. Cancel the order instead.');
  return { lines, shipTo };
}

export interface QuantityChange extends Pick<OrderLine, 'path' | 'name'> {
  /** Over all the product's sizes. */
  quantity: number;
  rise: number;
}

export function quantityChanges(before: Order, after: Order): QuantityChange[] {
  const lines = after.lines.flatMap(({ path, name, quantity, offStock }, at) =>
    offStock ? [] : { path, name, quantity, rise: quantity - before.lines[at]!.quantity },
  );
  return [...groupBy(lines, ({ path }) => path).values()]
    .map((sizes) => ({
      ...sizes[0]!,
      quantity: sumOf(sizes, ({ quantity }) => quantity),
      rise: sumOf(sizes, ({ rise }) => rise),
    }))
    .filter(({ rise }) => rise !== 0);
}

export function checkGoods(changes: readonly QuantityChange[], findProducts: FindProducts): void {
  const products = findProducts(changes.map(({ path }) => path));
  for (const [at, { name, quantity, rise }] of changes.entries()) {
    const product = products[at];
    if (rise > 0 && !product) throw new Refusal('conflict', `${name} is no longer offered.`);
    if (!product) continue;
    if (rise > product.stock) {
      const counts = `${formatCount(rise)} more wanted, ${formatCount(product.stock)} in stock`;
      throw new Refusal('out-of-stock', `${name}: ${counts}.`);
    }
    if (quantity > 0 && quantity < product.minOrderQty) {
      const least = formatCount(product.minOrderQty);
      throw new Refusal('invalid', `The minimum order of ${name} is ${least}.`);
    }
  }
}

/** A payment can be followed by another, but not a charge made on placing, and cash has a limit. */
export function checkPayable(before: Order, after: Order, limits: MarketplaceSettings): void {
  if (after.payable <= before.payable) return;
  const due = after.payable - amountHeld(before) - (amountSent(before) ?? 0);
  const method = before.payment?.method;
  const problem =
    before.payment?.card && due > 0
      ? `This needs ${formatRupees(due)} more, and this order’s card cannot be charged again.`
      : method === 'cod' && limitProblem(method, due, limits);
  if (problem) throw new Refusal('invalid', `${problem} Place another order for the extra goods.`);
}
