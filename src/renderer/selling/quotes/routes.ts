import { BID_ROUTE, BIDS_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const bidRoutes: AppRoute[] = [
  { path: BIDS_ROUTE, guarded: true, load: async () => (await import('./bids-page.tsx')).BidsPage },
  {
    path: `${BID_ROUTE}/:id`,
    guarded: true,
    load: async () => (await import('./bid-page.tsx')).BidPage,
  },
];
