import { ITEMS_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const itemRoutes: AppRoute[] = [
  {
    path: ITEMS_ROUTE,
    guarded: true,
    load: async () => (await import('./items-page.tsx')).ItemsPage,
  },
];
