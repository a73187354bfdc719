// A buyer's request for prices, and every round of it with each seller.
import type { Evidence } from '../evidence.ts';
import type { Paise } from '../money.ts';
import type { BillTo, Need, Person, ShipTo } from '../order.ts';
import type { Seller } from '../product.ts';
import type { Award } from './award.ts';

export const QUOTE_LIMITS = { lines: 500, sellers: 20, rounds: 40, requestsADay: 200 } as const;

export interface QuoteLine extends Need {
  /** Both null for goods that are asked for in words. */
  productKey: string | null;
  path: string | null;
  text: string;
  size: string | null;
  quantity: number;
  unit: string;
  /**
   * Where it goes, if not to the request's own site. An order goes to one site, so an award makes
   * an order for each seller and site. See `deliveryOf`.
   */
  siteId?: string;
  /** What the buyer tells sellers that one may cost, before GST. */
  budget?: Paise;
}

/** A site, with the registration that its goods are billed to. */
export interface QuoteDelivery {
  shipTo: ShipTo;
  billTo: BillTo;
  placeOfSupply: string | null;
}

export interface RoundLine {
  /** An index into the request's lines. */
  line: number;
  /** Of one, before GST. Null with a regret. */
  price: Paise | null;
  /** Percent. A buyer's counter has only `price`. */
  gstRate: number | null;
  hsn: string | null;
  leadDays: number | null;
  /** What the seller offers at this price in place of what was asked. */
  alternative: string | null;
  regret: boolean;
}

/** A seller's round is its whole offer. A buyer's names only the lines that it counters. */
export interface Round {
  /** Made by its sender. */
  id: string;
  by: 'buyer' | 'seller';
  /** The person's. */
  name: string;
  at: number;
  note: string | null;
  /** The offer's last day, as `yyyy-mm-dd`. Null in a buyer's round. */
  holdsUntil: string | null;
  /** Before GST, for each site that the seller delivers to. 0 in a buyer's round. */
  freight: Paise;
  freightGstRate: number;
  lines: RoundLine[];
}

export interface Invited {
  /** As orders know it. `seller.id` is the `sellerId` wherever quotes name one. */
  seller: Seller;
  /** Of its seller account, whose history has the copy. */
  accountId: string;
  invitedAt: number;
  /** Oldest first. */
  rounds: Round[];
}

export interface QuoteOutcome {
  /** `approval` is an award that an approver has still to decide. */
  state: 'approval' | 'awarded' | 'closed';
  at: number;
  by: string;
  reason: string | null;
  /** Who is awarded any line. */
  sellerIds: string[];
  /** A winner's copy has only its own lines, without reasons. */
  award?: Award;
  /** Of the award's request for approval and its orders. No seller's copy has it. */
  checkoutId?: string;
}

/** A seller's copy has this shape too, with only that seller in `invited`. */
export interface QuoteRequest extends QuoteDelivery {
  id: string;
  companyId: string;
  companyName: string;
  /** Null until the office has it. */
  number: string | null;
  buyer: Person;
  askedAt: number;
  /** Those that lines name by `siteId`. */
  otherSites: QuoteDelivery[];
  costCentre: string | null;
  /** Both `yyyy-mm-dd`. */
  requiredBy: string;
  answerBy: string;
  note: string | null;
  attachments: Evidence[];
  lines: QuoteLine[];
  /** In the order of their invitations. */
  invited: Invited[];
  /** Null while it is open. */
  outcome: QuoteOutcome | null;
}

export function quoteName({ number }: Pick<QuoteRequest, 'number'>): string {
  return number ?? 'New request for quotes';
}

export function quoteLineName({ text, size }: Pick<QuoteLine, 'text' | 'size'>): string {
  return size === null ? text : `${text}, size ${size}`;
}

export function deliveryOf(request: QuoteRequest, { siteId }: QuoteLine): QuoteDelivery {
  const { shipTo, billTo, placeOfSupply } =
    request.otherSites.find((each) => each.shipTo.siteId === siteId) ?? request;
  return { shipTo, billTo, placeOfSupply };
}

export function invitedOf(request: QuoteRequest, sellerId: string): Invited | null {
  return request.invited.find(({ seller }) => seller.id === sellerId) ?? null;
}

/** The seller's last round, whether or not it still holds. A buyer's counter does not end it. */
export function latestOffer(request: QuoteRequest, sellerId: string): Round | null {
  return invitedOf(request, sellerId)?.rounds.findLast(({ by }) => by === 'seller') ?? null;
}
