import type { AppRoute } from '../../app/route.ts';
import { PRODUCT_REVIEWS_PATH } from './paths.ts';

export const productReviewRoutes: AppRoute[] = [
  {
    path: PRODUCT_REVIEWS_PATH,
    guarded: true,
    load: async () => (await import('./products-page.tsx')).ProductsPage,
  },
];
