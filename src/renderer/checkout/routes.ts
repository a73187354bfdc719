import { CHECKOUT_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const checkoutRoutes: AppRoute[] = [
  {
    path: CHECKOUT_ROUTE,
    guarded: true,
    inStorefront: true,
    load: async () => (await import('./checkout-page.tsx')).CheckoutPage,
  },
];
