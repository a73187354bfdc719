import { z } from 'zod';
import { keyField, keyOf } from '../fields.ts';
import {
  askSchema,
  closeSchema,
  counterSchema,
  inviteSchema,
  type AskedLine,
} from '../quotes/ask.ts';
import { QUOTE_LIMITS, type QuoteRequest } from '../quotes/request.ts';
import { QUOTE_STATES, type QuoteState } from '../quotes/states.ts';
import type { Paged } from '../tables.ts';
import { call } from './call.ts';
import { tableQuerySchema } from './tables.ts';

const quoteQuerySchema = tableQuerySchema.extend({ state: keyOf(QUOTE_STATES).optional() });
export type QuoteQuery = z.output<typeof quoteQuerySchema>;

/** Sorts by any of these but `id` and `summary`. The usual order is `askedAt`. */
export interface QuoteRow {
  id: string;
  number: string | null;
  /** The first few lines, in words. */
  summary: string;
  lines: number;
  buyer: string;
  site: string;
  askedAt: number;
  answerBy: string;
  requiredBy: string;
  /** How many sellers were asked, and how many of them have answered. */
  asked: number;
  answered: number;
  state: QuoteState;
}

export interface AskableSeller {
  /** Of its account: what `sellers` takes, and `Invited.accountId`. */
  id: string;
  name: string;
  city: string | null;
  /** Such as "Sells 2 of these products". Null if it sells nothing like them. */
  why: string | null;
}

/** What a form starts with. */
export interface AskDraft {
  lines: AskedLine[];
  /** Where the source says so. */
  siteId: string | null;
  costCentre: string | null;
  requiredBy: string | null;
  /** What could not be carried over, each with its cause. Show them. */
  leftOut: string[];
}

const sourceSchema = z.discriminatedUnion('from', [
  z.object({ from: z.literal('cart') }),
  z.object({ from: z.literal('list'), id: keyField }),
  /** Every open line of an indent. */
  z.object({ from: z.literal('indent'), id: keyField }),
  /** Chosen open lines, of any indents. */
  z.object({
    from: z.literal('indent-lines'),
    lines: z.array(z.object({ id: keyField, line: z.int().min(0) })),
  }),
]);
export type AskSource = z.output<typeof sourceSchema>;

const TOPICS = ['quotes', 'outbox', 'company'] as const;

export const quoteCalls = {
  'quotes.ask': call(askSchema).returns<{ id: string }>(),
  'quotes.list': call(quoteQuerySchema, ...TOPICS).returns<Paged<QuoteRow>>(),
  /** With what waits in the outbox on top. */
  'quotes.get': call(z.object({ id: z.string() }), ...TOPICS).returns<QuoteRequest | null>(),
  'quotes.counter': call(counterSchema).returns(),
  'quotes.invite': call(inviteSchema).returns(),
  'quotes.close': call(closeSchema).returns(),
  /** Those who sell these products come first, then those who sell in their categories. */
  'quotes.sellers': call(
    z.object({
      text: z.string().default(''),
      productKeys: z.array(keyField).max(QUOTE_LIMITS.lines).default([]),
    }),
    'catalogue',
    'quotes',
  ).returns<AskableSeller[]>(),
  'quotes.draft': call(sourceSchema).returns<AskDraft>(),
};
