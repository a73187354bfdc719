import { BANK_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const bankRoutes: AppRoute[] = [
  { path: BANK_ROUTE, guarded: true, load: async () => (await import('./bank-page.tsx')).BankPage },
];
