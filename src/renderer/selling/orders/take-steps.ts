import type { SellerOrderStep } from '../../../domain/api/seller-orders.ts';
import { messageOf } from '../../../domain/refusal.ts';
import { callDesk } from '../../app/desk.ts';
import { toastWhenSent } from '../../app/when-sent.ts';
import { toast } from '../../ui/index.ts';

/** Says `done` once the marketplace has taken them all. */
export async function takeSteps(steps: SellerOrderStep[], done: string): Promise<void> {
  await callDesk('sellerOrders.take', { steps });
  toastWhenSent('sellerOrders.take', done);
}

/** For a button, which has no form to show a refusal in. */
export function takeStepsNow(steps: SellerOrderStep[], done: string): void {
  takeSteps(steps, done).catch((error: unknown) => toast.error(messageOf(error)));
}

/** The seller has the order's own prices before them, whatever their listings say by now. */
export function acceptStep(order: string): SellerOrderStep {
  return { name: 'operator.accept', input: { order, asOrdered: true } };
}
