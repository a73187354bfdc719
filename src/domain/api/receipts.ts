import { z } from 'zod';
import { keyField, optionalText, quantityField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { Order } from '../order.ts';
import type { MatchValues } from '../receipt.ts';
import type { Paged } from '../tables.ts';
import { call } from './call.ts';
import { tableQuerySchema } from './tables.ts';

export interface OrderMatch extends MatchValues, Pick<Order, 'id' | 'poNumber' | 'placedAt'> {
  seller: string;
  site: string | null;
  invoices: string;
  /** How many shipments have come or are on their way, and have no receipt. */
  toCount: number;
}

const matchQuerySchema = tableQuerySchema.extend({
  view: z.enum(['all', 'different', 'uncounted']).default('all'),
});
export type MatchQuery = z.output<typeof matchQuerySchema>;
export type MatchView = MatchQuery['view'];

/** Of the orders that have a shipment. */
export interface MatchList extends Paged<OrderMatch> {
  counts: Record<MatchView, number>;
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
  'receipts.match': call(matchQuerySchema, 'orders').returns<MatchList>(),
};
