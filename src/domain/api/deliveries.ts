import { z } from 'zod';
import type { OpenLine } from '../delivery-dates.ts';
import { keyField, keyOf } from '../fields.ts';
import type { Paise } from '../money.ts';
import type { Paged } from '../tables.ts';
import { call } from './call.ts';
import { dayRangeSchema, tableQuerySchema } from './tables.ts';

/** A delivery is due from this many days before its promised day. */
export const DUE_DAYS = 7;
const MOST_REMINDED = 200;

export const LINE_STANDINGS = {
  late: 'Late',
  due: `Due in ${DUE_DAYS} days`,
  missing: 'Promised after required',
  unconfirmed: 'Not confirmed',
} as const;

/** An open line, and how much of it has been dispatched. */
export interface ComingLine extends OpenLine {
  onItsWay: number;
}

export interface Chasing {
  /** The day of the last reminder. */
  remindedOn: string | null;
  /** A reminder is in the outbox. */
  reminderWaits: boolean;
}

export interface OpenLineRow extends ComingLine, Chasing {
  orderId: string;
  poNumber: string;
  placedAt: number;
  product: string;
  productId: string;
  unit: string;
  ordered: number;
  /** Of what is still to come, before GST and with it. */
  taxable: Paise;
  total: Paise;
  indents: string;
  site: string | null;
  seller: string;
  costCentre: string | null;
  buyer: string;
}

export interface OpenLines extends Paged<OpenLineRow> {
  /** By the marketplace's clock. */
  today: string;
  /** For each filter, labels by value. */
  choices: Record<'seller' | 'site' | 'costCentre' | 'buyer', Record<string, string>>;
}

/** `from` and `to` are promised days. */
const openLinesSchema = tableQuerySchema.extend({
  ...dayRangeSchema.shape,
  descending: z.boolean().default(false),
  standing: keyOf(LINE_STANDINGS).optional(),
  seller: z.string().optional(),
  site: z.string().optional(),
  costCentre: z.string().optional(),
  buyer: z.string().optional(),
});
export type OpenLinesQuery = z.output<typeof openLinesSchema>;

export const deliveryCalls = {
  'deliveries.openLines': call(openLinesSchema, 'orders', 'outbox').returns<OpenLines>(),
  'deliveries.ofOrder': call(z.object({ orderId: keyField }), 'orders', 'outbox').returns<
    Chasing & { today: string; lines: ComingLine[] }
  >(),
  /** `skipped` says why, for each order that takes no reminder now. With only such orders it refuses. */
  'orders.remind': call(
    z.object({
      orderIds: z
        .array(keyField)
        .min(1)
        .max(MOST_REMINDED, `Remind the sellers of at most ${MOST_REMINDED} orders at once.`),
    }),
  ).returns<{ reminded: number; skipped: string[] }>(),
};
