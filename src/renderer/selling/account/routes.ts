import type { AppRoute } from '../../app/route.ts';
import { BECOME_A_SELLER_PATH, SELLER_ACCOUNT_PATH } from './paths.ts';

export const sellerAccountRoutes: AppRoute[] = [
  { path: BECOME_A_SELLER_PATH, load: async () => (await import('./become-page.tsx')).BecomePage },
  {
    path: SELLER_ACCOUNT_PATH,
    guarded: true,
    load: async () => (await import('./account-page.tsx')).AccountPage,
  },
];
