import { GSTR2B_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const gstr2bRoutes: AppRoute[] = [
  {
    path: GSTR2B_ROUTE,
    guarded: true,
    load: async () => (await import('./gstr2b-page.tsx')).Gstr2bPage,
  },
];
