import type { AppRoute } from '../app/route.ts';

export const productRoutes: AppRoute[] = [
  {
    path: '/product-details/*',
    preload: true,
    load: async () => (await import('./product-page.tsx')).ProductPage,
  },
  { path: '/compare', load: async () => (await import('./compare-page.tsx')).ComparePage },
];
