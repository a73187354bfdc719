// Orders that live through random steps. The office's own rules decide what each step does.
import * as fc from 'fast-check';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { sumTax } from '../../src/domain/gst.ts';
import { entriesOfBooking } from '../../src/domain/invoices/book.ts';
import { invoicesOf } from '../../src/domain/invoices/invoices.ts';
import { openInvoices } from '../../src/domain/invoices/ledger.ts';
import { matchInvoices } from '../../src/domain/invoices/match.ts';
import { isClosed, type Order } from '../../src/domain/order.ts';
import { quotedLine } from '../../src/domain/quotes/quoted-line.ts';
import { countsOf } from '../../src/domain/receipt.ts';
import { Refusal } from '../../src/domain/refusal.ts';
import {
  balanceDue,
  isDelivered,
  itemsLeft,
  refundFor,
  refundOnCancellation,
  undeliveredItems,
  unshippedItems,
} from '../../src/domain/settlement.ts';
import { APRIL, orderOf } from '../finance/orders.ts';
import { SELLER } from '../invoices/support.ts';

/** `a` and `b` are the step's dice. */
type Step = (order: Order, turn: { id: string; at: number; a: number; b: number }) => unknown;

const oneOf = <T>(items: readonly T[], die: number): T | undefined => items[die % items.length];
const priced = (order: Order, price: number, quantity: number, rate: number | null) =>
  quotedLine(price, quantity, { rate, sellerState: '27', placeOfSupply: order.placeOfSupply });

function refundGoods(order: Order, id: string, at: number, goods, ownNote?: string) {
  const money = { ...refundFor(order, goods), ...(ownNote && { amount: 0 }) };
  order.refunds.push({ id, at, ...goods, ...money, creditNote: ownNote ?? `MCN/${id}` });
}

function refundCase(order: Order, id: string, at: number, { kind, reason, goods }, ownNote?) {
  const steps = [{ id: 'S', state: 'Refunded', at, note: null }];
  order.cases.push({
    ...{ id, kind, reason, goods, steps, state: 'Refunded', requestedAt: at, evidence: [] },
    ...{ wantsReplacement: false, comment: null, refundTo: null, raNumber: null },
  } as never);
  const items = [{ line: goods.line, quantity: goods.quantity }];
  refundGoods(order, id, at, { items, reason: `Return ${id}`, undelivered: false }, ownNote);
}

function book(order: Order, { id, at }, head, part) {
  const booking = {
    ...{ number: id, date: isoDate(at), source: 'typed', irn: null, file: null, ...head },
    ...{ sellerGstin: SELLER.gstin, buyerGstin: order.billTo.gstin },
    parts: [{ orderId: order.id, shipmentIds: [], refundIds: [], roundOff: 0, ...part }],
  };
  const stamp = { id, at, tolerance: 100, signature: null, bookedBy: 'seller' } as const;
  const { document, pieces } = entriesOfBooking(booking, [order], stamp)[0]!;
  const refundIds = pieces.map((each, n) => {
    refundCase(order, `${id}-${n}`, at, each, id);
    return `${id}-${n}`;
  });
  order.taxDocuments.push({ ...document!, refundIds: [...document!.refundIds, ...refundIds] });
}

const note =
  (kind: string, ofPieces: boolean): Step =>
  (order, turn) => {
    const invoice = oneOf(invoicesOf(order), turn.a);
    const line = oneOf([...(invoice?.billed.values() ?? [])], turn.b);
    if (!line || line.quantity <= 0) return;
    const price = ofPieces ? Math.floor(line.taxable / line.quantity) : 1 + turn.b * 7;
    const lines = [{ ...line, ...priced(order, price, 1, line.gstRate), quantity: +ofPieces }];
    book(order, turn, { kind }, { against: invoice!.key, lines, roundOff: turn.a % 3 });
  };

