import { GIFTS_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const giftRoutes: AppRoute[] = [
  { path: GIFTS_ROUTE, load: async () => (await import('./gifts-page.tsx')).GiftsPage },
];
