import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { PlaceOutcome, PricedCheckout } from '../../domain/api/checkout.ts';
import type { Input } from '../../domain/api/index.ts';
import { callDesk } from '../app/desk.ts';
import { confirmationRoute } from './steps.ts';

export interface Placing extends Omit<Input<'checkout.place'>, 'checkoutId' | 'expectedPayable'> {
  /** What the screen shows, which the desk holds the order to. */
  priced: Pick<PricedCheckout, 'checkoutId' | 'payable'>;
}

export type PlaceOrder = UseMutationResult<PlaceOutcome, Error, Placing>;

/**
 * Places an order and goes to the page that tells how it went. Use it above whatever depends on the
 * cart, which may empty before the answer arrives.
 */
export function usePlaceOrder(onSaved?: () => void): PlaceOrder {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: ({ priced, ...choices }: Placing) =>
      callDesk('checkout.place', {
        ...choices,
        checkoutId: priced.checkoutId,
        expectedPayable: priced.payable,
      }),
    async onSuccess(result) {
      if (result.outcome !== 'saved') return;
      await navigate(confirmationRoute(result.checkoutId), { replace: true });
      onSaved?.();
    },
  });
}
