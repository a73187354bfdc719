import { z } from 'zod';
import { keyField } from '../fields.ts';
import { ORDER_STATUSES, type Order, type OrderCard, type OrderStatus } from '../order.ts';
import { call } from './call.ts';

export interface OrderList {
  /** Newest first. */
  orders: OrderCard[];
  total: number;
  page: number;
  pageCount: number;
  /** With every filter but the status. Unsent orders are in no status. */
  counts: Record<OrderStatus | 'Unsent', number>;
}

const orderFilterSchema = z.object({
  status: z.enum([...ORDER_STATUSES, 'Unsent']).optional(),
  /** Every word, in the PO number, reference, cost centre, seller, an invoice or tracking number, or a product. */
  text: z.string().default(''),
  /** `yyyy-mm-dd`, inclusive. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  page: z.number().int().default(1),
  pageSize: z.number().int().min(1).max(200).default(20),
});
export type OrderFilter = z.output<typeof orderFilterSchema>;

const TOPICS = ['orders', 'outbox', 'catalogue'] as const;

export const orderCalls = {
  'orders.list': call(orderFilterSchema, ...TOPICS).returns<OrderList>(),
  'orders.get': call(z.object({ id: keyField }), ...TOPICS).returns<Order | null>(),
  'orders.ofCheckout': call(z.object({ checkoutId: keyField }), ...TOPICS).returns<OrderCard[]>(),
};
