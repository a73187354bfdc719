import { AUDIT_PATH, SELLER_AUDIT_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';
import { OPERATORS_AUDIT_PATH } from '../console/inbox/paths.ts';

export const auditRoutes: AppRoute[] = [
  {
    path: AUDIT_PATH,
    guarded: true,
    load: async () => (await import('./audit-page.tsx')).AuditPage,
  },
  {
    path: SELLER_AUDIT_PATH,
    guarded: true,
    load: async () => (await import('./audit-page.tsx')).SellerAuditPage,
  },
  {
    path: OPERATORS_AUDIT_PATH,
    guarded: true,
    load: async () => (await import('./audit-page.tsx')).OperatorsAuditPage,
  },
];
