// The comparative statement: every seller's latest offer, by landed cost.
import { DAY, isoDate } from '../dates.ts';
import { daysBetween } from '../delivery-dates.ts';
import { groupBy } from '../group-by.ts';
import { gstOf, sumTax, type TaxSplit } from '../gst.ts';
import { proportion, sumOf, type Paise } from '../money.ts';
import type { Seller } from '../product.ts';
import { quotedLine } from './quoted-line.ts';
import {
  deliveryOf,
  latestOffer,
  type QuoteLine,
  type QuoteRequest,
  type Round,
  type RoundLine,
} from './request.ts';

/** What goods cost at the buyer's door. With input credit, their GST comes back. */
export interface Landed {
  withCredit: Paise;
  withoutCredit: Paise;
}
export type Basis = keyof Landed;

/** One seller's price for one line. */
export interface Bid extends Landed, Pick<RoundLine, 'gstRate' | 'leadDays' | 'alternative'> {
  /** Of one, before GST. */
  price: Paise;
  /** The line's share, before GST. */
  freight: Paise;
  /** By how many days it would miss the required-by date if it were ordered now. */
  daysLate: number;
}

export interface SellerColumn {
  seller: Seller;
  offer: Round | null;
  expired: boolean;
  /** For each line. Null where the seller has said nothing of it. */
  bids: (Bid | 'regret' | null)[];
  /** How many lines have a price, and their sums. */
  totals: Landed & { lines: number; goods: Paise; freight: Paise; gst: Paise };
}

export interface ComparativeRow {
  line: QuoteLine;
  /** Sellers' ids: several in a tie, and none where no price holds. */
  lowest: string[];
}

export interface ComparativeStatement {
  at: number;
  /** What "lowest" goes by: a buyer without a GSTIN gets no credit. */
  basis: Basis;
  rows: ComparativeRow[];
  columns: SellerColumn[];
  /** Among the sellers whose offer holds and has every line as it was asked. */
  lowestInTotal: string[];
}

export function landedOf(split: TaxSplit): Landed {
  return { withCredit: split.total - gstOf(split), withoutCredit: split.total };
}

/** Rounds the running sum, so that the shares add up to `amount` and each is within a paisa. */
function shareOut(amount: Paise, values: readonly Paise[]): Paise[] {
  const weights = values.some(Boolean) ? values : values.map(() => 1);
  const whole = sumOf(weights, (weight) => weight);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const share = proportion(amount, weighed, whole) - given;
    given += share;
    return share;
  });
}

function columnOf(request: QuoteRequest, seller: Seller, now: number): SellerColumn {
  const offer = latestOffer(request, seller.id);
  const bids: SellerColumn['bids'] = request.lines.map(() => null);
  const priced = (offer?.lines ?? []).flatMap(({ price, regret, ...said }) => {
    const asked = request.lines[said.line];
    if (asked && regret) bids[said.line] = 'regret';
    return asked && !regret && price !== null
      ? [{ ...said, price, asked, value: price * asked.quantity }]
      : [];
  });
  const splits: TaxSplit[] = [];
  // Freight is charged for each site, so each site's lines share their own.
  const bySite = groupBy(priced, ({ asked }) => deliveryOf(request, asked).shipTo.siteId);
  for (const lines of bySite.values()) {
    const { billTo, placeOfSupply } = deliveryOf(request, lines[0]!.asked);
    const supply = { sellerState: seller.state, placeOfSupply, sez: billTo.sez };
    const freight = quotedLine(offer!.freight, 1, { ...supply, rate: offer!.freightGstRate });
    const values = lines.map(({ value }) => value);
    const shares = shareOut(offer!.freight, values);
    const taxShares = shareOut(freight.total - offer!.freight, values);
    splits.push(freight);
    for (const [at, { line, asked, price, gstRate, leadDays, alternative }] of lines.entries()) {
      const goods = quotedLine(price, asked.quantity, { ...supply, rate: gstRate });
      const [share, taxShare] = [shares[at]!, taxShares[at]!];
      const arrives = leadDays === null ? null : isoDate(now + leadDays * DAY);
      splits.push(goods);
      bids[line] = {
        price,
        gstRate,
        leadDays,
        alternative,
        freight: share,
        // GST that cannot be split cannot be claimed either.
        withCredit: landedOf(goods).withCredit + share + (freight.unsplit > 0 ? taxShare : 0),
        withoutCredit: goods.total + share + taxShare,
        daysLate: arrives
          ? Math.max(0, daysBetween(asked.requiredBy ?? request.requiredBy, arrives))
          : 0,
      };
    }
  }
  const landed = landedOf(sumTax(splits));
  const goods = sumOf(priced, ({ value }) => value);
  const freight = (offer?.freight ?? 0) * bySite.size;
  const gst = landed.withoutCredit - goods - freight;
  return {
    seller,
    offer,
    expired: offer?.holdsUntil != null && offer.holdsUntil < isoDate(now),
    bids,
    totals: { ...landed, lines: priced.length, goods, freight, gst },
  };
}

export function bidOf({ bids }: SellerColumn, line: number): Bid | null {
  const bid = bids[line];
  return bid === 'regret' ? null : (bid ?? null);
}

function cheapest(
  columns: readonly SellerColumn[],
  cost: (column: SellerColumn) => Paise,
): string[] {
  const least = Math.min(...columns.map(cost));
  return columns.filter((column) => cost(column) === least).map(({ seller }) => seller.id);
}

export function compareQuotes(request: QuoteRequest, now: number): ComparativeStatement {
  const basis = request.billTo.gstin ? 'withCredit' : 'withoutCredit';
  const columns = request.invited.map(({ seller }) => columnOf(request, seller, now));
  const holding = columns.filter(({ expired }) => !expired);
  const isAsAsked = (column: SellerColumn, line: number): boolean =>
    bidOf(column, line)?.alternative === null;
  const rows = request.lines.map((line, at) => {
    // Other goods are no measure for those that were asked for, unless nobody offers these.
    const asAsked = holding.filter((column) => isAsAsked(column, at));
    const rivals = asAsked.length > 0 ? asAsked : holding.filter((column) => bidOf(column, at));
    return { line, lowest: cheapest(rivals, (column) => bidOf(column, at)![basis]) };
  });
  const whole = holding.filter((column) => rows.every((_, at) => isAsAsked(column, at)));
  const lowestInTotal = cheapest(whole, ({ totals }) => totals[basis]);
  return { at: now, basis, rows, columns, lowestInTotal };
}
