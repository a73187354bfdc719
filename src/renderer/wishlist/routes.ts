import type { AppRoute } from '../app/route.ts';

export const wishlistRoutes: AppRoute[] = [
  {
    path: '/wishlist',
    guarded: true,
    inStorefront: true,
    load: async () => (await import('./wishlist-page.tsx')).WishlistPage,
  },
];
