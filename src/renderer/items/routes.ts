import { ITEMS_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const itemRoutes: AppRoute[] = [
  {
    path: ITEMS_PATH,
    guarded: true,
    load: async () => (await import('./items-page.tsx')).ItemsPage,
  },
];
