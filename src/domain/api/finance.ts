import { z } from 'zod';
import { gstinField, keyField, optionalText } from '../fields.ts';
import type { Paise } from '../money.ts';
import { scopeSchema } from '../spend/period.ts';
import { DIMENSIONS, MEASURES, type SpendOrder, type SpendReport } from '../spend/report.ts';
import type { BridgeFile } from './app.ts';
import { call } from './call.ts';

const MOST_DOCUMENTS = 500;

export const documentCalls = {
  /** A zip with a PDF for each. */
  'documents.purchaseOrders': call(
    z.object({
      ids: z
        .array(keyField)
        .min(1)
        .max(MOST_DOCUMENTS, `Download at most ${MOST_DOCUMENTS} purchase orders at a time.`),
    }),
  ).returns<BridgeFile>(),
  /** As last revised, unless an earlier `revision` is named. */
  'documents.purchaseOrder': call(
    z.object({ id: keyField, revision: z.int().min(0).optional() }),
  ).returns<BridgeFile>(),
  'documents.goodsReceipt': call(
    z.object({ orderId: keyField, id: keyField }),
  ).returns<BridgeFile>(),
  /** The cart, priced as the checkout would price it for this site and registration. */
  'documents.quotation': call(
    z.object({
      siteId: keyField.nullable().default(null),
      gstin: gstinField.nullable().default(null),
      reference: optionalText().default(''),
      costCentre: optionalText().default(''),
    }),
  ).returns<BridgeFile>(),
};

export interface SpendOverview extends SpendReport {
  /** The financial years from the first order's to this one, newest first, by their first year. */
  years: number[];
  /** What the same goods cost the time before, less what they cost. Negative where prices rose. */
  againstLastPaid: Paise;
  /** Orders of the period that are in no figure. */
  leftOut: { cancelled: number; unsent: number; legacy: number };
}

export interface SpendOrderPage {
  orders: SpendOrder[];
  /** Of all pages. */
  count: number;
  amount: Paise;
  page: number;
  pageCount: number;
}

/** It is kept only for the whole of a period, and has no groups. */
export const AGAINST_LAST_PAID = 'againstLastPaid';
export const FIGURES = [...MEASURES, AGAINST_LAST_PAID] as const;

export const figureSchema = z.object({
  measure: z.enum(FIGURES),
  group: z.object({ dimension: z.enum(DIMENSIONS), key: z.string() }).nullable(),
});
export type Figure = z.output<typeof figureSchema>;

export const EXPORT_FORMATS = ['xlsx', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const spendCalls = {
  'spend.report': call(scopeSchema, 'orders', 'outbox').returns<SpendOverview>(),
  'spend.orders': call(
    figureSchema.extend({ scope: scopeSchema, page: z.number().int().default(1) }),
    'orders',
  ).returns<SpendOrderPage>(),
  'spend.export': call(
    z.object({ scope: scopeSchema, format: z.enum(EXPORT_FORMATS) }),
  ).returns<BridgeFile>(),
};
