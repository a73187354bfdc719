import type { AppRoute } from '../../app/route.ts';
import { LISTINGS_PATH, NEW_LISTING_PATH } from './paths.ts';

export const listingRoutes: AppRoute[] = [
  {
    path: LISTINGS_PATH,
    guarded: true,
    load: async () => (await import('./listings-page.tsx')).ListingsPage,
  },
  {
    path: NEW_LISTING_PATH,
    guarded: true,
    load: async () => (await import('./listing-page.tsx')).NewListingPage,
  },
  {
    path: `${LISTINGS_PATH}/edit/:key`,
    guarded: true,
    load: async () => (await import('./listing-page.tsx')).EditListingPage,
  },
];
