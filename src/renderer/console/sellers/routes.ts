import { SELLER_REVIEW_ROUTE, SELLERS_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const sellerReviewRoutes: AppRoute[] = [
  {
    path: SELLERS_ROUTE,
    guarded: true,
    load: async () => (await import('./sellers-page.tsx')).SellersPage,
  },
  {
    path: `${SELLER_REVIEW_ROUTE}/:id`,
    guarded: true,
    load: async () => (await import('./review-page.tsx')).ReviewPage,
  },
];
