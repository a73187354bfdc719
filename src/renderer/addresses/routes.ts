import { ADDRESSES_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const addressRoutes: AppRoute[] = [
  {
    path: ADDRESSES_ROUTE,
    guarded: true,
    load: async () => (await import('./addresses-page.tsx')).AddressesPage,
  },
];
