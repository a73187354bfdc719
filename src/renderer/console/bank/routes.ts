import type { AppRoute } from '../../app/route.ts';
import { BANK_PATH } from '../../../domain/bank/path.ts';

export const bankRoutes: AppRoute[] = [
  { path: BANK_PATH, guarded: true, load: async () => (await import('./bank-page.tsx')).BankPage },
];
