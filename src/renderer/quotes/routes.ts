import { QUOTES_PATH } from '../../domain/quotes/ask.ts';
import { NEW_QUOTE_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const quoteRoutes: AppRoute[] = [
  // Before the list, which would take the id for a user's.
  {
    path: `${QUOTES_PATH}/:id`,
    guarded: true,
    load: async () => (await import('./quote-page.tsx')).QuotePage,
  },
  {
    path: QUOTES_PATH,
    guarded: true,
    load: async () => (await import('./quotes-page.tsx')).QuotesPage,
  },
  {
    path: NEW_QUOTE_PATH,
    guarded: true,
    load: async () => (await import('./ask-page.tsx')).AskPage,
  },
];
