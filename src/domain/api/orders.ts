import { z } from 'zod';
import { keyField } from '../fields.ts';
import type { Paise } from '../money.ts';
import {
  ORDER_STATUSES,
  type Order,
  type OrderCard,
  type OrderStatus,
  type Unsent,
} from '../order.ts';
import type { PaymentStatus } from '../payment.ts';
import type { Paged } from '../tables.ts';
import { call, noInput } from './call.ts';
import { dayRangeSchema, tableQuerySchema } from './tables.ts';

/** With every filter but the status. Unsent orders are in no status. */
export type OrderCounts = Record<OrderStatus | 'Unsent', number>;

export interface OrderList extends Omit<Paged<never>, 'rows'> {
  /** Newest first, unless another order is asked for. */
  orders: OrderCard[];
  counts: OrderCounts;
}

/** An order as one line of a table. */
export interface OrderRow extends Pick<
  Order,
  'id' | 'poNumber' | 'placedAt' | 'reference' | 'costCentre'
> {
  status: keyof OrderCounts;
  unsent: Unsent['state'] | null;
  seller: string;
  site: string | null;
  buyer: string;
  firstProduct: string;
  lineCount: number;
  invoices: string;
  /** Null where the tax of a line is not known. */
  beforeGst: Paise | null;
  total: Paise;
  payment: PaymentStatus | null;
  /** What the company has to pay now. */
  toPay: Paise;
  refunded: Paise;
  /** The earliest promised day of what is still to come, as `yyyy-mm-dd`. */
  dueDay: string | null;
  late: boolean;
  /** Priced from today's catalogue, asked to be cancelled, closed short, or received ahead of the seller's word. */
  remark: 'repriced' | 'cancelling' | 'partly' | 'received' | 'part-received' | null;
}

export interface OrderTable extends Paged<OrderRow> {
  counts: OrderCounts;
}

/** Names by id, of those that some order has. */
export type OrderChoices = Record<
  'seller' | 'site' | 'costCentre' | 'buyer',
  Record<string, string>
>;

/**
 * Every word of `text` is in the PO number, reference, cost centre or seller, an invoice, tracking
 * or indent number, or a product or its item code.
 */
const orderFilterSchema = tableQuerySchema.extend({
  ...dayRangeSchema.shape,
  status: z.enum([...ORDER_STATUSES, 'Unsent']).optional(),
  only: z.enum(['late', 'unpaid']).optional(),
  // Ids, as in `OrderChoices`.
  seller: z.string().optional(),
  site: z.string().optional(),
  costCentre: z.string().optional(),
  buyer: z.string().optional(),
});
export type OrderFilter = z.output<typeof orderFilterSchema>;

const TOPICS = ['orders', 'outbox', 'catalogue'] as const;

export const orderCalls = {
  'orders.list': call(
    orderFilterSchema.extend({ pageSize: z.int().min(1).max(200).default(20) }),
    ...TOPICS,
    'items',
  ).returns<OrderList>(),
  'orders.table': call(orderFilterSchema, ...TOPICS, 'items').returns<OrderTable>(),
  'orders.choices': call(noInput, ...TOPICS).returns<OrderChoices>(),
  'orders.get': call(z.object({ id: keyField }), ...TOPICS).returns<Order | null>(),
  'orders.ofCheckout': call(z.object({ checkoutId: keyField }), ...TOPICS).returns<OrderCard[]>(),
};
