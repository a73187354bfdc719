import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { MAX_GST_RATE, MAX_STOCK } from '../product-record.ts';
import { fileSchema, type BridgeFile } from './app.ts';
import { call, noInput } from './call.ts';

export const UPLOAD_BYTES = 50 * 1024 * 1024;
/** Of each outcome, on screen. */
export const UPLOAD_ROWS_SHOWN = 500;

const text = z.string().max(LIMITS.longText);
const reading = z.object({
  file: fileSchema,
  sheet: text.optional(),
  /** A column's letters by field, or nothing for a field that no column holds. */
  map: z.record(text, text).optional(),
  prices: z.enum(['inclusive', 'exclusive']).optional(),
});
const running = reading.extend({
  gstRate: z.number().min(0).max(MAX_GST_RATE).optional(),
  defaultStock: z.int().min(0).max(MAX_STOCK),
  rename: z.boolean(),
  dryRun: z.boolean(),
});
export type UploadReading = z.output<typeof reading>;
export type UploadRun = z.output<typeof running>;

export interface UploadColumn {
  letters: string;
  heading: string;
  field: string | null;
  values: string[];
}

export interface UploadPreview {
  /** Those to choose from, where several could be meant. */
  sheets: string[];
  tables: UploadColumn[][];
  fields: string[];
  /** Why the file cannot be used with these columns. */
  problem: string | null;
}

export const UPLOAD_OUTCOMES = ['added', 'atOnce', 'forApproval', 'refused'] as const;
export type UploadOutcome = (typeof UPLOAD_OUTCOMES)[number];

export interface UploadRow {
  row: number;
  sku: string;
  detail: string;
}

export interface UploadReport {
  dryRun: boolean;
  /** A row that changes both a price and what the product is counts in `atOnce` and `forApproval`. */
  outcomes: Record<UploadOutcome, { count: number; rows: UploadRow[] }>;
  unchanged: number;
  warnings: string[];
  /** Every refused row, with its reason. */
  problemFile: BridgeFile | null;
}

export const uploadCalls = {
  'upload.template': call(z.object({ format: z.enum(['csv', 'xlsx']) })).returns<BridgeFile>(),
  'upload.preview': call(reading).returns<UploadPreview>(),
  'upload.run': call(running).returns<UploadReport>(),
  'upload.progress': call(noInput, 'upload').returns<{ done: number; total: number } | null>(),
};
