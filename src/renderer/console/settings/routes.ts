import { MARKETPLACE_SETTINGS_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const marketplaceSettingsRoutes: AppRoute[] = [
  {
    path: MARKETPLACE_SETTINGS_ROUTE,
    guarded: true,
    load: async () => (await import('./settings-page.tsx')).MarketplaceSettingsPage,
  },
];
