import type { AppRoute } from '../app/route.ts';

export const booksRoutes: AppRoute[] = [
  { path: '/books', guarded: true, load: async () => (await import('./books-page.tsx')).BooksPage },
];
