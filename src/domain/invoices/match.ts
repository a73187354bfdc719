// The three-way match: an invoice against its order and its goods receipts.
import { gstOf } from '../gst.ts';
import { shareBetween } from '../line-value.ts';
import { formatCount, formatRupees, proportion, sumOf, type Paise } from '../money.ts';
import type { Shipment } from '../order-entries.ts';
import { isClosed, type Order } from '../order.ts';
import { openFaults, receiptOf } from '../receipt.ts';
import { ROUNDING, type Acceptance, type DocumentLine } from './document.ts';
import { invoicesOf, type Invoice } from './invoices.ts';

export const MATCH_STATES = {
  uncounted: 'Awaits receipt',
  /** In place of `uncounted` once nothing is unpaid, which only the ledger knows. */
  paid: 'Paid, not counted',
  disputed: 'Disputed',
  differs: 'Differs, nothing held',
  cleared: 'Matched',
  accepted: 'Accepted by finance',
} as const;
export type MatchState = keyof typeof MATCH_STATES;

export interface Difference {
  kind: 'gstin' | 'unordered' | 'quantity' | 'receipt' | 'price' | 'rate' | 'tax' | 'rounding';
  /** An index into the order's lines. */
  line: number | null;
  text: string;
  /** What is not payable because of it. */
  held: Paise;
}

export interface MatchedInvoice extends Invoice {
  state: MatchState;
  /** The invoice with its notes. */
  total: Paise;
  differences: Difference[];
  /** The part of `total` that is in dispute. */
  disputed: Paise;
  /** The part that may be paid: none before the goods are counted. */
  undisputed: Paise;
  acceptance: Acceptance | null;
  /** What is not held of its lines' excess, as a discount or a cheaper line makes up for it. */
  offset: Paise;
  /** What it adds to the order's price, or takes off it, without dispute. */
  adjustment: Paise;
  /** Rounding on an order that is not paid against its invoice, which nobody is asked to pay. */
  writtenOff: Paise;
}

const NOTHING = { quantity: 0, taxable: 0, cgst: 0, sgst: 0, igst: 0, unsplit: 0, total: 0 };
const OF_PRICE: readonly Difference['kind'][] = [
  'unordered',
  'quantity',
  'price',
  'rate',
  'rounding',
];

const worth = ({ total, quantity }: DocumentLine, units: number): Paise =>
  quantity > 0 ? shareBetween(total, quantity, 0, units) : 0;
const apiece = ({ total, quantity }: DocumentLine): string =>
  formatRupees(Math.round(total / quantity));
const kindOfTax = ({ igst, cgst }: DocumentLine): string | null =>
  igst > 0 ? 'IGST' : cgst > 0 ? 'CGST and SGST' : null;

/** By the tax that stands after any notes. A seller may zero-rate a supply to an SEZ unit. */
function hasOtherRate(order: Order, billed: DocumentLine, ordered: DocumentLine): boolean {
  if (ordered.gstRate === null || billed.taxable <= 0 || billed.gstRate === ordered.gstRate)
    return false;
  if (order.billTo.sez && gstOf(billed) === 0) return false;
  const expected = proportion(billed.taxable, Math.round(ordered.gstRate * 100), 10_000);
  return Math.abs(gstOf(billed) - expected) > 2;
}

/** What explains a line's amount, with all of the excess held once. */
function amountDifferences(
  order: Order,
  [billed, ordered]: [DocumentLine, DocumentLine],
  tolerance: Paise,
): Omit<Difference, 'line'>[] {
  const found: Omit<Difference, 'line'>[] = [];
  let excess = Math.max(0, billed.total - ordered.total);
  const add = (kind: Difference['kind'], text: string, most = excess): void => {
    const held = Math.min(excess, most);
    excess -= held;
    found.push({ kind, text: `${billed.name}: ${text}`, held });
  };
  if (billed.line === null || ordered.quantity === 0) {
    if (Math.abs(billed.total) > tolerance)
      add('unordered', `${formatRupees(billed.total)} is billed for nothing that was supplied.`);
    return found;
  }
  if (billed.quantity !== ordered.quantity) {
    const counts = `${formatCount(billed.quantity)} billed, ${formatCount(ordered.quantity)} supplied.`;
    add('quantity', counts, worth(billed, Math.max(0, billed.quantity - ordered.quantity)));
  }
  if (billed.quantity <= 0) return found;
  const gap = billed.total - worth(ordered, billed.quantity);
  if (hasOtherRate(order, billed, ordered)) {
    const atOrdersRate = proportion(billed.taxable, Math.round(ordered.gstRate! * 100), 10_000);
    const text = `GST at ${billed.gstRate}%, ordered at ${ordered.gstRate}%.`;
    add('rate', text, Math.max(0, gstOf(billed) - atOrdersRate));
    if (excess <= tolerance) return found;
  }
  if (Math.abs(gap) > tolerance)
    add('price', `${apiece(billed)} each with GST, ordered at ${apiece(ordered)}.`);
  return found;
}

