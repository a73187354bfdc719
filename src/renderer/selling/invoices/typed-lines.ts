// A document's lines as the seller types them.
import type { DocumentKind, DocumentLine } from '../../../domain/invoices/document.ts';
import { piecesOf, supplyOf } from '../../../domain/invoices/drafts.ts';
import { decimalRupees, parseRupees, type Paise } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { quotedLine } from '../../../domain/quotes/quoted-line.ts';
import { Refusal } from '../../../domain/refusal.ts';

export interface TypedLine {
  quantity: string;
  /** Of the whole line, before GST. */
  value: string;
  rate: string;
}

export interface DraftLine {
  /** As shipped or billed. It gives the price of a piece. */
  whole: DocumentLine;
  /** What the form begins with. */
  offered: DocumentLine;
}

export interface Draft {
  kind: DocumentKind;
  number: string;
  date: string;
  shipmentIds: string[];
  against: string | null;
  lines: DraftLine[];
  roundOff: Paise;
}

export const NO_FIGURES = {
  quantity: 0,
  taxable: 0,
  cgst: 0,
  sgst: 0,
  igst: 0,
  unsplit: 0,
  total: 0,
};

export function typedOf({ quantity, taxable, unsplit, gstRate }: DocumentLine): TypedLine {
  // An amount that could not be split has its GST in it.
  const rate = gstRate === null || (unsplit > 0 && taxable === 0) ? '' : String(gstRate);
  return { quantity: String(quantity), value: decimalRupees(taxable + unsplit), rate };
}

export function parseQuantity(text: string): number | null {
  return /^\d{0,9}(\.\d{1,3})?$/.test(text.trim()) ? Number(text) : null;
}

export function parseRoundOff(text: string): Paise | null {
  const [, sign, rest] = /^\s*([-−+]?)(.*)$/s.exec(text)!;
  const size = text.trim() === '' ? 0 : parseRupees(rest);
  return size && (sign === '-' || sign === '−') ? -size : size;
}

/** A line that is left as it was offered keeps its figures, which tax worked upwards could miss by a paisa. */
export function readLine(
  order: Order,
  draft: DraftLine,
  typed: TypedLine,
  at: number,
): DocumentLine {
  const wrong = (field: keyof TypedLine, message: string): Refusal =>
    new Refusal('invalid', message, `rows.${at}.${field}`);
  const quantity = parseQuantity(typed.quantity);
  if (quantity === null) throw wrong('quantity', 'Enter a quantity.');
  const value = typed.value.trim() === '' ? 0 : parseRupees(typed.value);
  if (value === null) throw wrong('value', 'Enter an amount in rupees.');
  const rate = typed.rate.replace('%', '').trim();
  if (!/^(\d\d?(\.\d\d?)?)?$/.test(rate)) throw wrong('rate', 'Enter a rate.');

  const same = [draft.offered, atItsPrice(draft, quantity)].find((line) => {
    const shown = line && typedOf(line);
    return (
      line?.quantity === quantity && shown?.value === decimalRupees(value) && shown.rate === rate
    );
  });
  if (same) return same;
  const gstRate = rate === '' ? null : Number(rate);
  return { ...draft.whole, gstRate, quantity, ...quotedLine(value, 1, supplyOf(order, gstRate)) };
}

/** Null where no price follows from the quantity. */
export function atItsPrice({ whole }: DraftLine, quantity: number | null): DocumentLine | null {
  const hasPrice =
    Number.isInteger(quantity) && Number.isInteger(whole.quantity) && whole.quantity > 0;
  return hasPrice ? piecesOf(whole, quantity!) : null;
}
