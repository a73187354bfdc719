import { BID_PATH, BIDS_PATH } from '../../../domain/quotes/bid.ts';
import type { AppRoute } from '../../app/route.ts';

export const bidRoutes: AppRoute[] = [
  { path: BIDS_PATH, guarded: true, load: async () => (await import('./bids-page.tsx')).BidsPage },
  {
    path: `${BID_PATH}/:id`,
    guarded: true,
    load: async () => (await import('./bid-page.tsx')).BidPage,
  },
];
