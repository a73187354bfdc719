import { LISTINGS_ROUTE, NEW_LISTING_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const listingRoutes: AppRoute[] = [
  {
    path: LISTINGS_ROUTE,
    guarded: true,
    load: async () => (await import('./listings-page.tsx')).ListingsPage,
  },
  {
    path: NEW_LISTING_ROUTE,
    guarded: true,
    load: async () => (await import('./listing-page.tsx')).NewListingPage,
  },
  {
    path: `${LISTINGS_ROUTE}/edit/:key`,
    guarded: true,
    load: async () => (await import('./listing-page.tsx')).EditListingPage,
  },
];
