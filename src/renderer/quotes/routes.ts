import { NEW_QUOTE_ROUTE, QUOTES_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const quoteRoutes: AppRoute[] = [
  // Before the list, which would take the id for a user's.
  {
    path: `${QUOTES_ROUTE}/:id`,
    guarded: true,
    load: async () => (await import('./quote-page.tsx')).QuotePage,
  },
  {
    path: QUOTES_ROUTE,
    guarded: true,
    load: async () => (await import('./quotes-page.tsx')).QuotesPage,
  },
  {
    path: NEW_QUOTE_ROUTE,
    guarded: true,
    load: async () => (await import('./ask-page.tsx')).AskPage,
  },
];
