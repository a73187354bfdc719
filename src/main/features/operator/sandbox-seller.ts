import type { sandboxCalls } from '../../../domain/api/after-sales.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { cancellationId } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { findOrder } from '../orders/read-orders.ts';
import { findTicket } from '../support/tickets.ts';
import { usualOrderSteps, usualTicketSteps, type PlayableStep } from './usual-steps.ts';

/** The seller cannot answer what is still in the outbox. */
function stepsFor(
  desk: Pick<DeskContext, 'sandbox' | 'sync' | 'catalogue'>,
  of: { orderId: string } | { ticketId: string },
): PlayableStep[] {
  if (!desk.sandbox) return [];
  const isSent = (id: string): boolean => !desk.sync.outbox.find(id);
  if ('ticketId' in of) {
    const ticket = findTicket(desk, of.ticketId);
    return ticket && isSent(ticket.id) ? usualTicketSteps(ticket) : [];
  }
  const order = findOrder(desk, of.orderId);
  if (!order || order.unsent || order.legacy) return [];
  const cancellation = isSent(cancellationId(order.id)) ? order.cancellation : null;
  const amendments = order.amendments.filter(({ id }) => isSent(id));
  return usualOrderSteps({ ...order, cancellation, amendments }).filter(({ subject }) =>
    isSent(subject),
  );
}

/** Lets one person try the whole life of an order, by acting as the sandbox's sample operator. */
export const sandboxSeller: Feature<Handlers<typeof sandboxCalls>> = {
  open: (desk) => ({
    'sandbox.sellerSteps': (of) =>
      stepsFor(desk, of).map(({ subject, label }) => ({ subject, label })),
    async 'sandbox.playSeller'({ subject, ...of }) {
      if (!desk.sandbox)
        throw new Refusal('forbidden', 'Only a sandbox lets the buyer play the seller.');
      const step = stepsFor(desk, of).find((each) => each.subject === subject);
      if (!step) throw new Refusal('conflict', 'The seller has nothing to do here now.');
      const { address } = await desk.link.reach();
      const { asOperator, SAMPLE_OPERATOR } = await import('./sign-in.ts');
      await asOperator(address, { credentials: SAMPLE_OPERATOR }, (marketplace) =>
        step.play(marketplace),
      );
      await desk.sync.catchUp();
    },
  }),
};
