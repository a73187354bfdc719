import type { AppRoute } from '../../app/route.ts';
import { SELLER_REVIEW_PATH, SELLERS_PATH } from './paths.ts';

export const sellerReviewRoutes: AppRoute[] = [
  {
    path: SELLERS_PATH,
    guarded: true,
    load: async () => (await import('./sellers-page.tsx')).SellersPage,
  },
  {
    path: `${SELLER_REVIEW_PATH}/:id`,
    guarded: true,
    load: async () => (await import('./review-page.tsx')).ReviewPage,
  },
];
