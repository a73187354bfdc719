import { TODAY_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const todayRoutes: AppRoute[] = [
  {
    path: TODAY_ROUTE,
    guarded: true,
    load: async () => (await import('./today-page.tsx')).TodayPage,
  },
];