function lineDifferences(
  order: Order,
  invoice: Invoice,
  line: number | null,
  tolerance: Paise,
): Difference[] {
  const either = (invoice.billed.get(line) ?? invoice.ordered.get(line))!;
  const billed = invoice.billed.get(line) ?? { ...either, ...NOTHING };
  const ordered = invoice.ordered.get(line) ?? { ...either, ...NOTHING };
  const found = amountDifferences(order, [billed, ordered], tolerance);

  const faults =
    line === null ? 0 : sumOf(invoice.shipments, (each) => openFaults(order, each, line));
  const unearned = Math.min(
    faults,
    billed.quantity - (ordered.quantity - faults),
    ordered.quantity,
  );
  if (unearned > 0) {
    const text = `${billed.name}: ${formatCount(unearned)} billed but short or damaged.`;
    found.push({
      kind: 'receipt',
      text,
      held: Math.min(worth(billed, unearned), worth(ordered, unearned)),
    });
  }
  const [charged, due] = [kindOfTax(billed), kindOfTax(ordered)];
  if (billed.quantity > 0 && ordered.quantity > 0 && charged && due && charged !== due)
    found.push({
      kind: 'tax',
      text: `${billed.name}: ${charged} charged, ${due} due.`,
      held: gstOf(billed),
    });
  return found.map((each) => ({ ...each, line }));
}

function gstinDifferences(
  { seller, billTo }: Order,
  { document }: Invoice,
  total: Paise,
): Difference[] {
  const sides = [
    ["seller's", document.sellerGstin, seller.gstin],
    ["buyer's", document.buyerGstin, billTo.gstin],
  ] as const;
  return sides
    .filter(([, stated, ordered]) => total > 0 && ordered !== null && stated !== ordered)
    .map(([side, stated, ordered], at) => ({
      kind: 'gstin',
      line: null,
      held: at === 0 ? total : 0,
      text: `The ${side} GSTIN is ${stated ?? 'missing'}, and ${ordered} on the order.`,
    }));
}

/** Goods that were given up on their way are never counted. */
function isCounted(order: Order, { id, deliveredAt }: Shipment): boolean {
  return receiptOf(order, id) !== undefined || (deliveredAt === null && isClosed(order.status));
}

/** It lapses with a higher bill, a later count of the goods, or another invoice for them. */
function acceptanceOf(order: Order, invoice: Invoice, total: Paise): Acceptance | null {
  const { key, document, shipments } = invoice;
  const last = order.acceptances.findLast((each) => each.invoice === key);
  if (!last || total > last.billed) return null;
  const lost = document.shipmentIds.filter((id) => !shipments.some((each) => each.id === id));
  const isOvertaken = order.taxDocuments.some(
    ({ at, shipmentIds }) => at > last.at && shipmentIds.some((id) => lost.includes(id)),
  );
  if (isOvertaken) return null;
  return shipments.some(({ id }) => (receiptOf(order, id)?.at ?? 0) > last.at) ? null : last;
}

/** Holds no more on price than the whole invoice's `excess`, and gives what that lets go. */
function offsetHolds(differences: readonly Difference[], excess: Paise, tolerance: Paise): Paise {
  const ofPrice = differences.filter(({ kind }) => OF_PRICE.includes(kind));
  const held = sumOf(ofPrice, (each) => each.held);
  if (held <= excess) return 0;
  let left = excess > tolerance ? excess : 0;
  for (const each of ofPrice) {
    each.held = Math.min(each.held, left);
    left -= each.held;
  }
  return held - sumOf(ofPrice, (each) => each.held);
}

function matchInvoice(order: Order, invoice: Invoice): MatchedInvoice {
  const { billed, ordered, roundOff, document, shipments } = invoice;
  const total = sumOf([...billed.values()], (each) => each.total) + roundOff;
  const atOrdersPrices = sumOf([...ordered.values()], (each) => each.total);
  const lines = [...new Set([...ordered.keys(), ...billed.keys()])];
  const differences = [
    ...gstinDifferences(order, invoice, total),
    ...lines.flatMap((line) => lineDifferences(order, invoice, line, document.tolerance)),
  ];
  const heldOnPrice = (): Paise =>
    sumOf(differences, ({ kind, held }) => (OF_PRICE.includes(kind) ? held : 0));
  // Rounding down is no discount, and makes up for no higher price.
  const roundedDown = roundOff < 0 && roundOff >= -ROUNDING ? -roundOff : 0;
  const offset = offsetHolds(differences, total + roundedDown - atOrdersPrices, document.tolerance);
  // Lines that each pass can add up to more than the tolerance.
  const rest = total - atOrdersPrices - heldOnPrice();
  if (rest > document.tolerance) {
    const text = `Rounding adds ${formatRupees(rest)} to the order's prices.`;
    differences.push({ kind: 'rounding', line: null, text, held: rest });
  }

  const acceptance = acceptanceOf(order, invoice, total);
  const held = sumOf(differences, (each) => each.held);
  const disputed = acceptance ? 0 : Math.min(Math.max(0, total), held);
  const awaitsCount =
    !acceptance && total > 0 && !shipments.every((each) => isCounted(order, each));
  const agreed = total - atOrdersPrices - (acceptance ? 0 : heldOnPrice());
  const isRounding = order.payment?.method !== 'credit' && Math.abs(agreed) <= ROUNDING;
  const plain = differences.length > 0 ? 'differs' : 'cleared';
  return {
    ...invoice,
    total,
    differences,
    disputed,
    acceptance,
    offset: acceptance ? 0 : offset,
    state: acceptance ? 'accepted' : disputed > 0 ? 'disputed' : awaitsCount ? 'uncounted' : plain,
    undisputed: awaitsCount ? 0 : total - disputed,
    adjustment: isRounding ? 0 : agreed,
    writtenOff: isRounding ? agreed : 0,
  };
}

export function matchInvoices(order: Order): MatchedInvoice[] {
  return invoicesOf(order).map((invoice) => matchInvoice(order, invoice));
}

/** What booked invoices and notes change, without dispute, of the amount that the order costs. */
export function adjustmentOf(order: Order): Paise {
  return order.taxDocuments.length === 0
    ? 0
    : sumOf(matchInvoices(order), ({ adjustment }) => adjustment);
}
