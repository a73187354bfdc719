import { AUDIT_ROUTE, OPERATORS_AUDIT_ROUTE, SELLER_AUDIT_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const auditRoutes: AppRoute[] = [
  {
    path: AUDIT_ROUTE,
    guarded: true,
    load: async () => (await import('./audit-page.tsx')).AuditPage,
  },
  {
    path: SELLER_AUDIT_ROUTE,
    guarded: true,
    load: async () => (await import('./audit-page.tsx')).SellerAuditPage,
  },
  {
    path: OPERATORS_AUDIT_ROUTE,
    guarded: true,
    load: async () => (await import('./audit-page.tsx')).OperatorsAuditPage,
  },
];
