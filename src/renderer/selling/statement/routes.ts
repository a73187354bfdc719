import type { AppRoute } from '../../app/route.ts';
import { STATEMENT_PATH } from './paths.ts';

export const statementRoutes: AppRoute[] = [
  {
    path: STATEMENT_PATH,
    guarded: true,
    load: async () => (await import('./statement-page.tsx')).StatementPage,
  },
];
