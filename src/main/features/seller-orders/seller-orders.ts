import type { Handlers } from '../../../domain/api/call.ts';
import type { sellerOrderCalls } from '../../../domain/api/seller-orders.ts';
import { isoDate } from '../../../domain/dates.ts';
import type { LineQuantity } from '../../../domain/order-entries.ts';
import { isClosed, type Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { unshippedItems } from '../../../domain/settlement.ts';
import { settingsOf } from '../app/app.ts';
import { requireSeller } from '../capacities/capacities.ts';
import { makeFile } from '../documents/make-file.ts';
import type { Feature } from '../feature.ts';
import { dispatchPiles, INBOX_TABLES, listInbox, waitingSteps } from './inbox.ts';
import { orderStep } from './order-step.ts';
import { requireSellerOrder, sellerOrder } from './read-orders.ts';

function goodsToPack(order: Order, number: number | undefined): LineQuantity[] {
  if (number) {
    const shipment = order.shipments[number - 1];
    if (!shipment) throw new Refusal('not-found', `${order.poNumber} has no shipment ${number}.`);
    return shipment.items;
  }
  const items = isClosed(order.status) ? [] : unshippedItems(order);
  if (items.length === 0)
    throw new Refusal('conflict', `Nothing of ${order.poNumber} is left to pack.`);
  return items;
}

export const sellerOrders: Feature<Handlers<typeof sellerOrderCalls>> = {
  projections: [INBOX_TABLES],
  commands: [orderStep],
  piles: dispatchPiles,
  open: (desk) => ({
    'sellerOrders.list': (query) => listInbox(desk, query),
    'sellerOrders.get': ({ id }) => {
      const order = sellerOrder(desk, id);
      const steps = waitingSteps(desk).filter(({ input }) => input.order === id);
      const waiting = steps.map((step) => orderStep.describe(step));
      const isBeingAccepted = steps.length === 1 && steps[0]!.name === 'operator.accept';
      return order && { order, waiting, isBeingAccepted };
    },
    'sellerOrders.take': ({ steps }) => {
      requireSeller(desk, 'fulfil');
      const named = steps.map((step) => ({
        ...step,
        poNumber: requireSellerOrder(desk, step.input.order).poNumber,
      }));
      for (const step of named) desk.sync.outbox.add(orderStep, step);
    },
    'sellerOrders.packingSlips': ({ ids, shipment }) => {
      const { dispatchAddress: from } = requireSeller(desk);
      const slips = [...new Set(ids)].map((id) => {
        const order = requireSellerOrder(desk, id);
        return { order, shipment, items: goodsToPack(order, shipment) };
      });
      const at = desk.link.now();
      const title = slips[1]
        ? `Packing slips ${isoDate(at)}`
        : `Packing slip ${slips[0]!.order.poNumber}`;
      const letterhead = { marketplace: settingsOf(desk).name, sandbox: desk.sandbox };
      return makeFile('packing-slips', title, { slips, from, at, ...letterhead });
    },
  }),
};
