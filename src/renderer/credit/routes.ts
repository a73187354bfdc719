import { CREDIT_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const creditRoutes: AppRoute[] = [
  {
    path: CREDIT_ROUTE.company,
    guarded: true,
    load: async () => (await import('./credit-page.tsx')).CreditPage,
  },
  {
    path: CREDIT_ROUTE.seller,
    guarded: true,
    load: async () => (await import('./seller-page.tsx')).SellerCreditPage,
  },
  {
    path: CREDIT_ROUTE.marketplace,
    guarded: true,
    load: async () => (await import('./marketplace-page.tsx')).MarketplaceCreditPage,
  },
];
