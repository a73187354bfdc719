import { z } from 'zod';
import { CELL_TYPES, MOST_ROWS, TABLE_PAGE } from '../tables.ts';
import type { BridgeFile } from './app.ts';
import { call } from './call.ts';

/** What a table asks of a list that the desk pages. Extend it with the list's filters. */
export const tableQuerySchema = z.object({
  text: z.string().default(''),
  /** A column's id. One that the list does not sort by gives its usual order. */
  sort: z.string().default(''),
  descending: z.boolean().default(true),
  page: z.int().default(1),
  pageSize: z.int().min(1).max(MOST_ROWS).default(TABLE_PAGE),
});
export type TableQuery = z.output<typeof tableQuerySchema>;

/** `yyyy-mm-dd`, inclusive. */
export const dayRangeSchema = z.object({
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
});
export type DayRange = z.output<typeof dayRangeSchema>;

const tableFileSchema = z.object({
  title: z.string().min(1).max(100),
  format: z.enum(['xlsx', 'csv']),
  columns: z.array(z.object({ title: z.string(), type: z.enum(CELL_TYPES) })).min(1),
  rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))).max(MOST_ROWS),
});
export type TableFile = z.output<typeof tableFileSchema>;

export const tableCalls = {
  'tables.export': call(tableFileSchema).returns<BridgeFile>(),
};
