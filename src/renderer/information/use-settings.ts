import { DEFAULT_SETTINGS } from '../../domain/default-settings.ts';
import type { MarketplaceSettings } from '../../domain/marketplace.ts';
import { useDesk } from '../app/desk.ts';

/** The marketplace's settings, or their defaults until the desk has answered. */
export function useSettings(): MarketplaceSettings {
  return useDesk('app.settings').data ?? DEFAULT_SETTINGS;
}
