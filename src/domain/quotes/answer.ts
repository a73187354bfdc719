// A seller's answer to a request for quotes: what it must hold, and what it comes to.
import { z } from 'zod';
import { DAY, formatDateTime, isoDate } from '../dates.ts';
import { keyField, optionalText } from '../fields.ts';
import { gstRateFault } from '../gst-rates.ts';
import { sumTax, type TaxSplit } from '../gst.ts';
import { isHsn } from '../identifiers.ts';
import { LIMITS } from '../limits.ts';
import { formatPrice, MAX_UNIT_PRICE } from '../money.ts';
import { MAX_LEAD_DAYS } from '../product-record.ts';
import type { Seller } from '../product.ts';
import { Refusal } from '../refusal.ts';
import { quotedLine } from './quoted-line.ts';
import {
  deliveryOf,
  QUOTE_LIMITS,
  quoteName,
  type Invited,
  type QuoteDelivery,
  type QuoteRequest,
  type Round,
  type RoundLine,
} from './request.ts';
import { checkQuoteMove, checkRoomForRound } from './states.ts';

const MOST_DAYS_HELD = 731;
const AMOUNT = `Enter an amount of up to ${formatPrice(MAX_UNIT_PRICE)}.`;
const LEAD_TIME = `Enter 0 to ${MAX_LEAD_DAYS} days.`;

const amount = z.int(AMOUNT).min(0, AMOUNT).max(MAX_UNIT_PRICE, AMOUNT);
const orNone = <Value>(schema: z.ZodType<Value, Value>) => schema.nullable().default(null);

export const answerSchema = z.object({
  /** Its id. */
  request: keyField,
  /** The id of the last round that the seller saw. */
  after: orNone(keyField),
  note: orNone(optionalText(LIMITS.longText)),
  holdsUntil: orNone(z.iso.date('Enter the last day of the offer.')),
  freight: amount.default(0),
  freightGstRate: orNone(z.number()),
  lines: z
    .array(
      z.object({
        line: z.int().min(0),
        price: orNone(amount),
        gstRate: orNone(z.number()),
        hsn: orNone(optionalText().refine(isHsn, 'An HSN code has 4, 6 or 8 digits.')),
        leadDays: orNone(z.int(LEAD_TIME).min(0, LEAD_TIME).max(MAX_LEAD_DAYS, LEAD_TIME)),
        alternative: orNone(optionalText()),
        regret: z.boolean().default(false),
      }),
    )
    .max(QUOTE_LIMITS.lines, `A request has at most ${QUOTE_LIMITS.lines} lines.`),
});
export type Answer = z.output<typeof answerSchema>;

export type Offer = Omit<Round, 'id' | 'by' | 'name' | 'at'>;

export function regretOf(line: number): RoundLine {
  const none = { price: null, gstRate: null, hsn: null, leadDays: null, alternative: null };
  return { line, ...none, regret: true };
}

export function regretsAll({ lines }: Pick<Offer, 'lines'>): boolean {
  return lines.every(({ regret }) => regret);
}

/** Why an answer to the round `after` comes too late, or null. */
export function overtakenBy({ rounds }: Invited, after: string | null): string | null {
  const last = rounds.at(-1);
  if ((last?.id ?? null) === after) return null;
  if (!last) return 'This answers a round that the request does not have.';
  const deed = last.by === 'buyer' ? 'The buyer countered' : `${last.name} answered`;
  return `${deed} on ${formatDateTime(last.at)}, which this answer has not seen. Read that, and answer again.`;
}

function checkedRate(rate: number | null, rates: readonly number[], field: string): number {
  const fault = rate === null ? 'Choose a GST rate.' : gstRateFault(rate, rates);
  if (fault) throw new Refusal('invalid', fault, field);
  return rate!;
}

function checkedLine(given: RoundLine, at: number, rates: readonly number[]): RoundLine {
  const refuse = (message: string, field: string) =>
    new Refusal('invalid', message, `lines.${at}.${field}`);
  if (given.regret) {
    if (given.price !== null) throw refuse('A line that is regretted has no price.', 'price');
    return regretOf(at);
  }
  if (!given.price) throw refuse('Enter a price, or regret the line.', 'price');
  checkedRate(given.gstRate, rates, `lines.${at}.gstRate`);
  if (given.leadDays === null) throw refuse(LEAD_TIME, 'leadDays');
  return { ...given, alternative: given.alternative || null };
}

