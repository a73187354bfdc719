// A request for quotes as one seller has it.
import { proportion, sumOf, type Paise } from '../money.ts';
import { priceFor } from '../prices.ts';
import type { ProductSummary } from '../product.ts';
import { regretsAll } from './answer.ts';
import type { QuoteLine, QuoteRequest } from './request.ts';

export const BID_STATES = {
  asked: 'New: you to answer',
  countered: 'Countered: you to answer',
  offered: 'Quoted: buyer to decide',
  regretted: 'Regretted',
  deciding: 'Buyer is deciding',
  won: 'Won',
  lost: 'Not awarded to you',
} as const;
export type BidState = keyof typeof BID_STATES;

export function bidState({ outcome, invited }: QuoteRequest): BidState {
  const last = invited[0]!.rounds.at(-1);
  if (outcome?.state === 'awarded') return 'won';
  if (last?.by === 'seller' && regretsAll(last)) return 'regretted';
  if (outcome) return outcome.state === 'approval' ? 'deciding' : 'lost';
  if (!last) return 'asked';
  return last.by === 'buyer' ? 'countered' : 'offered';
}

/** What a listing says of a line. */
export interface ListedTerms extends Pick<
  ProductSummary,
  'productId' | 'gstRate' | 'hsn' | 'leadDays'
> {
  /** Before GST, at the quantity that is asked for. Null where the listing has no rate. */
  price: Paise | null;
}

/** It leaves contracts out: those on a summary are of this desk's company, and not the asker's. */
export function listedTerms(
  request: QuoteRequest,
  line: QuoteLine,
  listing: ProductSummary,
): ListedTerms {
  const { productId, gstRate, hsn, leadDays, price, breaks } = listing;
  const sizes = request.lines.filter(
    ({ productKey }) => productKey && productKey === line.productKey,
  );
  const quantity = Math.max(
    line.quantity,
    sumOf(sizes, (each) => each.quantity),
  );
  const { unitPrice } = priceFor({ price, breaks }, quantity);
  return {
    productId,
    gstRate,
    hsn,
    leadDays,
    price:
      gstRate === null ? null : proportion(unitPrice, 10_000, 10_000 + Math.round(gstRate * 100)),
  };
}
