import { MAIL_ROUTE, SANDBOX_INBOX_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const mailRoutes: AppRoute[] = [
  { path: MAIL_ROUTE, guarded: true, load: async () => (await import('./mail-page.tsx')).MailPage },
  { path: SANDBOX_INBOX_ROUTE, load: async () => (await import('./inbox-page.tsx')).InboxPage },
];
