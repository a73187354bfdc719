import type { AppRoute } from '../../app/route.ts';
import { UPLOAD_PATH } from './paths.ts';

export const uploadRoutes: AppRoute[] = [
  {
    path: UPLOAD_PATH,
    guarded: true,
    load: async () => (await import('./upload-page.tsx')).UploadPage,
  },
];
