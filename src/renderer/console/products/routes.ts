import { PRODUCT_REVIEWS_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const productReviewRoutes: AppRoute[] = [
  {
    path: PRODUCT_REVIEWS_ROUTE,
    guarded: true,
    load: async () => (await import('./products-page.tsx')).ProductsPage,
  },
];
