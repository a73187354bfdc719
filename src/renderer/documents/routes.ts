import { DOCUMENTS_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const documentRoutes: AppRoute[] = [
  {
    path: DOCUMENTS_ROUTE,
    guarded: true,
    load: async () => (await import('./documents-page.tsx')).DocumentsPage,
  },
];
