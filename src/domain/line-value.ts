// What some of an order line's units are worth.
import type { TaxSplit } from './gst.ts';
import { proportion, type Paise } from './money.ts';
import type { OrderLine } from './order.ts';

/** Of a line's first `count` units. A quoted line's tax is rounded on the whole, so they take their share. */
export function valueOfUnits(line: OrderLine, count: number): Paise {
  if (line.beforeGst === undefined || line.quantity === 0) return line.unitPrice * count;
  return proportion(line.total, count, line.quantity);
}

/** An invoice may bill 2.125 kg. */
const thousandths = (units: number): number => Math.round(units * 1000);

/** The difference of two running shares, so that however `quantity` is divided, the parts add up. */
export function shareBetween(amount: Paise, quantity: number, from: number, to: number): Paise {
  const upTo = (units: number): Paise =>
    units === quantity
      ? Math.abs(amount)
      : units && proportion(Math.abs(amount), thousandths(units), thousandths(quantity));
  return amount < 0 ? upTo(from) - upTo(to) : upTo(to) - upTo(from);
}

export function unitsBetween(
  whole: TaxSplit & { quantity: number },
  from: number,
  to: number,
): TaxSplit & { quantity: number } {
  const part = (amount: Paise): Paise => shareBetween(amount, whole.quantity, from, to);
  const [total, unsplit] = [part(whole.total), part(whole.unsplit)];
  const [cgst, sgst, igst] = [part(whole.cgst), part(whole.sgst), part(whole.igst)];
  const taxable = total - unsplit - cgst - sgst - igst;
  return { quantity: to - from, taxable, cgst, sgst, igst, unsplit, total };
}
