import { INBOX_PATH, MAIL_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const mailRoutes: AppRoute[] = [
  { path: MAIL_PATH, guarded: true, load: async () => (await import('./mail-page.tsx')).MailPage },
  { path: INBOX_PATH, load: async () => (await import('./inbox-page.tsx')).InboxPage },
];
