import { GSTR2B_PATH } from '../../domain/gstr2b/papers.ts';
import type { AppRoute } from '../app/route.ts';

export const gstr2bRoutes: AppRoute[] = [
  {
    path: GSTR2B_PATH,
    guarded: true,
    load: async () => (await import('./gstr2b-page.tsx')).Gstr2bPage,
  },
];
