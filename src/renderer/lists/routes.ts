import { LISTS_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const listRoutes: AppRoute[] = [
  {
    path: LISTS_ROUTE,
    guarded: true,
    load: async () => (await import('./lists-page.tsx')).ListsPage,
  },
  {
    path: '/list/:id',
    guarded: true,
    load: async () => (await import('./list-page.tsx')).ListPage,
  },
];
