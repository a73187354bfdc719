import type { AppRoute } from '../app/route.ts';

// Both show whatever really became of the payment, so neither can be opened to a false claim.
const load: AppRoute['load'] = async () => (await import('./outcome-page.tsx')).PaymentOutcomePage;

export const paymentRoutes: AppRoute[] = [
  { path: '/payment-Success', guarded: true, load },
  { path: '/payment-fail', guarded: true, load },
];
