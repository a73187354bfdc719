import { SSO_PATH } from '../../domain/sso.ts';
import type { AppRoute } from '../app/route.ts';

export const ssoRoutes: AppRoute[] = [
  {
    path: SSO_PATH.company,
    guarded: true,
    load: async () => (await import('./sso-page.tsx')).SsoPage,
  },
  {
    path: SSO_PATH.marketplace,
    guarded: true,
    load: async () => (await import('./providers-page.tsx')).ProvidersPage,
  },
];
