import type { AppRoute } from '../../app/route.ts';
import { MARKETPLACE_SETTINGS_PATH } from './paths.ts';

export const marketplaceSettingsRoutes: AppRoute[] = [
  {
    path: MARKETPLACE_SETTINGS_PATH,
    guarded: true,
    load: async () => (await import('./settings-page.tsx')).MarketplaceSettingsPage,
  },
];
