// The names by which operating systems know the app. Installers and policies in the field depend on them.

/** The macOS bundle and preference domain, and the Windows application user model id. */
export const APP_ID = 'in.wholesale.desktop';

/** Under HKEY_LOCAL_MACHINE and HKEY_CURRENT_USER. */
export const POLICY_KEY = 'Software\\Policies\\Wholesale';

/** The desktop app's utility processes. */
export const DESK_PROCESS = 'Wholesale desk';
export const SANDBOX_PROCESS = 'Wholesale sandbox';
