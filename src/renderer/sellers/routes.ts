import type { AppRoute } from '../app/route.ts';

export const sellerRoutes: AppRoute[] = [
  { path: '/sellers/:id', load: async () => (await import('./seller-page.tsx')).SellerPage },
];
