// Quantity breaks as a seller writes them, and what makes a ladder of them sound.
import { LIMITS } from './limits.ts';
import { formatCount, formatPrice, parseRupees, proportion, type Paise } from './money.ts';
import type { PriceBreak } from './prices.ts';

const MOST_BREAKS = 20;
export const LONGEST_BREAKS = 1_000;

/** `until` ends a range such as 10-99. `off` is in hundredths of a percent of the selling price. */
export type WrittenBreak = { quantity: number; until?: number } & (
  { price: Paise } | { off: number }
);
type Read<Step> = { breaks: Step[]; fault?: never } | { breaks?: never; fault: string };

const COUNT = String.raw`[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|\d+`;
const UNITS = String.raw`(?: ?(?:pcs?|pieces?|nos?|units?|qty)\b\.?)?`;
const QUANTITY = String.raw`(?:(?:buy|qty|min|from|>=|≥)\.? ?|(?<over>above|over|more than|>) ?)?(?<from>${COUNT})(?: ?(?:-|to) ?(?<to>${COUNT}))?${UNITS}(?: ?(?:\+|(?:and|&|or) (?:above|more|up|over)|onwards))?${UNITS}`;
const AMOUNT = String.raw`(?:(?<percent>\d{1,2}(?:\.\d{1,2})?) ?%(?: off| discount)?|(?<rupees>(?:(?:₹|rs\.?|inr) ?)?\d[\d,.]*(?: ?(?:/-|rs\.?|inr))?)(?: each)?)`;
const STEPS = [
  // Not "10 for 950", which is as often the price of all ten.
  String.raw`${QUANTITY}(?: ?(?:=>|->|[:=@→-]|\bat\b) ?| (?=₹|rs|inr|[\d.]+ ?%)|(?<=\+) )${AMOUNT}`,
  String.raw`(?=₹|rs|inr|[\d.]+ ?%)${AMOUNT} (?:(?:for|on) (?=.*(?:\+|above|more|up|over|\d ?- ?\d))|(?=from|above|over))${QUANTITY}`,
].map((pattern) => new RegExp(`^${pattern}$`));
/** A comma with no space after it parts two steps only between a price and a quantity. */
const COMMA = /, |(?<=[:=@][^:=@]*[\d%]),(?=\d+(?:-\d+)?\+? ?[:=@])/;
/** A sheet's cell arrives with spaces for its line ends. */
const LINE_END = /(?<=[:=@-] ?(?:(?:₹|rs\.?|inr) ?)?\d[\d,.]*%?(?:\/-)?(?: each| off)?) (?=\d)/;
const NONE = /^(?:|none|no|nil|n\/?a|-|0)$/;

/** Reads `10: 95; 100: 90` and its like, without judging the ladder. */
export function readWrittenBreaks(
  text: string,
  readAmount: (rupees: string) => Paise | null = parseRupees,
): Read<WrittenBreak> {
  if (text.length > LONGEST_BREAKS) return { fault: 'The price breaks are too long.' };
  const tidy = text
    .toLowerCase()
    .replace(/[–—]/g, '-')
    .replace(/[^\S\n]+/g, ' ')
    .trim();
  if (NONE.test(tidy)) return { breaks: [] };
  const breaks: WrittenBreak[] = [];
  const parts = tidy.split(/[;|\n]| \/ /).flatMap((each) => each.split(LINE_END));
  for (const part of parts.flatMap((each) => each.split(COMMA))) {
    const step = part.trim().replace(/,$/, '');
    if (step === '') continue;
    const { over, from, to, percent, rupees } =
      STEPS.map((pattern) => pattern.exec(step)?.groups).find(Boolean) ?? {};
    const amount = rupees ? readAmount(rupees) : Math.round(Number(percent) * 100);
    if (!from || !amount)
      return { fault: `“${step}” is not a quantity and its price. Write them as 10: 95; 100: 90.` };
    const count = (digits: string): number => Number(digits.replaceAll(',', ''));
    breaks.push({
      quantity: count(from) + (over ? 1 : 0),
      ...(to && { until: count(to) }),
      ...(rupees ? { price: amount } : { off: amount }),
    });
  }
  return { breaks };
}

function rangeFault({ quantity, until }: WrittenBreak, next?: WrittenBreak): string | null {
  const from = formatCount(quantity);
  if (quantity < 1 || quantity > LIMITS.quantity)
    return `A price break starts at a quantity from 2 to ${formatCount(LIMITS.quantity)}, not at ${from}.`;
  if (next && next.quantity <= (until ?? quantity))
    return `The price breaks from ${from} and from ${formatCount(next.quantity)} overlap.`;
  if (until === undefined || next?.quantity === until + 1) return null;
  return next
    ? `The price breaks give no price from ${formatCount(until + 1)} to ${formatCount(next.quantity - 1)}.`
    : `The last price break holds for any larger quantity. Write it as ${from}+.`;
}

/** The ladder for a product of this price and MRP, or why there can be none. */
export function ladderOf(
  written: readonly WrittenBreak[],
  price: Paise,
  mrp: Paise,
): Read<PriceBreak> {
  const sorted = written.toSorted((a, b) => a.quantity - b.quantity);
  const breaks: PriceBreak[] = [];
  for (const [at, step] of sorted.entries()) {
    const fault = rangeFault(step, sorted[at + 1]);
    if (fault) return { fault };
    const { quantity } = step;
    const each = 'off' in step ? proportion(price, 10_000 - step.off, 10_000) : step.price;
    // Ladders often start with the selling price itself.
    if (at === 0 && each === price && (quantity === 1 || step.until !== undefined)) continue;
    const named = `The price break of ${formatPrice(each)} from ${formatCount(quantity)}`;
    const above = breaks.at(-1);
    // An MRP that is missing or below the price is no ceiling. The selling price is one, below.
    if (mrp >= price && each > mrp)
      return { fault: `${named} is above the MRP of ${formatPrice(mrp)}.` };
    if (quantity === 1)
      return { fault: `${named} is not the selling price of ${formatPrice(price)}.` };
    if (each === 0) return { fault: `${named} leaves nothing to pay.` };
    if (each >= (above?.price ?? price)) {
      const other = above
        ? `that of ${formatPrice(above.price)} from ${formatCount(above.quantity)}`
        : `the selling price of ${formatPrice(price)}`;
      return { fault: `${named} is not below ${other}.` };
    }
    breaks.push({ quantity, price: each });
  }
  return breaks.length > MOST_BREAKS
    ? { fault: `A product has at most ${MOST_BREAKS} price breaks.` }
    : { breaks };
}

/** Of a product's record, or of a form with the same fields. */
export function breaksOf(record: {
  priceBreaks?: unknown;
  kPrice?: unknown;
  mrp?: unknown;
}): Read<PriceBreak> {
  const text = record.priceBreaks ?? '';
  if (text === '') return { breaks: [] };
  if (typeof text !== 'string') return { fault: 'Write the price breaks as 10: 95; 100: 90.' };
  const { breaks, fault } = readWrittenBreaks(text);
  if (!breaks) return { fault };
  return ladderOf(breaks, parseRupees(record.kPrice) ?? 0, parseRupees(record.mrp) ?? 0);
}

/** As a record keeps them. Null for none. */
export function breaksText(breaks: readonly PriceBreak[]): string | null {
  return breaks.map(({ quantity, price }) => `${quantity}: ${price / 100}`).join('; ') || null;
}
