// What an order puts on its seller's statement. Goods count at their full price, since points that
// the buyer spent are the marketplace's cost.
import { valueOfUnits } from '../line-value.ts';
import { proportion, sumOf, type Paise } from '../money.ts';
import type { Order, OrderLine, Refund, Shipment } from '../order.ts';
import { balanceDue, unconfirmedCash, isDelivered, refundedValue } from '../settlement.ts';
import { percentOf, type FeeTerms } from './plans.ts';
import type { Posting, StatementKind } from './statement.ts';

/** The units `from` to `to` of an order's line. A refund takes them off the end. */
interface Units {
  index: number;
  line: OrderLine;
  from: number;
  to: number;
}

interface Sale {
  shipment: Shipment;
  value: Paise;
  kept: Units[];
  /** Absent for a shipment that is on no statement. */
  terms: FeeTerms | undefined;
  postings: Posting[];
}

const valueOf = (units: readonly Units[]): Paise =>
  sumOf(units, ({ line, from, to }) => valueOfUnits(line, to) - valueOfUnits(line, from));

/** The difference of two running shares, so that a line's parts add up to what the order froze. */
function gstIn(units: readonly Units[]): Paise | null {
  if (units.some(({ line }) => line.unsplit > 0)) return null;
  const upTo = ({ cgst, sgst, igst, quantity }: OrderLine, count: number): Paise =>
    sumOf([cgst, sgst, igst], (tax) => proportion(tax, count, quantity));
  return sumOf(units, ({ line, from, to }) => upTo(line, to) - upTo(line, from));
}

/** The part of a sale's fee, and of its GST, that falls on goods of this value. */
function feeOn({ value }: Sale, terms: FeeTerms, part: Paise): { amount: Paise; gst: Paise } {
  const fee = percentOf(value, terms.percent);
  const share = (whole: Paise): Paise => part && proportion(whole, part, value);
  const gst = share(percentOf(fee, terms.gstPercent));
  return { amount: share(fee) + gst, gst };
}

function post(
  order: Order,
  sale: Sale,
  [kind, ...keys]: [StatementKind, ...string[]],
  row: Pick<Posting, 'amount' | 'gst' | 'detail'>,
): void {
  if (row.amount === 0) return;
  const id = [order.id, kind, sale.shipment.id, ...keys].join('~');
  sale.postings.push({ ...row, id, kind, orderId: order.id, poNumber: order.poNumber });
}

function salesOf(order: Order, frozen: Readonly<Record<string, FeeTerms>>): Sale[] {
  const shipped = order.lines.map(() => 0);
  return order.shipments.flatMap((shipment) => {
    const kept = shipment.items.map(({ line: index, quantity }): Units => {
      const from = shipped[index]!;
      return { index, line: order.lines[index]!, from, to: (shipped[index] = from + quantity) };
    });
    if (!isDelivered(shipment)) return [];
    const [value, terms] = [valueOf(kept), frozen[shipment.id]];
    const sale: Sale = { shipment, value, kept, terms, postings: [] };
    if (!terms) return [sale];
    const invoice = `Invoice ${shipment.invoiceNumber}`;
    post(order, sale, ['sale'], { amount: value, gst: gstIn(kept), detail: invoice });
    const { amount, gst } = feeOn(sale, terms, value);
    const detail = `${terms.percent}% on the plan ${terms.plan}`;
    post(order, sale, ['fee'], { amount: -amount, gst: 0 - gst, detail });
    return [sale];
  });
}

/** The goods are of the shipment that the refund's case names, or else of the earliest. */
function takeBack(order: Order, sales: readonly Sale[], refund: Refund): void {
  const named = order.cases.find(({ id }) => refund.reason.endsWith(` ${id}`))?.goods?.shipmentId;
  const sources = sales.filter(({ shipment }) =>
    named ? shipment.id === named : shipment.deliveredAt! <= refund.at,
  );
  const left = new Map(refund.items.map(({ line, quantity }) => [line, quantity]));
  for (const sale of sources) {
    const refundedBefore = sale.value - valueOf(sale.kept);
    const taken = sale.kept.flatMap((units): Units[] => {
      const count = Math.min(left.get(units.index) ?? 0, units.to - units.from);
      if (count === 0) return [];
      left.set(units.index, left.get(units.index)! - count);
      units.to -= count;
      return [{ ...units, from: units.to, to: units.to + count }];
    });
    if (!sale.terms) continue;
    const [value, gst] = [valueOf(taken), gstIn(taken)];
    post(order, sale, ['refund', refund.id], {
      amount: -value,
      gst: gst && -gst,
      detail: `${refund.reason}, invoice ${sale.shipment.invoiceNumber}`,
    });
    // Reckoned over all refunds so far, so that what one rounds off the next makes up.
    const before = feeOn(sale, sale.terms, refundedBefore);
    const after = feeOn(sale, sale.terms, refundedBefore + value);
    post(order, sale, ['feeBack', refund.id], {
      amount: after.amount - before.amount,
      gst: after.gst - before.gst,
      detail: `${sale.terms.percent}% of the refund`,
    });
  }
}

/** Confirmed money pays for deliveries in turn. One that it does not cover is withheld whole. */
function withheldOf(order: Order, sales: readonly Sale[]): Paise {
  const givenUp = { ...order, refunds: order.refunds.filter(({ undelivered }) => undelivered) };
  const toCome = order.totals.total - refundedValue(givenUp) - sumOf(sales, ({ value }) => value);
  let unpaid = balanceDue(order) + unconfirmedCash(order) - Math.max(0, toCome);
  let withheld = 0;
  const inTurn = [...sales].sort((a, b) => a.shipment.deliveredAt! - b.shipment.deliveredAt!);
  for (const { kept, postings } of inTurn.reverse()) {
    if (unpaid <= 0) break;
    withheld += sumOf(postings, ({ amount }) => amount);
    unpaid -= valueOf(kept);
  }
  return Math.max(0, withheld);
}

/** All of the order's rows so far. `frozen` has the terms of each shipment that is on the statement. */
export function orderPostings(
  order: Order,
  frozen: Readonly<Record<string, FeeTerms>>,
): { postings: Posting[]; withheld: Paise } {
  const sales = salesOf(order, frozen);
  for (const refund of order.refunds) if (!refund.undelivered) takeBack(order, sales, refund);
  return {
    postings: sales.flatMap(({ postings }) => postings),
    withheld: withheldOf(order, sales),
  };
}
