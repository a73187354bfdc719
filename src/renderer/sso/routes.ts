import { SSO_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const ssoRoutes: AppRoute[] = [
  {
    path: SSO_ROUTE.company,
    guarded: true,
    load: async () => (await import('./sso-page.tsx')).SsoPage,
  },
  {
    path: SSO_ROUTE.marketplace,
    guarded: true,
    load: async () => (await import('./providers-page.tsx')).ProvidersPage,
  },
];
