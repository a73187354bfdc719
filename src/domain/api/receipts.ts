import { z } from 'zod';
import { keyField, optionalText, quantityField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { Order } from '../order.ts';
import type { ReceivedValues } from '../receipt.ts';
import type { Paged } from '../tables.ts';
import { call } from './call.ts';
import { tableQuerySchema } from './tables.ts';

export interface ReceivedOrder extends ReceivedValues, Pick<Order, 'id' | 'poNumber' | 'placedAt'> {
  seller: string;
  site: string | null;
  invoices: string;
  /** How many shipments have come or are on their way, and have no receipt. */
  toCount: number;
}

const receivedQuerySchema = tableQuerySchema.extend({
  view: z.enum(['all', 'different', 'uncounted']).default('all'),
});
export type ReceivedQuery = z.output<typeof receivedQuerySchema>;
export type ReceivedView = ReceivedQuery['view'];

/** Of the orders that have a shipment. */
export interface ReceivedList extends Paged<ReceivedOrder> {
  counts: Record<ReceivedView, number>;
}

export const faultsSchema = z
  .array(z.object({ line: z.int(), short: quantityField, damaged: quantityField }))
  .max(LIMITS.cartLines);

/** The open claims that the receiver agrees to withdraw, if the count does not bear them out. */
export const withdrawsSchema = z.array(keyField).max(LIMITS.cartLines).default([]);

export const receiptCalls = {
  /** A line that is not named arrived in full. */
  'receipts.record': call(
    z.object({
      orderId: keyField,
      shipmentId: keyField,
      note: optionalText(LIMITS.longText).default(''),
      faults: faultsSchema,
      withdraws: withdrawsSchema,
    }),
  ).returns(),
  'receipts.list': call(receivedQuerySchema, 'orders').returns<ReceivedList>(),
};
