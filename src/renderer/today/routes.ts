import { TODAY_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const todayRoutes: AppRoute[] = [
  {
    path: TODAY_PATH,
    guarded: true,
    load: async () => (await import('./today-page.tsx')).TodayPage,
  },
];
