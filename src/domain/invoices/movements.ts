// What has left the seller and what has been refunded of it, at the order's own prices.
import { unitsBetween } from '../line-value.ts';
import type { Refund, Shipment } from '../order-entries.ts';
import type { Order } from '../order.ts';
import type { DocumentLine } from './document.ts';

export type OrderedLine = DocumentLine & { line: number };

export interface Dispatch {
  shipment: Shipment;
  lines: OrderedLine[];
}

/** What one refund took of one shipment. */
export interface Taking extends Dispatch {
  refund: Refund;
}

export interface Movements {
  dispatches: Dispatch[];
  takings: Taking[];
  /** Neither shipped nor given up. */
  toCome: OrderedLine[];
}

function unitsOf(order: Order, line: number, from: number, to: number): OrderedLine {
  const ordered = order.lines[line]!;
  const { name, hsn, gstRate } = ordered;
  return { line, name, hsn, gstRate, ...unitsBetween(ordered, from, to) };
}

/** The shipment that the refund's case names comes first, then those in the state that it implies. */
function sourcesOf(order: Order, refund: Refund, dispatches: readonly Dispatch[]): Dispatch[] {
  const named = order.cases.find(({ id }) => refund.reason.endsWith(` ${id}`))?.goods?.shipmentId;
  const rank = ({ shipment }: Dispatch): number =>
    shipment.id === named ? 0 : (shipment.deliveredAt === null) === refund.undelivered ? 1 : 2;
  return [...dispatches].sort((a, b) => rank(a) - rank(b));
}

/**
 * A quoted line's units differ by a paisa. Each movement adds to the units that the buyer has at the
 * time, or takes the last of them, so what is kept is worth what the order's settlement says.
 */
function priceQuotedInTurn(order: Order, { dispatches, takings, toCome }: Movements): void {
  const turns = [
    ...dispatches.map(({ lines, shipment }) => ({ lines, sign: 1, at: shipment.shippedAt })),
    ...takings.map(({ lines, shipment, refund }) => ({
      lines,
      sign: -1,
      at: Math.max(refund.at, shipment.shippedAt),
    })),
  ].sort((a, b) => a.at - b.at);
  const kept = order.lines.map(() => 0);
  for (const { lines, sign } of [...turns, { lines: toCome, sign: 1 }]) {
    lines.forEach(({ line, quantity }, index) => {
      if (order.lines[line]!.beforeGst === undefined) return;
      const from = sign > 0 ? kept[line]! : kept[line]! - quantity;
      kept[line]! += sign * quantity;
      lines[index] = unitsOf(order, line, from, from + quantity);
    });
  }
}

export function movementsOf(order: Order): Movements {
  const counts = order.lines.map(({ quantity }) => ({
    quantity,
    shipped: 0,
    refunded: 0,
    waived: 0,
  }));
  const unrefunded = new Map<string, number>();
  const dispatches = order.shipments.map((shipment): Dispatch => {
    const lines = shipment.items.flatMap(({ line, quantity }) => {
      const count = counts[line];
      if (!count) return [];
      const from = count.shipped;
      // A replacement ships the same units again, and costs nothing.
      count.shipped = Math.min(count.quantity, from + quantity);
      const key = `${shipment.id} ${line}`;
      unrefunded.set(key, (unrefunded.get(key) ?? 0) + count.shipped - from);
      return count.shipped > from ? [unitsOf(order, line, from, count.shipped)] : [];
    });
    return { shipment, lines };
  });

  const takings = order.refunds.flatMap((refund) => {
    const taken = sourcesOf(order, refund, dispatches).map(({ shipment }): Taking => ({
      refund,
      shipment,
      lines: [],
    }));
    for (const { line, quantity } of refund.items) {
      const count = counts[line];
      if (!count) continue;
      const unshipped = count.quantity - count.shipped - count.waived;
      // Giving up what has not arrived also covers goods that were never shipped.
      const wanted = Math.max(0, quantity - (refund.undelivered ? unshipped : 0));
      let left = Math.min(count.shipped - count.refunded, wanted);
      count.waived += Math.min(unshipped, quantity - left);
      for (const { shipment, lines } of taken) {
        const key = `${shipment.id} ${line}`;
        const units = Math.min(left, unrefunded.get(key) ?? 0);
        if (units === 0) continue;
        lines.push(unitsOf(order, line, count.refunded, count.refunded + units));
        unrefunded.set(key, unrefunded.get(key)! - units);
        count.refunded += units;
        left -= units;
      }
    }
    return taken.filter(({ lines }) => lines.length > 0);
  });

  const toCome = counts
    .map(({ quantity, shipped, waived }, line) => unitsOf(order, line, shipped, quantity - waived))
    .filter(({ quantity }) => quantity > 0);
  priceQuotedInTurn(order, { dispatches, takings, toCome });
  return { dispatches, takings, toCome };
}
