import {
  CONSOLE_ROUTE,
  consoleCompanyRoute,
  consoleEnquiryRoute,
  consoleOrderRoute,
  consoleTicketRoute,
  FIND_ROUTE,
} from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

const PAGES: Record<string, AppRoute['load']> = {
  [CONSOLE_ROUTE]: async () => (await import('./inbox-page.tsx')).InboxPage,
  [FIND_ROUTE]: async () => (await import('../find/find-page.tsx')).FindPage,
  [consoleCompanyRoute(':id')]: async () => (await import('../find/company-page.tsx')).CompanyPage,
  [consoleOrderRoute(':id')]: async () => (await import('../orders/order-page.tsx')).OrderPage,
  [consoleTicketRoute(':id')]: async () => (await import('../support/ticket-page.tsx')).TicketPage,
  [consoleEnquiryRoute(':id')]: async () =>
    (await import('../support/enquiry-page.tsx')).EnquiryPage,
};

export const inboxRoutes: AppRoute[] = Object.entries(PAGES).map(([path, load]) => ({
  path,
  guarded: true,
  load,
}));
