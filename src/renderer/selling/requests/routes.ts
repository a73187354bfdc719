import { REQUESTS_PATH } from '../../../domain/seller-requests.ts';
import type { AppRoute } from '../../app/route.ts';

export const sellerRequestRoutes: AppRoute[] = [
  {
    path: REQUESTS_PATH,
    guarded: true,
    load: async () => (await import('./requests-page.tsx')).RequestsPage,
  },
  {
    path: '/selling/ticket/:id',
    guarded: true,
    load: async () => (await import('./ticket-page.tsx')).TicketPage,
  },
];
