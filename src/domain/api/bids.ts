import { z } from 'zod';
import { keyField, keyOf, requiredText } from '../fields.ts';
import type { Paise } from '../money.ts';
import { answerSchema, type Answer } from '../quotes/answer.ts';
import { BID_STATES, type BidState, type ListedTerms } from '../quotes/bid.ts';
import type { QuoteRequest } from '../quotes/request.ts';
import type { Paged } from '../tables.ts';
import { call } from './call.ts';
import { tableQuerySchema } from './tables.ts';

export const BID_FILTERS = { due: 'You to answer', ...BID_STATES };

const bidQuerySchema = tableQuerySchema.extend({ show: keyOf(BID_FILTERS).optional() });
export type BidQuery = z.output<typeof bidQuerySchema>;

export interface BidRow {
  id: string;
  number: string;
  buyer: string;
  city: string;
  lines: number;
  askedAt: number;
  answerBy: string;
  state: BidState;
  /** These three are of the seller's last offer. */
  holdsUntil: string | null;
  taxable: Paise | null;
  total: Paise | null;
  /** An answer is in the outbox. */
  waiting: boolean;
}

export interface Bid {
  /** The seller's copy. */
  request: QuoteRequest;
  /** For each line, the seller's own listing of the same goods. */
  listed: (ListedTerms | null)[];
  /** An answer that the marketplace has not taken: it waits, or was refused for `reason`. */
  unsent: { answer: Answer; reason: string | null } | null;
  /** Why this member cannot answer any request now. */
  barred: string | null;
}

const byId = z.object({ id: keyField });

export const bidCalls = {
  'bids.list': call(bidQuerySchema, 'selling', 'outbox').returns<Paged<BidRow>>(),
  'bids.get': call(byId, 'selling', 'outbox', 'capacities', 'catalogue').returns<Bid | null>(),
  'bids.answer': call(answerSchema).returns(),
  /** The sample sellers that have yet to answer one of the company's requests, or its counter. */
  'sandbox.bidders': call(byId, 'history', 'outbox').returns<{ id: string; name: string }[]>(),
  /** All of them answer, unless one is named. */
  'sandbox.playBidders': call(byId.extend({ sellerId: requiredText().optional() })).returns(),
};