/** `copy` is the seller's, so that no refusal tells it what that does not. */
export function checkedOffer(
  copy: QuoteRequest,
  answer: Answer,
  { now, rates }: { now: number; rates: readonly number[] },
): Offer {
  const invited = copy.invited[0]!;
  checkQuoteMove(copy, 'answer');
  const overtaken = overtakenBy(invited, answer.after);
  if (overtaken) throw new Refusal('conflict', overtaken);
  checkRoomForRound(invited);
  if (answer.lines.length !== copy.lines.length || answer.lines.some(({ line }, at) => line !== at))
    throw new Refusal('invalid', `Answer each line of ${quoteName(copy)} once, in its order.`);

  const lines = answer.lines.map((line, at) => checkedLine(line, at, rates));
  const note = answer.note || null;
  if (regretsAll({ lines }))
    return { note, lines, holdsUntil: null, freight: 0, freightGstRate: 0 };

  const { freight, holdsUntil } = answer;
  const freightGstRate = freight && checkedRate(answer.freightGstRate, rates, 'freightGstRate');
  if (holdsUntil === null || holdsUntil < isoDate(now))
    throw new Refusal('invalid', 'An offer must hold until today or later.', 'holdsUntil');
  if (holdsUntil > isoDate(now + MOST_DAYS_HELD * DAY))
    throw new Refusal('invalid', 'An offer can hold for two years at most.', 'holdsUntil');
  const offer = { note, lines, holdsUntil, freight, freightGstRate };
  if (!Number.isSafeInteger(offerSums(copy, invited.seller, offer).whole.total))
    throw new Refusal('invalid', 'This offer comes to more than can be ordered.');
  return offer;
}

export interface OfferSums {
  /** In the order of the offer's lines. Null for one without a price or a rate. */
  lines: (TaxSplit | null)[];
  /** Once for each site that a priced line goes to. */
  freight: TaxSplit;
  whole: TaxSplit;
}

/** What the buyer pays if it awards every priced line. */
export function offerSums(
  request: QuoteRequest,
  seller: Seller,
  offer: Pick<Offer, 'lines' | 'freight' | 'freightGstRate'>,
): OfferSums {
  const sites = new Map<string, QuoteDelivery>();
  const supplyTo = ({ placeOfSupply, billTo }: QuoteDelivery, rate: number) => ({
    rate,
    placeOfSupply,
    sellerState: seller.state,
    sez: billTo.sez,
  });
  const lines = offer.lines.map(({ line, price, gstRate }) => {
    const asked = request.lines[line];
    if (!asked || price === null || gstRate === null) return null;
    const delivery = deliveryOf(request, asked);
    sites.set(delivery.shipTo.siteId, delivery);
    return quotedLine(price, asked.quantity, supplyTo(delivery, gstRate));
  });
  const freight = sumTax(
    [...sites.values()].map((to) =>
      quotedLine(offer.freight, 1, supplyTo(to, offer.freightGstRate)),
    ),
  );
  return { lines, freight, whole: sumTax([...lines.filter((each) => each !== null), freight]) };
}

/** Whether `offer` has the price that the buyer named on each line of its counter. */
export function acceptsCounter(offer: Pick<Offer, 'lines'>, counter: Round): boolean {
  return (
    counter.lines.length > 0 &&
    counter.lines.every(({ line, price }) => price !== null && offer.lines[line]?.price === price)
  );
}

/** What a round is, in words that follow its sender's name. */
export function roundDeed(round: Round, before: Round | undefined): string {
  if (round.by === 'buyer') return 'countered';
  if (regretsAll(round)) return 'regretted every line';
  if (!before) return 'quoted';
  if (before.by === 'seller') return 'revised the quote';
  return acceptsCounter(round, before) ? 'accepted the counter' : 'answered the counter';
}
