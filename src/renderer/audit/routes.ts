import { AUDIT_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const auditRoutes: AppRoute[] = [
  {
    path: AUDIT_PATH,
    guarded: true,
    load: async () => (await import('./audit-page.tsx')).AuditPage,
  },
];
