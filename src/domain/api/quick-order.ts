import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import type { PlanLine } from '../order-plan.ts';
import type { ProductSummary } from '../product.ts';
import {
  columnChoiceSchema,
  entriesSchema,
  type ColumnRole,
  type Entry,
  type Review,
  type SkippedLine,
} from '../quick-order.ts';
import { fileSchema, type BridgeFile } from './app.ts';
import { call } from './call.ts';

/** Which column of a table was taken for what. */
export interface TablePreview {
  firstRow: number;
  columns: { letters: string; heading: string; role: ColumnRole | null; values: string[] }[];
  /** The roles are the buyer's own choice. */
  chosen: boolean;
  /** What the table leaves open about its columns. */
  question: string | null;
  /** No row of it can be read until the question is answered. */
  unreadable: boolean;
}

/** Each line that is not blank is among the entries or the skipped. */
export interface ListReading {
  entries: Entry[];
  skipped: SkippedLine[];
  tables: TablePreview[];
  /** Columns and sheets that were not used. */
  notes: string[];
}

const withEntries = z.object({ entries: entriesSchema });

export const quickOrderCalls = {
  /** A workbook with several lists gives their names: read it again with one as `sheet`. */
  'quickOrder.read': call(
    z.object({
      source: z.union([z.string(), fileSchema]),
      sheet: z.string().optional(),
      /** For each table in turn. A choice is remembered for that header. */
      columns: z.array(columnChoiceSchema.nullable()).optional(),
    }),
  ).returns<ListReading | { sheets: string[] }>(),
  /** Stock is counted together with what the cart holds already, unless the rows have details. */
  'quickOrder.review': call(withEntries, 'catalogue', 'cart', 'company', 'items').returns<Review>(),
  /** Best first. */
  'quickOrder.candidates': call(
    z.object({
      item: z.string().max(LIMITS.productName),
      description: z.string().max(LIMITS.productName),
    }),
    'catalogue',
  ).returns<ProductSummary[]>(),
  /** Adds the rows that are ready, and says which they were. The item list learns from them. */
  'quickOrder.addToCart': call(withEntries).returns<{ rows: number[]; lines: number }>(),
  /** The same for an order plan, which keeps the rows' details. It orders nothing. */
  'quickOrder.toPlan': call(withEntries).returns<{ rows: number[]; lines: PlanLine[] }>(),
  /** The rows that are not ready, as CSV that can be corrected and read again. */
  'quickOrder.exportProblems': call(withEntries).returns<BridgeFile>(),
};
