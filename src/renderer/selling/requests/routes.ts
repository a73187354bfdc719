import { REQUESTS_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const sellerRequestRoutes: AppRoute[] = [
  {
    path: REQUESTS_ROUTE,
    guarded: true,
    load: async () => (await import('./requests-page.tsx')).RequestsPage,
  },
  {
    path: '/selling/ticket/:id',
    guarded: true,
    load: async () => (await import('./ticket-page.tsx')).TicketPage,
  },
];
