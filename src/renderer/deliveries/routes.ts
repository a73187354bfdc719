import { OPEN_LINES_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const deliveryRoutes: AppRoute[] = [
  {
    path: OPEN_LINES_PATH,
    guarded: true,
    load: async () => (await import('./open-lines-page.tsx')).OpenLinesPage,
  },
];
