import { UPLOAD_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const uploadRoutes: AppRoute[] = [
  {
    path: UPLOAD_ROUTE,
    guarded: true,
    load: async () => (await import('./upload-page.tsx')).UploadPage,
  },
];
