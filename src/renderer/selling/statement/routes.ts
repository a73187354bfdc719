import { STATEMENT_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const statementRoutes: AppRoute[] = [
  {
    path: STATEMENT_ROUTE,
    guarded: true,
    load: async () => (await import('./statement-page.tsx')).StatementPage,
  },
];
