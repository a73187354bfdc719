import { INDENTS_ROUTE, NEW_INDENT_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const indentRoutes: AppRoute[] = [
  {
    path: INDENTS_ROUTE,
    guarded: true,
    load: async () => (await import('./indents-page.tsx')).IndentsPage,
  },
  {
    path: NEW_INDENT_ROUTE,
    guarded: true,
    load: async () => (await import('./new-indent-page.tsx')).NewIndentPage,
  },
  {
    path: '/indent/:id',
    guarded: true,
    load: async () => (await import('./indent-page.tsx')).IndentPage,
  },
];
