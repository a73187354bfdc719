// A line of credit is kept twice: under its company, by grantor, and under its grantor, by its id.
import { z } from 'zod';
import type { CreditLine } from '../domain/credit.ts';
import { sellerRecord } from './frozen-record.ts';
import { isRecord } from './loose-values.ts';
import { companyPath, OPERATIONS } from './paths.ts';
import { maybe } from './schemas.ts';
import { amount, count, flag, text } from './stored-values.ts';

export const CREDIT_LINES = 'CreditLines';
export const MARKETPLACE_LINES = `${OPERATIONS}/${CREDIT_LINES}`;

/** A seller's id, or null for the marketplace. */
export function creditLinePath(companyId: string, sellerId: string | null): string {
  return companyPath(companyId, CREDIT_LINES, sellerId ?? 'marketplace');
}

/** Holds the company that has a seller's line. The seller is not told whether a GSTIN has one. */
export function creditHolderPath(accountId: string, id: string): string {
  return `Office/CreditHolders/${accountId}/${id}`;
}

/** What an order was last counted for in its line's total. */
export function creditTallyPath(companyId: string, orderId: string): string {
  return `Office/Tallies/${companyId}/credit/${orderId}`;
}

const use = { used: amount, dues: z.record(z.string(), amount).default({}) };

export const creditTallyRecord = z.object({ ...use, sellerId: maybe(text) });

export const creditLineRecord = z.object({
  ...use,
  id: text,
  seller: maybe(sellerRecord),
  buyer: text,
  limit: amount,
  days: count,
  stopAfter: count.nullable().default(null),
  ended: flag,
}) satisfies z.ZodType<CreditLine>;

export function readCreditLines(node: unknown): CreditLine[] {
  return Object.values(isRecord(node) ? node : {}).flatMap(
    (each) => creditLineRecord.safeParse(each).data ?? [],
  );
}
