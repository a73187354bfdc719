// What an order puts on its seller's statement. Goods count at their full price, since points that
// the buyer spent are the marketplace's cost.
import { refundCause } from '../case-refund.ts';
import { gstOf, sumTax } from '../gst.ts';
import { documentName } from '../invoices/document.ts';
import { matchInvoices } from '../invoices/match.ts';
import {
  movementsOf,
  type Dispatch,
  type Movements,
  type OrderedLine,
  type Taking,
} from '../invoices/movements.ts';
import { proportion, sumOf, type Paise } from '../money.ts';
import type { Shipment } from '../order-entries.ts';
import { isClosed, type Order } from '../order.ts';
import { balanceDue, unconfirmedMoney, isDelivered, refundedValue } from '../settlement.ts';
import { percentOf, type FeeTerms } from './plans.ts';
import type { Posting, StatementKind } from './statement.ts';

interface Sale {
  shipment: Shipment;
  value: Paise;
  /** `value` less its refunds. */
  kept: Paise;
  /** What its invoice and notes add to the order's prices. */
  adjustment: Paise;
  /** Absent for a shipment that is on no statement. */
  terms: FeeTerms | undefined;
  postings: Posting[];
}

function gstIn(lines: readonly OrderedLine[]): Paise | null {
  return lines.some(({ unsplit }) => unsplit > 0) ? null : gstOf(sumTax(lines));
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

function salesOf(
  order: Order,
  dispatches: readonly Dispatch[],
  frozen: Readonly<Record<string, FeeTerms>>,
): Sale[] {
  return dispatches.flatMap(({ shipment, lines }) => {
    if (!isDelivered(shipment)) return [];
    const [value, terms] = [sumTax(lines).total, frozen[shipment.id]];
    const sale: Sale = { shipment, value, kept: value, adjustment: 0, terms, postings: [] };
    if (!terms) return [sale];
    const invoice = `Invoice ${shipment.invoiceNumber}`;
    post(order, sale, ['sale'], { amount: value, gst: gstIn(lines), detail: invoice });
    const { amount, gst } = feeOn(sale, terms, value);
    const detail = `${terms.percent}% on the plan ${terms.plan}`;
    post(order, sale, ['fee'], { amount: -amount, gst: 0 - gst, detail });
    return [sale];
  });
}

function takeBack(order: Order, sales: readonly Sale[], { refund, shipment, lines }: Taking): void {
  const sale = sales.find((each) => each.shipment === shipment);
  if (!sale) return;
  const [value, gst] = [sumTax(lines).total, gstIn(lines)];
  const refundedBefore = sale.value - sale.kept;
  sale.kept -= value;
  if (!sale.terms) return;
  post(order, sale, ['refund', refund.id], {
    amount: -value,
    gst: gst && -gst,
    detail: `${refundCause(order, refund)}, invoice ${sale.shipment.invoiceNumber}`,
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

/** An invoice's agreed difference goes with its last sale. Returns those of goods still to come. */
function adjust(order: Order, sales: readonly Sale[]): Paise {
  let toCome = 0;
  const invoices = order.taxDocuments.length > 0 ? matchInvoices(order) : [];
  for (const { adjustment, shipments, document } of invoices) {
    const own = sales.findLast(({ shipment }) => shipments.includes(shipment));
    const awaitsGoods = shipments.length > 0 && !isClosed(order.status);
    const sale = own ?? (awaitsGoods ? undefined : sales.at(-1));
    if (sale) sale.adjustment += adjustment;
    else toCome += adjustment;
    if (!sale?.terms) continue;
    const detail = `${documentName(document)} and its notes, against the order's prices`;
    post(order, sale, ['adjustment', document.id], { amount: adjustment, gst: null, detail });
  }
  return toCome;
}

/** A quoted line's lost shipment can be credited a paisa apart from what it was billed. */
function roundLost(order: Order, sales: readonly Sale[], { dispatches, takings }: Movements): void {
  const lost = takings.filter(({ shipment }) => !isDelivered(shipment));
  const billed = dispatches.filter(({ shipment }) =>
    lost.some((each) => each.shipment === shipment),
  );
  const figure = (name: 'quantity' | 'total'): number =>
    sumOf(
      billed.flatMap(({ lines }) => lines),
      (line) => line[name],
    ) -
    sumOf(
      lost.flatMap(({ lines }) => lines),
      (line) => line[name],
    );
  const sale = sales.at(-1);
  if (!sale?.terms || figure('quantity') !== 0) return;
  const detail = 'Rounding on goods that did not arrive';
  post(order, sale, ['adjustment', 'lost'], { amount: figure('total'), gst: null, detail });
}

/** Confirmed money that never passes through the marketplace, which so does not owe it. */
function paidElsewhere({ id: orderId, poNumber, payments }: Order): Posting[] {
  const confirmed = payments.filter(({ unconfirmed, setOff }) => !unconfirmed && !setOff);
  const rows = confirmed.flatMap(({ id, amount, tds = 0, toSeller, reference }) => {
    const row = (kind: StatementKind, part: Paise, detail: string): Posting => ({
      id: [orderId, kind, id].join('~'),
      kind,
      amount: -part,
      gst: null,
      detail,
      orderId,
      poNumber,
    });
    return [
      row('direct', toSeller ? amount - tds : 0, reference ?? 'To your bank account'),
      row('tds', tds, 'Deducted by the buyer'),
    ];
  });
  return rows.filter(({ amount }) => amount !== 0);
}

/**
 * Confirmed money pays for deliveries in turn. One that it does not cover is withheld whole, less
 * what the seller has had of it `elsewhere`, which is off the balance already.
 */
function withheldOf(
  order: Order,
  sales: readonly Sale[],
  { adjustedLater, elsewhere }: { adjustedLater: Paise; elsewhere: Paise },
): Paise {
  const givenUp = { ...order, refunds: order.refunds.filter(({ undelivered }) => undelivered) };
  const toCome = order.totals.total - refundedValue(givenUp) - sumOf(sales, ({ value }) => value);
  const worth = ({ kept, adjustment }: Sale): Paise => kept + adjustment;
  let unpaid = balanceDue(order) + unconfirmedMoney(order) - Math.max(0, toCome + adjustedLater);
  let covered = sumOf(sales, worth);
  let withheld = 0;
  const inTurn = [...sales].sort((a, b) => a.shipment.deliveredAt! - b.shipment.deliveredAt!);
  for (const sale of inTurn.reverse()) {
    if (unpaid <= 0) break;
    withheld += sumOf(sale.postings, ({ amount }) => amount);
    unpaid -= worth(sale);
    covered -= worth(sale);
  }
  return Math.max(0, withheld - Math.max(0, elsewhere - covered));
}

/**
 * All of the order's rows as it stands. `frozen` has the terms of each shipment that is on the
 * statement. Rows of the `RESTATED` kinds can change or go.
 */
export function orderPostings(
  order: Order,
  frozen: Readonly<Record<string, FeeTerms>>,
): { postings: Posting[]; withheld: Paise } {
  const movements = movementsOf(order);
  const { dispatches, takings } = movements;
  const sales = salesOf(order, dispatches, frozen);
  for (const taking of takings) if (!taking.refund.undelivered) takeBack(order, sales, taking);
  roundLost(order, sales, movements);
  const adjustedLater = adjust(order, sales);
  const paid = sales.some(({ terms }) => terms) ? paidElsewhere(order) : [];
  const elsewhere = -sumOf(paid, ({ amount }) => amount);
  return {
    postings: [...sales.flatMap(({ postings }) => postings), ...paid],
    withheld: withheldOf(order, sales, { adjustedLater, elsewhere }),
  };
}
