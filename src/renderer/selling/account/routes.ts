import { BECOME_A_SELLER_ROUTE, SELLER_ACCOUNT_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const sellerAccountRoutes: AppRoute[] = [
  { path: BECOME_A_SELLER_ROUTE, load: async () => (await import('./become-page.tsx')).BecomePage },
  {
    path: SELLER_ACCOUNT_ROUTE,
    guarded: true,
    load: async () => (await import('./account-page.tsx')).AccountPage,
  },
];
