import { CHECKOUT_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const checkoutRoutes: AppRoute[] = [
  {
    path: CHECKOUT_PATH,
    guarded: true,
    inStorefront: true,
    load: async () => (await import('./checkout-page.tsx')).CheckoutPage,
  },
];
