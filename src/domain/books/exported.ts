// What a company has exported to its books, so that the next export has only what is new.
import { z } from 'zod';

/** Tally's accounting vouchers, its Purchase Order vouchers, and Zoho Books' bills. */
export const BOOKS = ['tally', 'tally-orders', 'zoho'] as const;
export type Book = (typeof BOOKS)[number];

export const MARKS_AT_ONCE = 1000;

/** One exported voucher, with enough to delete it once it is no more. */
export const markSchema = z.object({
  id: z.string().min(1).max(300),
  orderId: z.string().max(100),
  type: z.string().max(40),
  number: z.string().max(200),
  date: z.iso.date(),
  /** That it is billed to, or empty. */
  gstin: z.string().max(15),
  /** Of all that the file said of it. `DELETED` where the file deleted it. */
  digest: z.string().max(40),
});
export type Mark = z.output<typeof markSchema>;

export const DELETED = 'deleted';
