import { CHECKOUT_ROUTE } from '../../domain/routes.ts';

export const STEPS = ['cart', 'shipping', 'payment', 'confirmation'] as const;
export type Step = (typeof STEPS)[number];

export function stepRoute(step: Exclude<Step, 'confirmation'>): string {
  return step === 'cart' ? CHECKOUT_ROUTE : `${CHECKOUT_ROUTE}?step=${step}`;
}

export function confirmationRoute(checkoutId: string): string {
  return `${CHECKOUT_ROUTE}?${new URLSearchParams({ step: 'confirmation', checkout: checkoutId })}`;
}
