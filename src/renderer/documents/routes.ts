import { DOCUMENTS_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const documentRoutes: AppRoute[] = [
  {
    path: DOCUMENTS_PATH,
    guarded: true,
    load: async () => (await import('./documents-page.tsx')).DocumentsPage,
  },
];
