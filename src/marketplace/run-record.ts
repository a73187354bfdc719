// `Company/{id}/PaymentRuns/{key}`, each transfer's copy with its payee, and the company's TDS.
import { z } from 'zod';
import { keyOf } from '../domain/fields.ts';
import {
  LINE_KINDS,
  TRANSFER_STATES,
  type Remittance,
  type Run,
} from '../domain/payment-runs/run.ts';
import { elsewhereSchema, USUAL_TDS, type TdsSettings } from '../domain/payment-runs/tds.ts';
import { PAYMENT_RUNS, REMITTANCES } from './history.ts';
import { companyPath, OPERATIONS, sellerPath } from './paths.ts';
import { listOf, maybe } from './schemas.ts';
import { amount, count, flag, percent, text, time } from './stored-values.ts';

export const TDS = 'Tds';

export const runPath = (companyId: string, id: string): string =>
  companyPath(companyId, PAYMENT_RUNS, id);
export const tdsPath = (companyId: string): string => companyPath(companyId, TDS, 'settings');

/** Without a seller's account, the marketplace's. */
export function remittancePath(accountId: string | null, id: string): string {
  return `${accountId === null ? OPERATIONS : sellerPath(accountId)}/${REMITTANCES}/${id}`;
}

const shownLine = z.object({ kind: keyOf(LINE_KINDS), name: text, amount, tds: amount });
const outcome = { state: keyOf(TRANSFER_STATES), reason: maybe(text), narration: text };

const transferRecord = z.object({
  ...outcome,
  payee: z.object({
    accountId: maybe(text),
    name: text,
    bank: z.object({ holder: text, number: text, ifsc: text }),
  }),
  lines: listOf(
    shownLine.extend({
      orderId: text,
      sellerId: text,
      sellerName: text,
      invoice: maybe(text),
      tdsAccount: maybe(text),
      tdsBase: maybe(amount),
    }),
  ),
  reference: maybe(text),
  entries: listOf(text),
});

export const runRecord = z.object({
  number: text,
  madeBy: z.object({ uid: text, name: text }),
  at: time,
  stage: z.enum(['waiting', 'approved', 'rejected', 'cancelled']),
  exportedAt: maybe(time),
  transfers: listOf(transferRecord),
  events: listOf(z.object({ title: text, detail: maybe(text), by: text, at: time })),
});

export function readRun(id: string, raw: unknown): Run | null {
  const stored = runRecord.safeParse(raw).data;
  return stored ? { id, ...stored } : null;
}

export const remittanceRecord = z.object({
  ...outcome,
  companyId: text,
  companyName: text,
  runId: text,
  transfer: count,
  reference: text,
  amount,
  lines: listOf(shownLine),
  at: time,
});

export function readRemittance(id: string, raw: unknown): Remittance | null {
  const stored = remittanceRecord.safeParse(raw).data;
  return stored ? { id, ...stored } : null;
}

export const tdsRecord = z.object({
  isOn: flag,
  rate: percent,
  threshold: amount,
  elsewhere: listOf(elsewhereSchema),
});

export function readTds(raw: unknown): TdsSettings {
  return tdsRecord.safeParse(raw).data ?? USUAL_TDS;
}
