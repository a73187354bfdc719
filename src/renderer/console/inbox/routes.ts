import {
  CONSOLE_PATH,
  consoleEnquiryPath,
  consoleOrderPath,
  consoleTicketPath,
} from '../../../domain/inbox.ts';
import type { AppRoute } from '../../app/route.ts';
import { consoleCompanyPath, FIND_PATH } from './paths.ts';

const PAGES: Record<string, AppRoute['load']> = {
  [CONSOLE_PATH]: async () => (await import('./inbox-page.tsx')).InboxPage,
  [FIND_PATH]: async () => (await import('../find/find-page.tsx')).FindPage,
  [consoleCompanyPath(':id')]: async () => (await import('../find/company-page.tsx')).CompanyPage,
  [consoleOrderPath(':id')]: async () => (await import('../orders/order-page.tsx')).OrderPage,
  [consoleTicketPath(':id')]: async () => (await import('../support/ticket-page.tsx')).TicketPage,
  [consoleEnquiryPath(':id')]: async () =>
    (await import('../support/enquiry-page.tsx')).EnquiryPage,
};

export const inboxRoutes: AppRoute[] = Object.entries(PAGES).map(([path, load]) => ({
  path,
  guarded: true,
  load,
}));