const STEPS: Record<string, Step> = {
  ship(order, { id, at, a }) {
    const items = unshippedItems(order)
      .map(({ line, quantity }) => ({ line, quantity: a % 3 ? Math.ceil(quantity / 2) : quantity }))
      .slice(a % 5 === 0 ? -1 : 0);
    if (items.length === 0 || isClosed(order.status)) return;
    const papers = {
      carrier: 'C',
      trackingNumber: 'T',
      invoiceNumber: id,
      invoiceDate: isoDate(at),
    };
    order.shipments.push({ id, items, ...papers, shippedAt: at, deliveredAt: null });
    order.status = 'Shipped';
  },
  deliver(order, { id, at, a, b }) {
    const shipment = oneOf(
      order.shipments.filter((each) => !isDelivered(each)),
      a,
    );
    if (!shipment || isClosed(order.status)) return;
    shipment.deliveredAt = at;
    if (undeliveredItems(order).length === 0) order.status = 'Delivered';
    const faults = [{ line: shipment.items[0]!.line, short: b % 2, damaged: 0 }];
    const items = countsOf(order, shipment.id, faults);
    if (b % 5)
      order.receipts.push({ id, at, items, shipmentId: shipment.id, name: 'S', note: null });
  },
  giveBack(order, { id, at, a, b }) {
    const shipment = oneOf(order.shipments.filter(isDelivered), a);
    if (!shipment) return;
    const { line, quantity: shipped } = oneOf(shipment.items, b)!;
    const earlier = order.cases.filter(
      ({ goods }) => goods!.shipmentId === shipment.id && goods!.line === line,
    );
    const left = earlier.reduce((rest, { goods }) => rest - goods!.quantity, shipped);
    const goods = { shipmentId: shipment.id, line, quantity: b % 3 ? 1 : left };
    const why =
      a % 2 ? { kind: 'claim', reason: 'short' } : { kind: 'return', reason: 'not-needed' };
    if (left > 0) refundCase(order, id, at, { ...why, goods });
  },
  close(order, { id, at }) {
    if (order.status === 'Pending') {
      const goods = { items: itemsLeft(order, []), reason: 'Order cancelled', undelivered: false };
      order.refunds.push({ id, at, ...goods, ...refundOnCancellation(order) });
    } else if (order.status === 'Shipped') {
      refundGoods(order, id, at, {
        items: undeliveredItems(order),
        reason: 'Lost',
        undelivered: true,
      });
    }
    order.status = order.shipments.some(isDelivered) ? 'Delivered' : 'Cancelled';
  },
  invoice(order, turn) {
    const { a, b } = turn;
    const invoice = oneOf(invoicesOf(order), a);
    if (!invoice || invoice.shipments.length === 0) return;
    const lines = invoice.shipments
      .flatMap(({ items }) => items)
      .map(({ line, quantity: shipped }) => {
        const { name, hsn, gstRate, taxable, unsplit, quantity: all } = order.lines[line]!;
        const price = Math.round(((taxable + unsplit) / all) * oneOf([1, 1, 1.1, 0.9], b)!);
        const quantity = shipped + oneOf([0, 0, 0, 1, -1], a)!;
        return { line, name, hsn, gstRate, quantity, ...priced(order, price, quantity, gstRate) };
      });
    const packing = { line: null, name: 'Packing', hsn: null, gstRate: 18, quantity: 1 };
    const part = {
      shipmentIds: invoice.shipments.map(({ id }) => id),
      lines: [...lines, ...(b % 7 ? [] : [{ ...packing, ...priced(order, 50_00, 1, 18) }])],
      roundOff: (b % 99) - 49,
    };
    const { number, date } = invoice.document;
    book(order, turn, { kind: 'invoice', ...(a % 7 && { number, date }) }, part);
  },
  creditPrice: note('credit', false),
  creditPieces: note('credit', true),
  debit: note('debit', false),
  accept(order, { id, at }) {
    const held = matchInvoices(order).find(({ state }) =>
      ['disputed', 'uncounted'].includes(state),
    );
    if (held)
      order.acceptances.push({
        id,
        at,
        invoice: held.key,
        billed: held.total,
        name: 'F',
        note: '',
      });
  },
  pay(order, { id, at, a, b }) {
    const invoice = oneOf(
      openInvoices(order).invoices.filter(({ payable }) => payable > 0),
      a,
    );
    const amount = Math.ceil((invoice?.payable ?? balanceDue(order)) / (1 + (b % 2)));
    if (amount <= 0) return;
    const toSeller = order.credit?.by === 'seller';
    const ofRun = invoice && { invoice: invoice.key, tds: Math.floor(amount / 1000), toSeller };
    order.payments.push({ id, at, amount, reference: id, unconfirmed: b % 5 === 0, ...ofRun });
  },
  payBack(order, { id, at }) {
    const money = { amount: -balanceDue(order), points: 0 };
    if (money.amount > 0)
      order.refunds.push({ id, at, ...money, items: [], undelivered: false, reason: 'Excess' });
  },
};

const anyLine = fc.record({
  price: fc.integer({ min: 3_00, max: 99_999_99 }),
  gstRate: fc.constantFrom(18, 5, 0, 0.25, 40, null),
  quantity: fc.integer({ min: 1, max: 9 }),
  isQuoted: fc.boolean(),
});
const OFTEN = ['ship', 'ship', 'deliver', 'deliver', 'invoice', 'giveBack', 'pay'];
const anyStep = fc.tuple(
  fc.constantFrom(...OFTEN, ...Object.keys(STEPS)),
  fc.nat(419),
  fc.nat(419),
);

export const anyLife = fc.record({
  lines: fc.array(anyLine, { minLength: 1, maxLength: 3 }),
  points: fc.constantFrom(0, 1, 137),
  by: fc.constantFrom('prepaid', 'seller', 'marketplace'),
  steps: fc.array(anyStep, { maxLength: 16, size: 'max' }),
});

/** Orders that ship on the same day share that day's invoice. */
export function lived({ lines, points, by, steps }, id: string, placeOfSupply: string): Order {
  const items = lines.map(({ price, gstRate, quantity }, at) => [
    { productId: `P${at}`, price, mrp: 2 * price, gstRate, seller: SELLER },
    quantity,
  ]);
  const order = orderOf(items, {
    ...{ id, poNumber: `PO-${id}`, points, placeOfSupply },
    payment: { method: by === 'prepaid' ? 'bank' : 'credit', upiId: null, card: null },
    ...(by !== 'prepaid' && { credit: { by, days: 30 } }),
  });
  const inPoints = order.totals.total - order.payable;
  order.lines = order.lines.map((line, at) => {
    if (!lines[at].isQuoted) return line;
    const split = priced(order, line.unitPrice, line.quantity, line.gstRate);
    const unitPrice = Math.round(split.total / line.quantity);
    return { ...line, ...split, beforeGst: line.unitPrice, unitPrice };
  });
  order.totals = sumTax(order.lines);
  order.payable = order.totals.total - inPoints;
  if (by === 'prepaid' && order.payable > 0)
    order.payments.push({ id: 'N00', at: APRIL + 1, amount: order.payable, reference: 'UTR' });

  steps.forEach(([name, a, b], n) => {
    const turn = { id: `N${n + 10}`, at: APRIL + (n + 1.5) * DAY, a, b };
    try {
      STEPS[name]!(order, turn);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  return order;
}
