import type { SeenCheckout } from '../domain/commands/checkout.ts';
import type { CommandInput } from '../domain/commands/index.ts';
import { sumOf } from '../domain/money.ts';
import { needOf, type OrderLine, type OrderTerms, type PricedOrder } from '../domain/order.ts';
import { companyPath, ORDER_INDEX } from './paths.ts';
import { ledgerUpdates } from './points-record.ts';
import { SERVER_TIME, type Updates } from './rest.ts';

export interface Checkout {
  id: string;
  companyId: string;
  terms: OrderTerms;
  orders: PricedOrder[];
}

/** `index` counts from 0. */
export function orderIdOf(checkoutId: string, index: number): string {
  return `${checkoutId}-${index + 1}`;
}

/** What the office gives to documents as it records them: a number each, and the stationery. */
export interface Papers {
  numbers: string[];
  edition?: string;
}

export function pointsUsedBy({ orders }: Pick<Checkout, 'orders'>): number {
  return sumOf(orders, (order) => order.pointsUsed);
}

export function checkoutPath(companyId: string, checkoutId: string): string {
  return companyPath(companyId, 'Checkouts', checkoutId);
}

/** What the office is told of a checkout that a desk has priced. */
export function seenOf(
  {
    id,
    companyId,
    terms,
    orders,
  }: Omit<Checkout, 'terms'> & { terms: Omit<OrderTerms, 'placedBy' | 'payment'> },
  cartLines: SeenCheckout['cartLines'],
): SeenCheckout {
  const { shipTo, billTo, reference, costCentre } = terms;
  return {
    checkoutId: id,
    companyId,
    shipTo: shipTo!,
    billTo,
    reference,
    costCentre,
    cartLines,
    orders: orders.map(({ seller, lines }) => ({
      seller,
      lines: lines.map(({ path, size, quantity, unitPrice, gstRate, ...need }) => ({
        path,
        size,
        quantity,
        unitPrice,
        gstRate,
        ...needOf(need),
      })),
    })),
  };
}

export function placeInputOf(
  checkout: Checkout,
  cartLines: SeenCheckout['cartLines'] = [],
): CommandInput<'checkout.place'> {
  return {
    ...seenOf(checkout, cartLines),
    payment: checkout.terms.payment!,
    points: pointsUsedBy(checkout),
    payable: sumOf(checkout.orders, (order) => order.payable),
  };
}

/** The database keeps no lists, so lines are numbered. */
export function linesRecord(lines: readonly OrderLine[]): Record<string, unknown> {
  return Object.fromEntries(lines.map((line, at) => [`L${at + 1}`, { ...line, n: at + 1 }]));
}

export function spendingUpdates(checkout: Checkout, balance: number): Updates {
  const { id, companyId } = checkout;
  const points = -pointsUsedBy(checkout);
  return points === 0
    ? {}
    : ledgerUpdates(companyId, balance, { id, kind: 'spent', points, reference: id });
}

/**
 * The company's records of a checkout whose stock is taken. `groupKeys` has a key for each order.
 * Without `papers`, as for a sample of the past, they are numbered as before there were series.
 */
export function checkoutUpdates(
  checkout: Checkout,
  balance: number,
  groupKeys: readonly string[],
  placedAt: number,
  papers?: Papers,
): Updates {
  const { id: checkoutId, companyId, terms, orders } = checkout;
  const { uid } = terms.placedBy;
  const updates = spendingUpdates(checkout, balance);
  orders.forEach((order, index) => {
    const id = orderIdOf(checkoutId, index);
    const poNumber = papers?.numbers[index] ?? `PO-${id}`;
    const frozen = {
      ...terms,
      ...order,
      lines: linesRecord(order.lines),
      checkoutId,
      poNumber,
      ...(papers?.edition && { edition: papers.edition }),
      groupKey: groupKeys[index]!,
      placedAt,
    };
    updates[companyPath(companyId, 'Orders', id)] = { frozen, status: 'OnHold', stockTaken: true };
    updates[`${ORDER_INDEX}/${id}`] = { companyId, uid, poNumber, at: SERVER_TIME };
  });
  updates[checkoutPath(companyId, checkoutId)] = {
    uid,
    at: placedAt,
    orderCount: orders.length,
    total: sumOf(orders, (order) => order.totals.total),
    points: pointsUsedBy(checkout),
  };
  return updates;
}
