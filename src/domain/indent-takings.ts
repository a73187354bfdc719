// What orders and requests hold of the company's indents.
import { openLines } from './delivery-dates.ts';
import type { Taking } from './indent.ts';
import type { LineQuantity } from './order-entries.ts';
import type { IndentShare, Need, Order } from './order.ts';
import { itemsLeft, undeliveredItems, unshippedItems } from './settlement.ts';

type Line = Need & { quantity: number };

/** A taking, with the line of the indent that it is of. */
export type PlacedTaking = Taking & { indentId: string; line: number };

/** Hands out `total` in turn, to each as much as it asks for. */
function handOut(total: number): (wanted: number) => number {
  let left = Math.max(0, total);
  return (wanted) => {
    const given = Math.min(left, wanted);
    left -= given;
    return given;
  };
}

/** A line that was lowered serves its first indents in full, and the last go short. */
export function sharesOf({ indents = [], quantity }: Line): IndentShare[] {
  const give = handOut(quantity);
  return indents
    .map((share) => ({ ...share, quantity: give(share.quantity) }))
    .filter((share) => share.quantity > 0);
}

function takingsOf(line: Line, whole: Omit<Taking, 'quantity'>): PlacedTaking[] {
  const [ship, deliver] = [handOut(whole.shipped), handOut(whole.delivered)];
  return sharesOf(line).flatMap(({ id, line: at, quantity }) => {
    const counts = { quantity, shipped: ship(quantity), delivered: deliver(quantity) };
    return id === null || at === null ? [] : { ...whole, ...counts, indentId: id, line: at };
  });
}

/** For lines that are no order yet. */
export function takingsBefore(
  kind: 'unsent' | 'approval',
  source: string,
  lines: readonly Line[],
): PlacedTaking[] {
  const whole = { source, kind, poNumber: null, shipped: 0, delivered: 0, promised: null };
  return lines.flatMap((line) => takingsOf(line, whole));
}

function byLine(items: readonly LineQuantity[]): (line: number) => number {
  const quantities = new Map(items.map(({ line, quantity }) => [line, quantity]));
  return (line) => quantities.get(line) ?? 0;
}

/** Goods that were cancelled, or given up undelivered, are the indent's again. */
export function orderTakings(order: Order): PlacedTaking[] {
  if (order.status === 'Cancelled' || !order.lines.some(({ indents }) => indents)) return [];
  const givenUp = order.refunds.filter(({ undelivered }) => undelivered);
  const kept = byLine(itemsLeft(order, givenUp));
  // A seller site moves an order on without recording a shipment.
  const isOver = order.status === 'Delivered';
  const hasLeft = isOver || (order.status === 'Shipped' && order.shipments.length === 0);
  const unshipped = byLine(hasLeft ? [] : unshippedItems(order));
  const undelivered = byLine(isOver ? [] : undeliveredItems(order));
  const promised = new Map(openLines(order).map((open) => [open.line, open.promised]));
  return order.lines.flatMap((line, at) =>
    takingsOf(
      { ...line, quantity: kept(at) },
      {
        source: order.id,
        kind: 'order',
        poNumber: order.poNumber,
        shipped: line.quantity - unshipped(at),
        delivered: line.quantity - undelivered(at),
        promised: promised.get(at) ?? null,
      },
    ),
  );
}
