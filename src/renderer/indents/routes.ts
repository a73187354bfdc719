import { INDENTS_PATH, NEW_INDENT_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const indentRoutes: AppRoute[] = [
  {
    path: INDENTS_PATH,
    guarded: true,
    load: async () => (await import('./indents-page.tsx')).IndentsPage,
  },
  {
    path: NEW_INDENT_PATH,
    guarded: true,
    load: async () => (await import('./new-indent-page.tsx')).NewIndentPage,
  },
  {
    path: '/indent/:id',
    guarded: true,
    load: async () => (await import('./indent-page.tsx')).IndentPage,
  },
];
