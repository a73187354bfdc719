import { z } from 'zod';
import { keyField, optionalText, quantityField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { Order } from '../order.ts';
import type { MatchValues } from '../receipt.ts';
import { call } from './call.ts';

export type OrderMatch = MatchValues &
  Pick<Order, 'id' | 'poNumber' | 'seller'> & { invoices: string[] };

const MATCH_VIEWS = ['all', 'different', 'uncounted'] as const;
export type MatchView = (typeof MATCH_VIEWS)[number];

/** Of the orders that have a shipment. */
export interface MatchList {
  /** Newest first. */
  matches: OrderMatch[];
  counts: Record<MatchView, number>;
  page: number;
  pageCount: number;
}

export const faultsSchema = z
  .array(z.object({ line: z.int(), short: quantityField, damaged: quantityField }))
  .max(LIMITS.cartLines);

export const receiptCalls = {
  /** A line that is not named arrived in full. */
  'receipts.record': call(
    z.object({
      orderId: keyField,
      shipmentId: keyField,
      note: optionalText(LIMITS.longText).default(''),
      faults: faultsSchema,
    }),
  ).returns(),
  'receipts.match': call(
    z.object({ view: z.enum(MATCH_VIEWS).default('all'), page: z.int().default(1) }),
    'orders',
  ).returns<MatchList>(),
};
