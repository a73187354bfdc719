// `Company/{id}/Quotes/{key}`, and each invited seller's copy of it at `Seller/{id}/Quotes/{key}`.
import { z } from 'zod';
import { needOf } from '../domain/order.ts';
import type { Invited, QuoteRequest, Round } from '../domain/quotes/request.ts';
import { sellerRecord, termsRecord } from './frozen-record.ts';
import { QUOTES } from './history.ts';
import { companyPath, sellerPath } from './paths.ts';
import type { Updates } from './rest.ts';
import { listOf, maybe, shipToRecord } from './schemas.ts';
import { amount, count, flag, percent, quantity, stateCode, text, time } from './stored-values.ts';
import { awardRecord } from './approval-record.ts';

type QuoteKey = Pick<QuoteRequest, 'companyId' | 'id'>;

export function quotePath(companyId: string, id: string, ...below: string[]): string {
  return companyPath(companyId, QUOTES, id, ...below);
}

export function quoteCopyPath(accountId: string, id: string): string {
  return sellerPath(accountId, QUOTES, id);
}

/** The last number that the company's requests took in a financial year. */
export function quoteSerialPath(companyId: string, year: number): string {
  return `Office/Versions/quotes/${companyId}/FY${year}`;
}

const numbered = (list: readonly object[]): Record<string, object> =>
  Object.fromEntries(list.map((each, n) => [`N${n}`, { n, ...each }]));

/** Others name these by their place, so one that is missing must not move the rest up. */
function numberedList<Each extends object>(each: z.ZodType<Each>): z.ZodType<Each[]> {
  return listOf(z.intersection(each, z.object({ n: count })))
    .refine((list) => list.every(({ n }) => n < list.length))
    .transform((list) => list.sort((a, b) => a.n - b.n).map(({ n: _n, ...rest }) => rest as Each));
}

const invitedRecord = ({ rounds, ...invited }: Invited): object => ({
  ...invited,
  rounds: numbered(rounds),
});

export function storedQuote({ id: _id, lines, invited, ...terms }: QuoteRequest): object {
  return { ...terms, lines: numbered(lines), invited: numbered(invited.map(invitedRecord)) };
}

/** Adds a round with one seller. `request` is the company's record, not a copy. */
export function roundUpdates(request: QuoteRequest, sellerId: string, round: Round): Updates {
  const at = request.invited.findIndex(({ seller }) => seller.id === sellerId);
  const n = request.invited[at]!.rounds.length;
  const path = quotePath(request.companyId, request.id, 'invited', `N${at}`, 'rounds', `N${n}`);
  return { [path]: { n, ...round } };
}

export function invitationUpdates(request: QuoteRequest, added: readonly Invited[]): Updates {
  const entries = added.map((invited, at) => {
    const n = request.invited.length + at;
    const path = quotePath(request.companyId, request.id, 'invited', `N${n}`);
    return [path, { n, ...invitedRecord(invited) }] as const;
  });
  return Object.fromEntries(entries);
}

/** Null opens it again. */
export function outcomeUpdates(key: QuoteKey, outcome: QuoteRequest['outcome']): Updates {
  return { [quotePath(key.companyId, key.id, 'outcome')]: outcome };
}

const lineRecord = z.object({
  productKey: maybe(text),
  path: maybe(text),
  text,
  size: maybe(text),
  quantity,
  unit: text,
  siteId: text.optional(),
  budget: amount.optional(),
  requiredBy: z.iso.date().optional(),
  indents: listOf(z.object({ id: maybe(text), number: text, line: maybe(count), quantity })),
});

const roundRecord = z.object({
  id: text,
  by: z.enum(['buyer', 'seller']),
  name: text,
  at: time,
  note: maybe(text),
  holdsUntil: z.iso.date().nullable().default(null),
  freight: amount,
  freightGstRate: percent,
  lines: listOf(
    z.object({
      line: count,
      price: amount.nullable().default(null),
      gstRate: percent.nullable().default(null),
      hsn: maybe(text),
      leadDays: maybe(count),
      alternative: maybe(text),
      regret: flag,
    }),
  ),
});

const deliveryRecord = z.object({
  shipTo: shipToRecord,
  billTo: termsRecord.shape.billTo,
  placeOfSupply: maybe(stateCode),
});

export const quoteRecord = deliveryRecord.extend({
  companyId: text,
  companyName: text,
  number: maybe(text),
  buyer: termsRecord.shape.placedBy,
  askedAt: time,
  otherSites: listOf(deliveryRecord),
  costCentre: maybe(text),
  requiredBy: z.iso.date(),
  answerBy: z.iso.date(),
  note: maybe(text),
  attachments: listOf(z.object({ name: text, contentType: text, path: text, token: text })),
  lines: numberedList(lineRecord),
  invited: numberedList(
    z.object({
      seller: sellerRecord,
      accountId: text,
      invitedAt: time,
      rounds: numberedList(roundRecord),
    }),
  ),
  outcome: z
    .object({
      state: z.enum(['approval', 'awarded', 'closed']),
      at: time,
      by: text,
      reason: maybe(text),
      sellerIds: listOf(text),
      award: awardRecord.optional(),
      checkoutId: text.optional(),
    })
    .nullable()
    .default(null),
});

/** Reads the company's record or a seller's copy. */
export function readQuoteRequest(id: string, raw: unknown): QuoteRequest | null {
  const stored = quoteRecord.safeParse(raw).data;
  if (!stored) return null;
  const lines = stored.lines.map(({ indents, ...line }) => ({ ...line, ...needOf({ indents }) }));
  return { id, ...stored, lines };
}
