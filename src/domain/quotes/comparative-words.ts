// What a comparative statement says, alike on the screen, in the PDF and in the workbook.
import { formatDate } from '../dates.ts';
import { formatDay } from '../delivery-dates.ts';
import { countOf, formatRupees } from '../money.ts';
import type { LastPaid } from '../price-check.ts';
import { sellerName } from '../product.ts';
import type { Basis, Bid, ComparativeStatement, SellerColumn } from './comparative-statement.ts';

export const BASES: readonly (readonly [Basis, string])[] = [
  ['withCredit', 'With input credit'],
  ['withoutCredit', 'Without input credit'],
];

/** What a seller's landed total is made of. */
export const TOTAL_PARTS = [
  ['goods', 'Goods, before GST'],
  ['freight', 'Freight, before GST'],
  ['gst', 'GST'],
] as const;

export function basisText(basis: Basis): string {
  return basis === 'withCredit'
    ? 'Landed cost includes freight. The lowest is by cost with input credit, so before GST.'
    : 'Landed cost includes freight. No GSTIN is billed, so the lowest is by cost without input credit.';
}

export function offerText({ offer, expired }: SellerColumn): string {
  if (!offer) return 'Has not answered';
  if (!offer.holdsUntil) return 'Has answered';
  return `${expired ? 'Expired after' : 'Holds until'} ${formatDay(offer.holdsUntil)}`;
}

export function noBidText({ offer, bids }: SellerColumn, line: number): string {
  if (bids[line] === 'regret') return 'Regret';
  return offer ? 'Not quoted' : 'No answer';
}

export function priceText({ price, gstRate }: Bid): string {
  return `${formatRupees(price)} + ${gstRate === null ? 'unknown GST' : `${gstRate}%`}`;
}

export function leadText({ leadDays, daysLate }: Bid): string {
  if (leadDays === null) return 'No lead time';
  const lead = leadDays === 0 ? 'Same day' : `In ${countOf(leadDays, 'day')}`;
  return daysLate > 0 ? `${lead}, ${countOf(daysLate, 'day')} late` : lead;
}

/** Null where the total is for all that was asked, and so compares with another's. */
export function coverText({ totals, bids }: SellerColumn): string | null {
  if (totals.lines < bids.length) return `Only ${totals.lines} of ${countOf(bids.length, 'line')}`;
  return bids.some((bid) => bid !== 'regret' && bid?.alternative) ? 'With alternatives' : null;
}

export function paidText({ price, at }: LastPaid): string {
  return `Last paid ${formatRupees(price)} with GST, ${formatDate(at)}`;
}

export function sellerNames({ columns }: ComparativeStatement, ids: readonly string[]): string {
  return columns
    .filter(({ seller }) => ids.includes(seller.id))
    .map(({ seller }) => sellerName(seller))
    .join(', ');
}
