import type { TaxSplit } from '../gst.ts';
import { proportion, type Paise } from '../money.ts';
import type { Order, OrderLine } from '../order.ts';
import { invoicedAt } from '../registers.ts';
import { savedOn, SAVINGS, type Saved } from './savings.ts';
import { valueOfUnits } from '../settlement.ts';

/** Some units of one order line, on the day that they count. A refund's figures are negative. */
export interface SpendEntry extends TaxSplit {
  kind: 'invoiced' | 'refunded' | 'committed';
  /** The date of the invoice, of the refund, or else of the order. */
  at: number;
  order: Order;
  line: OrderLine;
  quantity: number;
  invoiceNumber: string | null;
  /** Against MRP. */
  savings: Paise;
  /** By source. A loss is negative. */
  saved: Saved;
}

/** Whether the marketplace has the order, at prices that were really agreed, and it still stands. */
export function countsAsSpend(order: Order): boolean {
  return order.unsent === null && !order.legacy && order.status !== 'Cancelled';
}

/**
 * The figures of a line's units between two counts. Each tax is the difference of two running
 * shares, so that however a line is divided, the parts add up to what the order froze.
 */
function unitsOf(order: Order, line: OrderLine, from: number, to: number) {
  const upTo = (amount: Paise, units: number): Paise =>
    units === line.quantity ? amount : units && proportion(amount, units, line.quantity);
  const part = (amount: Paise): Paise => upTo(amount, to) - upTo(amount, from);
  const [total, unsplit] = [part(line.total), part(line.unsplit)];
  const [cgst, sgst, igst] = [part(line.cgst), part(line.sgst), part(line.igst)];
  const taxable = total - unsplit - cgst - sgst - igst;
  const savings = part(Math.max(0, line.mrp * line.quantity - valueOfUnits(line, line.quantity)));
  const saved = savedOn(order, line);
  for (const source of SAVINGS) {
    const whole = saved[source];
    if (whole) saved[source] = Math.sign(whole) * part(Math.abs(whole));
  }
  return { line, quantity: to - from, taxable, cgst, sgst, igst, unsplit, total, savings, saved };
}

export function spendEntries(order: Order): SpendEntry[] {
  if (!countsAsSpend(order)) return [];
  const entries: SpendEntry[] = [];
  const counts = order.lines.map((line) => ({ line, invoiced: 0, refunded: 0, waived: 0 }));

  for (const shipment of order.shipments) {
    const { items, invoiceNumber } = shipment;
    const at = invoicedAt(order, shipment);
    for (const item of items) {
      const count = counts[item.line];
      if (!count) continue;
      // A replacement ships the same units again, and costs nothing.
      const invoiced = Math.min(count.line.quantity, count.invoiced + item.quantity);
      const units = unitsOf(order, count.line, count.invoiced, invoiced);
      entries.push({ kind: 'invoiced', at, order, invoiceNumber, ...units });
      count.invoiced = invoiced;
    }
  }

  for (const refund of order.refunds) {
    for (const item of refund.items) {
      const count = counts[item.line];
      if (!count) continue;
      const unshipped = count.line.quantity - count.invoiced - count.waived;
      // Giving up what has not arrived also covers goods that were never shipped.
      const uninvoiced = refund.undelivered ? unshipped : 0;
      const refunded = Math.min(
        count.invoiced,
        count.refunded + Math.max(0, item.quantity - uninvoiced),
      );
      // A quoted line's units differ by a paisa, and a refund is for the last of them.
      const units =
        count.line.beforeGst === undefined
          ? unitsOf(order, count.line, refunded, count.refunded)
          : unitsOf(order, count.line, count.invoiced - count.refunded, count.invoiced - refunded);
      entries.push({ kind: 'refunded', at: refund.at, order, invoiceNumber: null, ...units });
      // Units that are refunded without having been invoiced are no longer expected.
      count.waived += Math.min(unshipped, item.quantity + units.quantity);
      count.refunded = refunded;
    }
  }

  for (const { line, invoiced, waived } of counts) {
    const units = unitsOf(order, line, invoiced, line.quantity - waived);
    entries.push({ kind: 'committed', at: order.placedAt, order, invoiceNumber: null, ...units });
  }
  return entries.filter((entry) => entry.quantity !== 0);
}
