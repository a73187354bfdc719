export const MARKETPLACE_SETTINGS_PATH = '/console/settings';
