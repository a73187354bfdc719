// An e-invoice as the parts that are booked on its orders. They always come to its total.
import { groupBy } from '../group-by.ts';
import { gstOf, sumTax } from '../gst.ts';
import { unitsBetween } from '../line-value.ts';
import { proportion, sumOf, type Paise } from '../money.ts';
import { ROUNDING, type DocumentLine } from './document.ts';
import { chargeOf, type EInvoice, type EInvoiceItem } from './e-invoice.ts';
import type { LineChoice } from './pairing.ts';
import type { Target } from './targets.ts';

export interface Part {
  orderId: string;
  shipmentIds: string[];
  against: string | null;
  lines: DocumentLine[];
  roundOff: Paise;
}

type Placed = [orderId: string, line: DocumentLine];

function lineOf(from: Omit<DocumentLine, 'line'>, line: number | null): DocumentLine {
  const { name, hsn, gstRate, quantity } = from;
  return { line, name, hsn, gstRate, quantity, ...sumTax([from]) };
}

/** A QR code has only a total. It takes its targets' lines, unless it is a note for a part of them. */
export function itemsToPair(invoice: EInvoice, targets: readonly Target[]): EInvoiceItem[] {
  if (invoice.items) return invoice.items;
  const gap = invoice.total - sumOf(targets, ({ total }) => total);
  if (invoice.kind === 'invoice' || Math.abs(gap) <= ROUNDING) return [];
  return [{ ...chargeOf('Total in the QR code', invoice.total), isCharge: false }];
}

/** A note's total, taxed as the line was. It is for pieces only if it is just what they cost. */
function asPartOf(choice: LineChoice, total: Paise): Omit<DocumentLine, 'line'> {
  if (choice.total <= 0) return { ...chargeOf(choice.name, total) };
  const share = (amount: Paise): Paise => proportion(amount, total, choice.total);
  const [cgst, sgst, igst] = [share(choice.cgst), share(choice.sgst), share(choice.igst)];
  const split = { cgst, sgst, igst, total, taxable: 0, unsplit: 0 };
  const rest = choice.taxable > 0 ? 'taxable' : 'unsplit';
  const pieces = Math.round((total * choice.quantity) / choice.total);
  const isWhole = Math.abs((pieces * choice.total) / choice.quantity - total) <= ROUNDING;
  return { ...choice, ...split, [rest]: total - gstOf(split), quantity: isWhole ? pieces : 0 };
}

/** Each order takes what it was supplied, and the last whatever is left. */
function spread(item: Omit<DocumentLine, 'line'>, { places }: LineChoice): Placed[] {
  if (places.length === 1 || item.quantity === 0)
    return [[places[0]!.orderId, lineOf(item, places[0]!.line)]];
  let from = 0;
  return places.flatMap(({ orderId, line, quantity }, at): Placed[] => {
    const to = at === places.length - 1 ? item.quantity : Math.min(item.quantity, from + quantity);
    const units = unitsBetween(item, from, to);
    from = to;
    return units.quantity > 0 ? [[orderId, lineOf({ ...item, ...units }, line)]] : [];
  });
}

function ordersLines({ total }: EInvoice, targets: readonly Target[]): Placed[] {
  const placed = targets.flatMap(({ orderId, lines }) =>
    lines
      .filter((line) => line.quantity > 0 || line.total !== 0)
      .map((line): Placed => [orderId, lineOf(line, line.line)]),
  );
  const gap = total - sumOf(placed, ([, line]) => line.total);
  if (Math.abs(gap) <= ROUNDING) return placed;
  const difference = chargeOf(`${gap > 0 ? 'More' : 'Less'} in the QR code than on the order`, gap);
  return [...placed, [targets[0]!.orderId, lineOf(difference, null)]];
}

/** `picks` has the choice for each of `itemsToPair`, or none for an item that the order lacks. */
export function partsOf(
  invoice: EInvoice,
  targets: readonly Target[],
  picks: readonly (LineChoice | undefined)[],
): Part[] {
  const first = targets[0]!.orderId;
  const items = itemsToPair(invoice, targets);
  const paired = items.flatMap((item, at): Placed[] => {
    const choice = picks[at];
    // A note has no line below zero, so its discount joins the round-off.
    if (item.total < 0 && invoice.kind !== 'invoice') return [];
    if (!choice) return [[first, lineOf(item, null)]];
    return spread(invoice.items ? item : asPartOf(choice, item.total), choice);
  });
  const placed = items.length > 0 ? paired : ordersLines(invoice, targets);
  const roundOff = invoice.total - sumOf(placed, ([, line]) => line.total);
  return [...groupBy(targets, ({ orderId }) => orderId)].map(([orderId, own]) => ({
    orderId,
    shipmentIds: own.flatMap(({ shipmentId }) => shipmentId ?? []),
    against: own[0]!.against,
    lines: placed.flatMap(([id, line]) => (id === orderId ? line : [])),
    roundOff: orderId === first ? roundOff : 0,
  }));
}
