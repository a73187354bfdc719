import { OPEN_LINES_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const deliveryRoutes: AppRoute[] = [
  {
    path: OPEN_LINES_ROUTE,
    guarded: true,
    load: async () => (await import('./open-lines-page.tsx')).OpenLinesPage,
  },
];
