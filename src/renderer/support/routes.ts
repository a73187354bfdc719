import { NEW_TICKET_ROUTE, SELLER_TICKET_ROUTE, TICKETS_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const ticketRoutes: AppRoute[] = [
  {
    path: TICKETS_ROUTE,
    guarded: true,
    load: async () => (await import('./tickets-page.tsx')).TicketsPage,
  },
  {
    path: NEW_TICKET_ROUTE,
    guarded: true,
    load: async () => (await import('./new-ticket-page.tsx')).NewTicketPage,
  },
  {
    path: SELLER_TICKET_ROUTE,
    guarded: true,
    load: async () => (await import('./new-ticket-page.tsx')).SellerTicketPage,
  },
  {
    path: '/ticket-details/:id',
    guarded: true,
    load: async () => (await import('./ticket-page.tsx')).TicketPage,
  },
];
