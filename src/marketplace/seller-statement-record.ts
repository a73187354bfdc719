// `Seller/{id}/Statement` and `Ledger`, the plans, and what the office keeps to post each row once.
import { z } from 'zod';
import { keyOf } from '../domain/fields.ts';
import { planSchema, USUAL_PLAN, type Plan } from '../domain/seller-statement/plans.ts';
import { STATEMENT_KINDS, type Ledger } from '../domain/seller-statement/statement.ts';
import { OPERATIONS, sellerPath } from './paths.ts';
import { listOf, maybe, readChildren } from './schemas.ts';
import { count, text, time, whole } from './stored-values.ts';

export const LEDGER = 'Ledger';
export const PLANS = `${OPERATIONS}/Plans`;
/** By order id. */
export const ORDER_BOOKS = 'Office/OrderBooks';
/** By bank reference, the id of the seller who was paid. */
export const PAYOUT_REFERENCES = 'Office/PayoutReferences';
/** `changes` counts whatever may have made a monthly fee due. `done` names the last whole round. */
export const FEE_ROUND = 'Office/FeeRound';

export function ledgerPath(sellerId: string, ...below: string[]): string {
  return sellerPath(sellerId, LEDGER, ...below);
}

export const statementRecord = z.object({
  kind: keyOf(STATEMENT_KINDS),
  n: count,
  at: time,
  amount: whole,
  gst: maybe(whole),
  balance: whole,
  detail: text,
  orderId: maybe(text),
  poNumber: maybe(text),
});

const ledgerRecord = z.object({
  balance: whole.default(0),
  withheld: count.default(0),
  rows: count.default(0),
  lastAt: time.default(0),
  payouts: count.default(0),
  since: time.default(0),
  planId: text.default(USUAL_PLAN.id),
});

export function readLedger(raw: unknown): Ledger {
  return ledgerRecord.parse(raw ?? {});
}

/** What an order has put on a statement. */
export const orderBookRecord = z.object({
  sellerId: text,
  /** Rises with each write. */
  turn: count,
  /** By shipment. */
  terms: z
    .record(z.string(), z.object({ plan: text, percent: z.number(), gstPercent: z.number() }))
    .default({}),
  posted: listOf(text),
  /** What the rows of the `RESTATED` kinds come to so far. */
  restated: listOf(statementRecord.omit({ n: true, at: true, balance: true }).extend({ id: text })),
  withheld: count,
});

/** The usual plan comes first. */
export function readPlans(raw: unknown): Plan[] {
  const stored = readChildren(planSchema, raw);
  const usual = stored.find(({ id }) => id === USUAL_PLAN.id) ?? USUAL_PLAN;
  return [usual, ...stored.filter((plan) => plan !== usual)];
}

/** One that is not stored is the usual plan, as it is before its first edit. */
export function readPlan(id: string, raw: unknown): Plan {
  return raw == null ? USUAL_PLAN : { ...planSchema.parse(raw), id };
}
