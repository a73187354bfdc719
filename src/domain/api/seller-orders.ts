import { z } from 'zod';
import { operatorOrderCommands, SELLER_COMMANDS } from '../commands/operator-orders.ts';
import { PAYMENT_STANDINGS, STAGES, type PaymentStanding, type Stage } from '../dispatch.ts';
import { keyField, keyOf } from '../fields.ts';
import type { Paise } from '../money.ts';
import type { Order } from '../order.ts';
import type { Paged } from '../tables.ts';
import type { BridgeFile } from './app.ts';
import { call } from './call.ts';
import { dayRangeSchema, tableQuerySchema } from './tables.ts';

export const MOST_AT_ONCE = 200;
const TOO_MANY = `Take at most ${MOST_AT_ONCE} orders at a time.`;

export const INBOX_VIEWS = {
  open: 'Open',
  late: 'Late for dispatch',
  reminded: 'Buyer has reminded',
  ...STAGES,
} as const;

const inboxQuerySchema = tableQuerySchema.extend({
  ...dayRangeSchema.shape,
  show: keyOf(INBOX_VIEWS).optional(),
  payment: keyOf(PAYMENT_STANDINGS).optional(),
});
export type InboxQuery = z.output<typeof inboxQuerySchema>;

export interface SellerOrderRow {
  id: string;
  poNumber: string;
  placedAt: number;
  buyer: string;
  city: string;
  stage: Stage;
  dispatchBy: string | null;
  payment: PaymentStanding;
  taxable: Paise;
  total: Paise;
  inTransit: boolean;
  /** What the buyer waits to hear about. */
  asks: 'cancellation' | 'amendment' | 'reminder' | null;
  /** A step of it is in the outbox. */
  waiting: boolean;
}

type Commands = typeof operatorOrderCommands;
type Name = (typeof SELLER_COMMANDS)[number];

/** One of the office's commands. `input.order` is the order's id. */
export type SellerOrderStep = {
  [Each in Name]: { name: Each; input: z.input<Commands[Each]['input']> };
}[Name];

const stepSchema = z.discriminatedUnion(
  'name',
  SELLER_COMMANDS.map((name) =>
    z.object({ name: z.literal(name), input: operatorOrderCommands[name].input }),
  ) as unknown as [z.ZodObject],
) as unknown as z.ZodType<SellerOrderStep, SellerOrderStep>;

const ids = z.array(keyField).min(1).max(MOST_AT_ONCE, TOO_MANY);

export const sellerOrderCalls = {
  'sellerOrders.list': call(inboxQuerySchema, 'selling', 'outbox').returns<Paged<SellerOrderRow>>(),
  /** `waiting` describes its steps that are in the outbox. */
  'sellerOrders.get': call(z.object({ id: z.string() }), 'selling', 'outbox').returns<{
    order: Order;
    waiting: string[];
    /** Only its acceptance waits. That changes no quantity, so a shipment can queue behind it. */
    isBeingAccepted: boolean;
  } | null>(),
  /** Each is a command of its own, so one that is refused does not stop the rest. */
  'sellerOrders.take': call(
    z.object({ steps: z.array(stepSchema).min(1).max(MOST_AT_ONCE, TOO_MANY) }),
  ).returns(),
  /** Of one shipment, counted from 1, or else of all that is left to ship. */
  'sellerOrders.packingSlips': call(
    z.object({ ids, shipment: z.int().min(1).optional() }),
  ).returns<BridgeFile>(),
};
