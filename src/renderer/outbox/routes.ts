import { OUTBOX_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const outboxRoutes: AppRoute[] = [
  {
    path: OUTBOX_ROUTE,
    guarded: true,
    load: async () => (await import('./outbox-page.tsx')).OutboxPage,
  },
];
