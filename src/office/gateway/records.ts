import { z } from 'zod';
import type { Order } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { pathOfOrder } from '../../marketplace/after-sales-updates.ts';
import { orderIdOf } from '../../marketplace/checkout-record.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import type { Razorpay } from '../core/razorpay.ts';
import type { Work } from '../core/work.ts';

/** By checkout and reference, every link that a buyer was given. The company's lock covers them. */
export const LINKS = 'Office/Gateway/Links';
/** The company of each checkout that has an open link or a pending refund. */
export const WAITING = 'Office/Gateway/Waiting';
/** Each recorded payment's checkout, and under `seen` the last status of its refunds and disputes. */
export const PAYMENTS = 'Office/Gateway/Payments';

export interface CheckoutPlace {
  companyId: string;
  checkoutId: string;
}

const linkRecord = z.object({
  id: z.string(),
  /** What it asks for each order. */
  shares: z.record(z.string(), z.int()),
  isOpen: z.boolean(),
  /** The gateway's payments that are on the orders. */
  recorded: z.record(z.string(), z.literal(true)).optional(),
});
export type StoredLink = z.output<typeof linkRecord> & { reference: string };

export async function linksOf(work: Work, checkoutId: string): Promise<StoredLink[]> {
  const stored = await work.readWritten(`${LINKS}/${checkoutId}`);
  const links = z.record(z.string(), linkRecord).parse(stored ?? {});
  return Object.entries(links).map(([reference, link]) => ({ ...link, reference }));
}

/** As this write leaves them so far. */
export async function ordersOf(
  work: Work,
  { companyId, checkoutId }: CheckoutPlace,
): Promise<Order[]> {
  const orders: Order[] = [];
  for (let index = 0; ; index++) {
    const orderId = orderIdOf(checkoutId, index);
    const record = await work.readWritten(pathOfOrder({ companyId, orderId }));
    if (record === null) return orders;
    const order = readOrder(orderId, record)?.order;
    if (order) orders.push(order);
  }
}

/** Adds to one of an order's lists, after whatever this write has added. Gives the new key. */
export async function append(work: Work, list: string, value: object): Promise<string> {
  const entries = await work.readWritten(list);
  const count = isRecord(entries) ? Object.keys(entries).length : 0;
  const key = `N${String(count + 1).padStart(4, '0')}`;
  work.write({ [`${list}/${key}`]: value });
  return key;
}

export function gatewayOf({ gateway }: Work): Razorpay {
  if (!gateway) throw new Refusal('conflict', 'This marketplace has no payment gateway.');
  return gateway;
}
